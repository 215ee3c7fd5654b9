// Goals with one solution at most. They become expressions, and add no rows to a query.
import { type Expression, type Slot, slot, slotsIn } from "../plan/expressions.ts";
import {
  type Branch,
  type Goal,
  type GoalOf,
  goalOf,
  isField,
  partsOf,
  type Relation,
  type Scan,
} from "../plan/goals.ts";
import { type Place, tooLarge } from "../refusal.ts";
import type { Catalog } from "./catalog.ts";
import { allOf, anyOf, caseOf, checksOf, type Expressions, KEY, type Sql } from "./expressions.ts";
import type { Rows } from "./rows.ts";
import { Search } from "./search.ts";

/** What a goal comes to on each row. Where it `holds`, its slots have values. `failure` overrules both. */
export interface Verdict {
  readonly holds: readonly string[];
  /** The message of the error that it raises, or NULL. */
  readonly failure?: string | undefined;
}

/** Gives the rows of a goal with any number of solutions. */
export type Expander = (goal: Goal, rows: Rows, search: Search, live: ReadonlySet<Slot>) => Rows[];

/** A search, and the query for its results. */
interface Query {
  readonly search: Search;
  readonly query: string;
}

const MOST_SEARCHES = 10_000;
/** A predicate gets a table of its own past this many goals. A search counts for many, as it is a join. */
const MOST_GOALS_IN_PLACE = 300;
const GOALS_IN_A_SEARCH = 30;
/** A value gets a table of its own past this many characters, as each use would repeat them. */
const LONGEST_VALUE = 2000;
const MOST_ROWS_IN_PLACE = 30;

const firstOf = (one: string | undefined, other: string | undefined): string | undefined =>
  one && other ? `coalesce(${one}, ${other})` : (one ?? other);

export class Single {
  readonly #expressions: Expressions;
  readonly #catalog: Catalog;
  readonly #expand: Expander;
  readonly #sizes = new Map<Relation, number>();
  /** The table of each large predicate, by the inputs that it is called with. */
  readonly #queries = new Map<Relation, Map<string, Query>>();
  #searches = 0;

  constructor(expressions: Expressions, catalog: Catalog, expand: Expander) {
    this.#expressions = expressions;
    this.#catalog = catalog;
    this.#expand = expand;
  }

