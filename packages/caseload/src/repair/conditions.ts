import { conjunction, float, identical, isFloat, struct, substitute, type Term, type Var } from "@ebl/logic";
import { allOf, type Gate, type Observation } from "./gate.ts";
import { HINT, type Lookup } from "./lookups.ts";
import { meritOf } from "./round.ts";
import { isWord } from "./terms.ts";
import { spread } from "./tester.ts";

/** A test on a gate's instances. */
export interface Condition {
  /** The goals that hold where it selects an instance, and those that hold where it does not. */
  readonly goals: () => readonly Term[];
  readonly opposite: () => readonly Term[];
  /** What it selects in each observation. */
  readonly selections: Int32Array;
  readonly size: number;
}

/** Conditions that must all hold, with how many cases they are thought to mend and to break. */
export interface Selector {
  readonly conditions: readonly Condition[];
  /** What they select in each observation. Few selectors are kept, so it is worked out on demand. */
  readonly selections: () => Int32Array;
  readonly mends: number;
  readonly breaks: number;
  readonly size: number;
}

const CUTS = 5;
const MOST_CONSTANTS = 6;
const BEAM = 3;
const KEPT = 4;
const OPPOSITES: Readonly<Record<string, string>> = {
  ">=": "<",
  "<": ">=",
  "=<": ">",
  ">": "=<",
  "==": "\\==",
};
const COMPARE: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  ">=": (left, right) => left >= right,
  "=<": (left, right) => left <= right,
  ">": (left, right) => left > right,
  "<": (left, right) => left < right,
};

const numberIn = (term: Term): number =>
  typeof term === "number" ? term : isFloat(term) ? term.value : Number.NaN;
const figureOf = (value: number): Term => (Number.isSafeInteger(value) ? value : float(value));

function commonest(values: readonly Term[]): Term[] {
  const groups = [...Map.groupBy(values, (value) => value)].filter(
    ([, { length }]) => length > 1 || values.length < 4,
  );
  return groups
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MOST_CONSTANTS)
    .map(([value]) => value);
}

/** The tests that can be made of each look-up: that it has an answer, has one with a constant, or has one past a threshold. */
export function conditionsOn(
  gate: Gate,
  lookups: readonly Lookup[],
  isIdle: (variable: Var) => boolean,
  isSameSort: (one: Var, other: Var) => boolean,
): Condition[] {
  const observations = [...gate.mendable, ...gate.breakable];
  const everything = Int32Array.from(observations, allOf);
  const isTelling = observations.flatMap(({ instances, telling }, index) =>
    instances.map((_, bit) => index < gate.mendable.length && (telling & (2 ** bit)) !== 0),
  );
  const blocks = gate.edit.kind === "add-condition";
  const found: Condition[] = [];

  function add(
    lookup: Lookup,
    size: number,
    holds: (row: readonly Term[]) => boolean,
    goals: () => Term[],
    only?: boolean,
  ): void {
    const selections = new Int32Array(observations.length);
    for (let index = 0, at = 0; index < observations.length; index++) {
      for (let bit = 1; bit <= everything[index]; bit *= 2)
        if (lookup.rows[at++].some(holds)) selections[index] |= bit;
    }
    const opposite = (): Term[] => {
      const [test] = goals() as { name: string; arg0: Term; arg1: Term }[];
      return lookup.goals.length > 0
        ? [struct("\\+", conjunction(goals()))]
        : [struct(OPPOSITES[test.name], test.arg0, test.arg1)];
    };
    // Of two ways to say one thing, the one that is written with no negation is the smaller.
    const sizeIf = (isNegation: boolean): number =>
      lookup.size + size + (isNegation && lookup.goals.length > 0 ? 0.1 : 0);
    if (only !== false) found.push({ goals, opposite, selections, size: sizeIf(blocks) });
    if (only !== true)
      found.push({
        goals: opposite,
        opposite: goals,
        selections: selections.map((bits, index) => everything[index] & ~bits),
        size: sizeIf(!blocks),
      });
  }

  for (const lookup of lookups) {
    const { goals, columns, firstNew, rows } = lookup;
    const isDirect = goals.length === 0;
    const isCross = lookup.isGlobal && goals.length > 1;
    const isNumeric = columns.map((_, column) =>
      rows.every((answers) => answers.every((row) => !Number.isNaN(numberIn(row[column])))),
    );
    if (!isDirect && !isCross)
      add(
        lookup,
        0,
        () => true,
        () => [...goals],
      );
    for (let column = firstNew; column < columns.length; column++) {
      const tested = columns[column];
      const hint = isDirect && isIdle(tested) ? HINT : 0;
      for (let other = 0; other < column; other++) {
        const compared = (name: string) => (): Term[] => [...goals, struct(name, columns[other], tested)];
        const size = 1.1 - hint - (isIdle(columns[other]) ? HINT : 0);
        if (isDirect && isSameSort(tested, columns[other]))
          add(lookup, size, (row) => identical(row[other], row[column]), compared("=="));
        if (
          !isNumeric[column] ||
          !isNumeric[other] ||
          !(isDirect || lookup.isGlobal || isIdle(columns[other]))
        )
          continue;
        for (const name of isDirect ? [">=", "=<"] : Object.keys(COMPARE)) {
          const compare = COMPARE[name];
          add(lookup, size, (row) => compare(numberIn(row[other]), numberIn(row[column])), compared(name));
        }
      }
      if (isCross) continue;

      const all = rows.flatMap((answers) => answers.map((row) => row[column]));
      const telling = rows.flatMap((answers, at) => (isTelling[at] ? answers.map((row) => row[column]) : []));
      const isConstant = (value: Term): boolean => isWord(value) || (typeof value === "number" && isFew);
      const isFew = new Set(all).size <= MOST_CONSTANTS;
      for (const value of new Set([
        ...commonest(telling.filter(isConstant)),
        ...commonest(all.filter(isConstant)),
      ])) {
        const fixed = (): Term[] =>
          isDirect
            ? [struct("==", tested, value)]
            : goals.map((goal) => substitute(goal, new Map([[tested, value]])));
        add(
          lookup,
          isDirect ? (blocks ? 1.2 - hint : 0.5) : isWord(value) ? 0.1 : 1.2,
          (row) => row[column] === value,
          fixed,
        );
      }
      if (!isNumeric[column]) continue;
      const sorted = [...new Set(telling.map(numberIn))].sort((a, b) => a - b);
      const step = all.every((value) => typeof value === "number") ? 1 : 0;
      const threshold = (name: string, cut: number, only: boolean): void => {
        const compare = COMPARE[name];
        add(
          lookup,
          1.15 - hint,
          (row) => compare(numberIn(row[column]), cut),
          () => [...goals, struct(name, tested, figureOf(cut))],
          only,
        );
      };
      for (const cut of new Set([...sorted.slice(0, 1), ...spread(sorted, CUTS - 2), ...sorted.slice(-1)])) {
        if (!Number.isFinite(cut)) continue;
        // A test on the gate's own variables needs only the form that reads best where it will stand.
        for (const name of isDirect && blocks ? [] : [">=", "=<"]) threshold(name, cut, true);
        if (isDirect && !blocks) continue;
        threshold(step ? ">=" : ">", cut + step, false);
        threshold(step ? "=<" : "<", cut - step, false);
      }
    }
  }
  return found;
}

