// A recursive query repeats one step on the rows that it has reached. Two kinds of predicate fit that. In one, the
// recursive call has the caller's own inputs, and so its answers grow. In the other, it comes last and gives the
// caller's answers, and so it is the inputs that move on.
import { type Expression, isSame, type Slot, slot } from "../plan/expressions.ts";
import {
  and,
  type Branch,
  conjunctsOf,
  type Goal,
  type GoalOf,
  goalOf,
  goalsIn,
  type Relation,
  waysOf,
} from "../plan/goals.ts";
import { refusal } from "../refusal.ts";
import type { Catalog } from "./catalog.ts";
import type { Expressions, Sql } from "./expressions.ts";
import type { Rows } from "./rows.ts";
import type { Search } from "./search.ts";

/** What a recursion needs in order to print its steps. */
interface Printer {
  readonly expressions: Expressions;
  readonly catalog: Catalog;
  branch(branch: Branch, slots: readonly Slot[], rows: Rows, search: Search, live: ReadonlySet<Slot>): Rows[];
}

/** One way through a predicate, with no choice around its recursive call. */
interface Path {
  readonly goals: readonly Goal[];
  readonly results: readonly Expression[];
}

const ARITHMETIC = ["+", "-", "*", "/", "concat"];

function pathsOf({ goals, results }: Path): Path[] {
  const at = goals.findIndex(({ recurs, op }) => recurs && (op === "or" || op === "if"));
  if (at < 0) return [{ goals, results }];
  const choice = goals[at] as GoalOf<"or" | "if">;
  return waysOf(choice).flatMap((way) => {
    if (
      at === goals.length - 1 &&
      results.every((result, index) => result === choice.slots[index]) &&
      results.length === choice.slots.length
    )
      return pathsOf({ goals: [...goals.slice(0, at), ...conjunctsOf(way.goal)], results: way.results });
    const lets = choice.slots.map((each, index) =>
      goalOf({ op: "let", slots: [each], value: way.results[index] }),
    );
    return pathsOf({ goals: goals.toSpliced(at, 1, ...conjunctsOf(way.goal), ...lets), results });
  });
}

const areSame = (some: readonly Expression[], others: readonly Expression[]): boolean =>
  some.every((each, index) => isSame(each, others[index]));

/** The query for the answers of a recursive relation. Its inputs have their values in the search's first rows. */
export function recursionOf(printer: Printer, relation: Relation, search: Search): string {
  const { expressions, catalog } = printer;
  const { syntax } = expressions;
  const { inputs, body, place, counted, traits } = relation;
  const refuse = (cause: string, remedy: string): Error => refusal(place, `in SQL, ${cause}`, remedy);
  if (counted)
    throw refuse(
      "an aggregate cannot count the repeated answers of a recursion",
      `Add ":- table ${place.predicate}." to count each once`,
    );
  if (traits.raises)
    throw refuse("a recursion cannot raise an error", "Move the division or the throw out of it");

  const paths = pathsOf({ goals: conjunctsOf(body.goal), results: body.results });
  const bases = paths
    .filter(({ goals }) => !goals.some(({ recurs }) => recurs))
    .map(({ goals, results }) => ({ goal: and(...goals), results }));
  const steps = paths.flatMap(({ goals, results }) => {
    const [call, ...others] = goals.filter(({ recurs }) => recurs);
    if (!call) return [];
    if (others.length > 0 || call.op !== "call" || call.relation !== relation)
      throw refuse(
        "a recursion must call itself directly, and once in each clause",
        "Write each step as a fact and one recursive call",
      );
    const goal = and(...goals.filter((each) => each !== call));
    if (goalsIn(goal).some((each) => each.op === "let" && ARITHMETIC.includes(each.value.op)))
      throw refuse(
        "a recursion that computes new values might never end",
        "Recur over facts alone, and use aggregate_all for totals",
      );
    return { goal, results, call, isLast: call === goals.at(-1) && areSame(call.slots, results) };
  });
  const grows = steps.every(({ call }) => areSame(call.inputs, inputs));
  if (!grows && !steps.every(({ isLast }) => isLast))
    throw refuse(
      "the recursive call must keep all the inputs, or else come last and give the answers",
      "Move the goals after it out of the recursion",
    );

  const answers = body.results.map(({ sort }) => slot("Answer", sort));
  const state = grows ? answers : inputs.map(({ sort }) => slot("Input", sort));
  const select = (rows: Rows, slots: readonly Slot[], groups: readonly string[]): string =>
    rows.select([
      ...groups,
      ...slots.map(
        (each, index) =>
          `${syntax.cast(expressions.checked(rows.values.get(each) as Sql, each.sort), each.sort)} AS v${index + 1}`,
      ),
    ]);
  const live = new Set(search.given);
  /** The solutions of a branch on the rows of a table that has the recursion's columns. */
  const from = (
    table: string,
    held: readonly Slot[],
    branch: Branch,
    slots: readonly Slot[],
    isRecursive: boolean,
  ): string[] => {
    const rows = catalog.rows();
    const alias = rows.join({ table, key: "k", isOptional: false, isRecursive });
    rows.values = new Map(search.start.values);
    search.enter(rows, alias);
    for (const [index, each] of held.entries()) rows.values.set(each, { text: `${alias}.v${index + 1}` });
    return printer.branch(branch, slots, rows, search, live).map((each) =>
      select(
        each,
        slots,
        search.groups.map((name) => `${alias}.${name} AS ${name}`),
      ),
    );
  };

  const starts = grows ? bases : [{ goal: and(), results: inputs }];
  const seeds = starts
    .flatMap((branch) => printer.branch(branch, state, search.start.copy(), search, live))
    .map((rows) => select(rows, state, search.groupColumns(rows)));
  // PostgreSQL lets the recursive term name its table only once.
  const last = syntax.name === "postgres" ? "previous" : "reached";
  const moves = steps.flatMap(({ goal, results, call }) =>
    from(last, grows ? call.slots : inputs, { goal, results: grows ? results : call.inputs }, state, true),
  );
  const step = {
    sqlite: moves.join("\nUNION\n"),
    duckdb: `(${moves.join("\nUNION ALL\n")})`,
    postgres: `(WITH previous AS (SELECT * FROM reached)\n${moves.join("\nUNION ALL\n")})`,
  }[syntax.name];
  const seed = `SELECT DISTINCT * FROM (\n${seeds.join("\nUNION ALL\n")}\n) AS seeds`;
  const closure =
    moves.length > 0 ? `WITH RECURSIVE reached AS (\n${seed}\nUNION\n${step})\nSELECT * FROM reached` : seed;
  if (grows) return closure;
  const reached = catalog.step(place, closure);
  return `SELECT DISTINCT * FROM (\n${bases.flatMap((branch) => from(reached, inputs, branch, answers, false)).join("\nUNION ALL\n")}\n) AS found`;
}