  /** Gives the goal's slots their values in `rows`, and joins what they need. */
  verdict(goal: Goal, rows: Rows): Verdict {
    const print = (expression: Expression): Sql => this.#expressions.print(expression, rows.values);
    switch (goal.op) {
      case "test":
        return { holds: [print(goal.condition).text] };
      case "raise":
        return {
          holds: [],
          failure: caseOf([[print(goal.condition).text, this.#expressions.syntax.text(goal.message)]]),
        };
      case "let":
        this.#bind(rows, goal.slots[0], print(goal.value));
        return { holds: [] };
      case "scan":
        return { holds: this.scan(goal, rows) };
      case "call":
        return this.#call(goal, rows);
      case "and":
        return goal.goals
          .map((part) => this.verdict(part, rows))
          .reduceRight(
            (rest, first) => ({
              holds: [...first.holds, ...rest.holds],
              failure: firstOf(first.failure, rest.failure && caseOf([[allOf(first.holds), rest.failure]])),
            }),
            { holds: [] },
          );
      case "not": {
        const { holds, failure } = this.verdict(goal.goal, rows);
        return { holds: [`(NOT ${allOf(holds)})`], failure };
      }
      case "if":
        return this.#cases(goal, rows);
      case "first":
        return this.#first(goal.goal, goal.slots, goal.place, rows);
      case "distinct":
        return this.verdict(goal.goal, rows);
      default:
        return this.#aggregate(goal as GoalOf<"sum" | "min" | "max">, rows);
    }
  }

  /** Joins the table of a scan if need be, and gives the conditions under which it has a row. */
  scan({ source, slots, matches, many }: Scan & Goal, rows: Rows): string[] {
    const catalog = this.#catalog;
    const equalities = (values: readonly string[]): string[] =>
      matches.flatMap((match, index) =>
        match
          ? `${values[index]} = ${this.#expressions.checked(this.#expressions.print(match, rows.values), match.sort)}`
          : [],
      );
    if (isField(source)) {
      const side = catalog.sideOf(source);
      const prefix = side && `${rows.join({ ...side, isOptional: false })}.`;
      const flag = source.form === "flag" && (side ? source.side?.flag : source.name);
      if (flag) return [`(${catalog.read(source, { name: flag, type: "boolean" }, prefix).column} IS TRUE)`];
      const read = source.parts.map((part) => catalog.read(source, part, prefix));
      const tests = equalities(read.map(({ value }) => value.text));
      for (const [index, { value }] of read.entries()) rows.values.set(slots[index], value);
      return [...read.map(({ column }) => `${column} IS NOT NULL`), ...tests].map((text) => `(${text})`);
    }
    if (!many && slots.length === 1 && matches[0] && source.rows.length <= MOST_ROWS_IN_PLACE) {
      const value = this.#expressions.print(matches[0], rows.values);
      rows.values.set(slots[0], value);
      const list = source.rows.map(([cell]) => this.#expressions.literal(cell)).join(", ");
      return [`(${this.#expressions.checked(value, slots[0].sort)} IN (${list}))`];
    }
    const columnsOf = (alias: string): string[] => slots.map((_, index) => `${alias}.v${index + 1}`);
    const alias = rows.join({ table: catalog.facts(source), isOptional: !many }, (each) =>
      equalities(columnsOf(each)),
    );
    for (const [index, text] of columnsOf(alias).entries())
      rows.values.set(slots[index], { text, isWide: true });
    if (many) rows.order = [...rows.order, `${alias}.n`];
    return many ? [] : [`(${alias}.n IS NOT NULL)`];
  }

  /** Gives slots the values of some expressions, all at once. */
  assign(rows: Rows, slots: readonly Slot[], expressions: readonly Expression[]): void {
    const values = expressions.map((expression) => this.#expressions.print(expression, rows.values));
    for (const [index, each] of slots.entries()) rows.values.set(each, values[index]);
  }

  /** A search that is given the values of some slots of the outer rows. */
  search(rows: Rows, reads: Iterable<Slot>, place: Place, isOrdered = false): Search {
    if (++this.#searches > MOST_SEARCHES)
      throw tooLarge(`over ${MOST_SEARCHES.toLocaleString("en")} subqueries`);
    const values = new Map(Array.from(reads, (each) => [each, rows.values.get(each) as Sql]));
    return new Search(this.#expressions, this.#catalog, rows, values, place, isOrdered);
  }

  #bind(rows: Rows, target: Slot, value: Sql): void {
    rows.values.set(target, value);
    if (`${value.text}${value.checks}`.length <= LONGEST_VALUE) return;
    const text = this.#expressions.checked(value, target.sort);
    const narrowed = rows.narrowedTo([text]);
    if (!narrowed.sources.every(({ isOptional }) => isOptional)) return;
    narrowed.conditions = [];
    const table = this.#catalog.step(
      { predicate: target.name },
      narrowed.select([`${KEY} AS k`, `${text} AS v1`]),
      ["k"],
    );
    rows.values.set(target, { text: `${rows.join({ table, key: "k", isOptional: true })}.v1` });
  }

  #sizeOf(goal: Goal): number {
    if (goal.op === "call") {
      const size = this.#sizes.getOrInsertComputed(goal.relation, ({ body }) => this.#sizeOf(body.goal));
      return size > MOST_GOALS_IN_PLACE ? GOALS_IN_A_SEARCH : size;
    }
    if ("place" in goal || (goal.op === "scan" && !isField(goal.source))) return GOALS_IN_A_SEARCH;
    return partsOf(goal).reduce((sum, part) => sum + this.#sizeOf(part), 1);
  }

  #call(goal: GoalOf<"call">, rows: Rows): Verdict {
    const { relation, inputs, slots } = goal;
    const { body, place } = relation;
    this.#sizeOf(goal);
    this.assign(rows, relation.inputs, inputs);
    if ((this.#sizes.get(relation) as number) <= MOST_GOALS_IN_PLACE) {
      const verdict = this.verdict(body.goal, rows);
      this.assign(rows, slots, body.results);
      return verdict;
    }
    const lets = slots.map((each, index) => goalOf({ op: "let", slots: [each], value: body.results[index] }));
    const whole = goalOf({ op: "and", goals: [body.goal, ...lets] });
    const given = relation.inputs.map((input) => rows.values.get(input) as Sql);
    if (!given.every((value) => rows.isOfRecord(value))) return this.#first(whole, slots, place, rows);
    // Without this, predicates that each call the next one twice would take exponential time.
    const known = this.#queries.getOrInsertComputed(relation, () => new Map());
    const { search, query } = known.getOrInsertComputed(JSON.stringify(given), () =>
      this.#firstQuery(whole, slots, place, rows),
    );
    return this.#found(search, query, slots, rows);
  }

  #cases({ branches, slots }: GoalOf<"if">, rows: Rows): Verdict {
    const resultsOf = ({ results }: Branch): Sql[] =>
      results.map((result) => this.#expressions.print(result, rows.values));
    const cases = branches.map((branch) => {
      const condition = this.verdict(branch.condition, rows);
      const then = this.verdict(branch.goal, rows);
      return { when: allOf(condition.holds), condition, then, results: resultsOf(branch) };
    });
    for (const [index, each] of slots.entries()) {
      const values = cases.map(({ results }) => results[index]);
      // The last value may stand wherever the others do not: where no branch is taken, nothing reads it.
      const pairs = cases.slice(0, -1).map(({ when }, at) => [when, values[at].text] as const);
      this.#bind(rows, each, {
        text: caseOf(pairs, values[values.length - 1].text),
        checks: checksOf(values),
      });
    }
    const failure = cases.reduceRight<string | undefined>(
      (rest, { when, condition, then }) =>
        firstOf(condition.failure, (then.failure ?? rest) && caseOf([[when, then.failure ?? "NULL"]], rest)),
      undefined,
    );
    const holds = cases.every(({ then }) => then.holds.length === 0)
      ? anyOf(cases.map(({ when }) => when))
      : caseOf(
          cases.map(({ when, then }) => [when, allOf(then.holds)]),
          "FALSE",
        );
    return { holds: holds === "TRUE" ? [] : [holds], failure: failure === "NULL" ? undefined : failure };
  }

  /** Joins a table with one row at most for each outer row, and takes the slots' values from it. */
  #found(search: Search, query: string, slots: readonly Slot[], rows: Rows): Verdict & { alias: string } {
    const alias = search.joinBack(rows, this.#catalog.step(search.place, query, search.groups), true);
    for (const [index, each] of slots.entries()) rows.values.set(each, { text: `${alias}.v${index + 1}` });
    return {
      alias,
      holds: [`(${alias}.k IS NOT NULL)`],
      failure: search.failures.length > 0 ? `${alias}.failure` : undefined,
    };
  }

  #first(goal: Goal, slots: readonly Slot[], place: Place, rows: Rows): Verdict {
    const { search, query } = this.#firstQuery(goal, slots, place, rows);
    return this.#found(search, query, slots, rows);
  }

  #firstQuery(goal: Goal, slots: readonly Slot[], place: Place, rows: Rows): Query {
    const search = this.search(rows, goal.reads, place, slots.length > 0 || goal.raises);
    search.dropsRepeats = goal.many && !search.isOrdered;
    const { query, order } = search.union(
      this.#expand(goal, search.start, search, new Set(slots)),
      slots,
      true,
    );
    if (!goal.many) return { search, query };
    const groups = search.groups.join(", ");
    // Between rows in no set order, an error counts for more than an answer.
    const sorting = [...order, ...(search.failures.length > 0 ? ["failure IS NULL"] : [])].join(", ");
    const numbered = `SELECT *, row_number() OVER (PARTITION BY ${groups} ORDER BY ${sorting}) AS place FROM (\n${query}\n) AS found`;
    const first = sorting
      ? `SELECT * FROM (${numbered}) AS numbered\nWHERE place = 1`
      : `SELECT DISTINCT * FROM (\n${query}\n) AS found`;
    return { search, query: first };
  }

  #aggregate({ op, goal, value, slots, place, reads }: GoalOf<"sum" | "min" | "max">, rows: Rows): Verdict {
    const { syntax } = this.#expressions;
    const search = this.search(rows, reads, place);
    const item = slot("Item", value.sort);
    const all = this.#expand(goal, search.start, search, slotsIn([value]));
    for (const each of all) this.assign(each, [item], [value]);
    const groups = search.groups.join(", ");
    const columns = [
      groups,
      `${syntax.cast(`${op}(v1)`, value.sort)} AS v1`,
      ...(search.failures.length > 0 ? ["min(failure) AS failure"] : []),
    ];
    const query = `SELECT ${columns.join(", ")} FROM (\n${search.union(all, [item], true).query}\n) AS found\nGROUP BY ${groups}`;
    const { alias, holds, failure } = this.#found(search, query, slots, rows);
    rows.values.set(slots[0], {
      text: op === "sum" ? `coalesce(${alias}.v1, 0)` : `${alias}.v1`,
      isWide: true,
    });
    return { holds: op === "sum" ? [] : holds, failure };
  }
}
