import { isGround, struct, type Term, type Var } from "@ebl/logic";
import type { Predicate } from "@ebl/prover";
import type { Observation } from "./gate.ts";
import { isWord } from "./terms.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Goals that could follow a gate, and their answers at each instance. The gate's own variables are a look-up with no goals. */
export interface Lookup {
  readonly goals: readonly Term[];
  /** The gate's variables, and then those that the goals bind. */
  readonly columns: readonly Var[];
  /** The first column that the last goal binds. */
  readonly firstNew: number;
  /** For each instance of each observation, in order, a row for each answer. */
  readonly rows: readonly (readonly (readonly Term[])[])[];
  readonly size: number;
  /** Its last goal reads a figure that is the same throughout a case, such as the date. */
  readonly isGlobal: boolean;
}

/** What an edit's size falls by if it uses something that the theory leaves idle. */
export const HINT = 0.4;
const MOST_PATTERNS = 8;
const MOST_ROWS = 24;
const MOST_CHAINS = 150;

const valuesIn = ({ rows }: Lookup, column: number): Set<Term> => {
  const values = new Set<Term>();
  for (const answers of rows) for (const row of answers) values.add(row[column]);
  return values;
};

/** The look-ups of one goal from a gate's variables, and of two where the second goes on from the first. */
export function lookupsAt(
  vocabulary: Vocabulary,
  predicates: readonly Predicate[],
  variables: readonly Var[],
  observations: readonly Observation[],
  withChains: boolean,
): Lookup[] {
  const samples = observations.flatMap(({ sample, instances }) => instances.map(() => sample));
  const instances = observations.flatMap((each) => each.instances);
  const bound = [...variables.keys()].filter((column) =>
    instances.every((values) => isGround(values[column])),
  );
  const start: Lookup = {
    goals: [],
    columns: bound.map((column) => variables[column]),
    firstNew: 0,
    rows: instances.map((values) => [bound.map((column) => vocabulary.shared(values[column]))]),
    size: 0,
    isGlobal: false,
  };

  /** `pattern` has the column that gives each argument, or -1 for one that is left free. */
  function extend(from: Lookup, predicate: Predicate, pattern: readonly number[]): Lookup {
    const args = pattern.map(
      (column, position) => from.columns[column] ?? vocabulary.variableFor(predicate, position),
    );
    const free = [...pattern.keys()].filter((position) => pattern[position] < 0);
    const rows = from.rows.map((answers, index) => {
      const joined: Term[][] = [];
      for (const row of answers) {
        for (const answer of vocabulary.answers(
          samples[index],
          predicate,
          pattern.map((column) => row[column]),
        ))
          if (joined.length < MOST_ROWS) joined.push(row.concat(free.map((position) => answer[position])));
      }
      return joined;
    });
    return {
      goals: [...from.goals, struct(predicate.name, ...args)],
      columns: [...from.columns, ...free.map((position) => args[position])],
      firstNew: from.columns.length,
      rows,
      size: from.size + 1 - (vocabulary.isIdle(predicate) ? HINT : 0),
      isGlobal: free.length === pattern.length,
    };
  }

  function* extensions(from: Lookup): Generator<Lookup> {
    const values = from.columns.map((_, column) => valuesIn(from, column));
    const isFirst = from.goals.length === 0;
    const hasNumber = values
      .slice(from.firstNew)
      .some((some) => some.values().every((each) => !isWord(each)));
    for (const predicate of predicates) {
      let patterns: number[][] = [[]];
      for (let position = 0; position < predicate.arity; position++) {
        const fitting = [...from.columns.keys()].filter((column) =>
          vocabulary.fits(from.columns[column], values[column], predicate, position),
        );
        patterns = patterns
          .flatMap((given) =>
            [...fitting.filter((column) => !given.includes(column)), -1].map((column) => [...given, column]),
          )
          .slice(0, 4 * MOST_PATTERNS);
      }
      const isGlobal =
        (predicate.isCase || predicate.arity === 0) &&
        !patterns[0].some((_, position) => vocabulary.isKey(predicate, position));
      const usable = patterns.filter((pattern) =>
        pattern.every((column) => column < 0)
          ? isGlobal && (isFirst || (predicate.arity === 1 && hasNumber))
          : pattern.some(
              (column) => column >= from.firstNew && (isFirst || values[column].values().some(isWord)),
            ),
      );
      for (const pattern of usable.slice(0, MOST_PATTERNS)) {
        const lookup = extend(from, predicate, pattern);
        if (lookup.rows.some((answers) => answers.length > 0)) yield lookup;
      }
    }
  }

  const singles = [...extensions(start)];
  const chains = withChains
    ? singles
        .filter(({ columns, firstNew }) => columns.length > firstNew)
        .sort((a, b) => a.size - b.size)
        .values()
        .flatMap(extensions)
        .take(MOST_CHAINS)
    : [];
  return [start, ...singles, ...chains];
}
