import * as fc from "fast-check";

/*
 * Theories with compiled rules. Each predicate p1, p2, ... has one original rule, which adds up the values of some
 * lower predicates, and the lowest are the example's facts. What lies under an operational predicate is
 * operational too.
 */

const FACTS = 4;
const RULES = 6;
const MOST_LEAVES = 10;

interface Plan {
  /** For each rule, which lower predicates it calls. */
  readonly calls: number[][];
  readonly operational: number[];
  readonly compiled: { readonly at: number; readonly unfolds: boolean[]; readonly isSpecial: boolean }[];
  readonly values: number[];
  readonly order: number[];
}

export interface CompiledTheory {
  readonly original: string;
  /** The same with compiled rules among its own. */
  readonly compiled: string;
  readonly example: string;
  readonly goal: string;
}

export const factsOf = (values: readonly number[]): string =>
  values.map((value, index) => `p${index}(item, ${value}).\n`).join("");

export const factValues = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: FACTS, maxLength: FACTS });

function write(plan: Plan): CompiledTheory {
  const calls: number[][] = Array.from({ length: FACTS }, () => []);
  const leaves = (at: number): number => calls[at].reduce((sum, lower) => sum + leaves(lower), 0) || 1;
  for (const steps of plan.calls) {
    const own = [...new Set(steps.map((down) => Math.max(0, calls.length - down)))];
    while (own.length > 1 && own.reduce((sum, lower) => sum + leaves(lower), 0) > MOST_LEAVES) own.pop();
    calls.push(own);
  }
  const amountOf = (at: number): number =>
    plan.values[at] ?? calls[at].reduce((sum, lower) => sum + amountOf(lower), at);

  /** A special rule has the example's values built in, as rules 2 and 8 of the paper's geometry do. */
  const rule = (top: number, unfolds: readonly boolean[], isSpecial: boolean): string => {
    const body: string[] = [];
    let count = 0;
    const add = (at: number): string => {
      const result = isSpecial ? `${amountOf(at)}` : `V${count}`;
      const isUnfolded = count++ === 0 || (at >= FACTS && unfolds[count % unfolds.length]);
      if (isUnfolded) {
        const sum = [...calls[at].map(add), at].join(" + ");
        if (!isSpecial) body.push(`${result} is ${sum}`);
      } else body.push(`p${at}(X, ${result})`);
      return result;
    };
    return `p${top}(X, ${add(top)}) :- ${body.join(", ")}.\n`;
  };

  const below = (at: number): number[] => [at, ...calls[at].flatMap(below)];
  const operational = new Set([...plan.values.keys(), ...plan.operational.flatMap(below)]);
  const meta = [...operational].map((at) => `operational(p${at}(_, _)).\n`).join("");
  const originals = plan.calls.map((_, index) => rule(FACTS + index, [false], false));
  const compiled = plan.compiled.map(({ at, unfolds, isSpecial }) => rule(at, unfolds, isSpecial));
  // Compiled rules mostly come first, or no proof would use them.
  const ranked = [...compiled, ...originals].map((text, index) => ({
    text,
    rank: index + plan.order[index],
  }));
  const all = ranked.sort((left, right) => left.rank - right.rank).map(({ text }) => text);
  const declared = `:- discontiguous ${calls
    .slice(FACTS)
    .map((_, index) => `p${FACTS + index}/2`)
    .join(", ")}.\n`;
  return {
    original: meta + originals.join(""),
    compiled: declared + meta + all.join(""),
    example: factsOf(plan.values),
    goal: `p${FACTS + RULES - 1}(item, _)`,
  };
}

const exactly = <Item>(length: number, item: fc.Arbitrary<Item>): fc.Arbitrary<Item[]> =>
  fc.array(item, { minLength: length, maxLength: length });

export const compiledTheories: fc.Arbitrary<CompiledTheory> = fc
  .record({
    calls: exactly(RULES, fc.array(fc.constantFrom(1, 1, 2, 2, 3, 4, 5, 6), { minLength: 1, maxLength: 3 })),
    operational: fc.array(fc.integer({ min: FACTS, max: FACTS + RULES - 3 }), { maxLength: 2 }),
    compiled: fc.array(
      fc.record({
        at: fc.integer({ min: FACTS, max: FACTS + RULES - 1 }),
        unfolds: exactly(7, fc.constantFrom(true, true, false)),
        isSpecial: fc.constantFrom(false, false, true),
      }),
      { minLength: 3, maxLength: 10 },
    ),
    values: factValues,
    order: exactly(16, fc.nat(8)),
  })
  .map(write);