/** A beam search for the conjunctions that select what mends the wrong cases, and spare the right ones. */
export function selectorsOf(gate: Gate, conditions: readonly Condition[], longest: number): Selector[] {
  const { mendable, breakable } = gate;
  const breaksAt = (seen: Observation, bits: number): boolean =>
    (bits & seen.telling) !== 0 || bits === allOf(seen);
  function extended(
    from: Pick<Selector, "conditions" | "size"> & { readonly selections: Int32Array },
    last: Condition | undefined,
    least: number,
  ): Selector | undefined {
    const more = last?.selections ?? from.selections;
    let [mends, breaks] = [0, 0];
    for (let index = 0; index < mendable.length; index++) {
      const bits = from.selections[index] & more[index];
      if (bits !== 0 && gate.isRight(mendable[index], bits)) mends++;
    }
    if (last && mends < least) return undefined;
    for (let index = 0, at = mendable.length; index < breakable.length; index++, at++) {
      const bits = from.selections[at] & more[at];
      if (bits !== 0 && breaksAt(breakable[index], bits)) breaks++;
    }
    return {
      conditions: last ? [...from.conditions, last] : from.conditions,
      selections: () => from.selections.map((bits, index) => bits & more[index]),
      mends: mends * gate.mendWeight,
      breaks: breaks * gate.breakWeight,
      size: from.size + (last?.size ?? 0),
    };
  }
  const promise = ({ mends, breaks, size }: Selector): number =>
    (mends * mends) / (mends + breaks) - 0.05 * size;
  const merit = ({ mends, breaks, size }: Selector): number => meritOf(mends, breaks, size);
  const best = (all: Selector[], by: (each: Selector) => number): Selector[] =>
    all.sort((a, b) => by(b) - by(a));

  const empty = extended(
    { conditions: [], selections: Int32Array.from([...mendable, ...breakable], allOf), size: 0 },
    undefined,
    0,
  ) as Selector;
  const least = Math.max(1, mendable.length / 4);
  let kept = gate.edit.kind === "add-clause" ? [empty] : [];
  let beam = [empty];
  for (let length = 1; length <= longest && beam.length > 0; length++) {
    const next = beam.flatMap((selector) => {
      const from = { ...selector, selections: selector.selections() };
      return conditions
        .flatMap((condition) => extended(from, condition, least) ?? [])
        .filter(({ mends, breaks }) => breaks < from.breaks || mends > from.mends);
    });
    const alike = (each: Selector): string => `${each.mends} ${each.breaks}`;
    kept = best([...kept, ...next], merit).slice(0, KEPT);
    const distinct = Map.groupBy(best(next, promise).slice(0, 20 * BEAM), alike)
      .values()
      .map(([first]) => first);
    beam = distinct
      .filter(({ mends, size }) => meritOf(mends, 0, size + 0.5) > merit(kept[0]))
      .take(BEAM)
      .toArray();
  }
  return kept;
}
