// Goals with any number of solutions. Each solution becomes a row.
import { type Slot, slotsIn } from "../plan/expressions.ts";
import { type Branch, freeIn, type Goal, type GoalOf, waysOf } from "../plan/goals.ts";
import { refusal } from "../refusal.ts";
import type { Catalog } from "./catalog.ts";
import { allOf, type Expressions } from "./expressions.ts";
import { recursionOf } from "./recursion.ts";
import type { Rows } from "./rows.ts";
import type { Search } from "./search.ts";
import { Single } from "./single.ts";

/** The most queries that are carried side by side before they go into one table. */
const MOST_QUERIES = 8;

export class Multiple {
  readonly expressions: Expressions;
  readonly catalog: Catalog;
  readonly single: Single;

  constructor(expressions: Expressions, catalog: Catalog) {
    this.expressions = expressions;
    this.catalog = catalog;
    this.single = new Single(expressions, catalog, (goal, rows, search, live) =>
      this.expand(goal, rows, search, live),
    );
  }

  /** Queries whose rows together are the goal's solutions. It may change `rows`. `live` has the slots read later. */
  expand(goal: Goal, rows: Rows, search: Search, live: ReadonlySet<Slot>): Rows[] {
    if (goal.op === "and") {
      let all = [rows];
      for (const [index, part] of goal.goals.entries()) {
        if (all.length > MOST_QUERIES)
          all = this.#gathered(all, search, freeIn(goal.goals.slice(index), live).union(live));
        const later = freeIn(goal.goals.slice(index + 1)).union(live);
        all = all.flatMap((each) => this.expand(part, each, search, later));
      }
      return all;
    }
    // Where repeats do no harm, a search for any one row can be a plain join.
    if (search.dropsRepeats && !goal.many && !goal.raises && goal.binds.size === 0) {
      if (goal.op === "first") return this.expand(goal.goal, rows, search, live);
      if (goal.op === "call") {
        this.single.assign(rows, goal.relation.inputs, goal.inputs);
        return this.expand(goal.relation.body.goal, rows, search, live);
      }
    }
    if (!goal.many) {
      const { holds, failure } = this.single.verdict(goal, rows);
      this.#fail(rows, search, failure);
      return [rows.where(allOf(holds))];
    }
    if (goal.op === "scan") return [rows.where(allOf(this.single.scan(goal, rows)))];
    if (goal.op === "distinct") return [this.#distinct(goal, rows, search)];
    if (goal.op === "call") {
      const { relation, inputs, slots } = goal;
      this.single.assign(rows, relation.inputs, inputs);
      if (!relation.recursive && !goal.recurs) return this.branch(relation.body, slots, rows, search, live);
      const inner = this.single.search(rows, relation.inputs, relation.place);
      return [this.#joined(inner, recursionOf(this, relation, inner), slots, rows, search)];
    }
    const choice = goal as GoalOf<"or" | "if">;
    return waysOf(choice).flatMap((branch, index) => {
      const copy = rows.copy();
      copy.order = [...rows.order, String(index + 1)];
      return this.branch(branch, choice.slots, copy, search, live);
    });
  }

  /** The solutions of a branch, with its results in `slots`. */
  branch(
    { goal, results }: Branch,
    slots: readonly Slot[],
    rows: Rows,
    search: Search,
    live: ReadonlySet<Slot>,
  ): Rows[] {
    const all = this.expand(goal, rows, search, slotsIn(results, new Set(live)));
    for (const each of all) this.single.assign(each, slots, results);
    return all;
  }

  #fail(rows: Rows, search: Search, failure: string | undefined): void {
    if (!failure) return;
    search.failures.push({ rows: rows.copy().where(`${failure} IS NOT NULL`), message: failure });
    rows.where(`${failure} IS NULL`);
  }

  #gathered(all: Rows[], search: Search, live: ReadonlySet<Slot>): Rows[] {
    if (all.some(({ sources }) => sources.some(({ isRecursive }) => isRecursive)))
      throw refusal(
        search.place,
        `in SQL, a step of a recursion can have ${MOST_QUERIES} branches at most`,
        "Join them in a predicate of facts",
      );
    const slots = [...live].filter((slot) => all.every(({ values }) => values.has(slot)));
    const { query, order } = search.union(all, slots, false);
    const rows = this.catalog.rows();
    const alias = rows.join({ table: this.catalog.step(search.place, query), key: "k", isOptional: false });
    for (const [index, slot] of slots.entries()) rows.values.set(slot, { text: `${alias}.v${index + 1}` });
    search.enter(rows, alias);
    rows.order = order.map((name) => `${alias}.${name}`);
    return [rows];
  }

  #distinct({ goal, slots, place, reads }: GoalOf<"first" | "distinct">, rows: Rows, outer: Search): Rows {
    const search = this.single.search(rows, reads, place);
    const { query } = search.union(this.expand(goal, search.start, search, new Set(slots)), slots, true);
    return this.#joined(search, `SELECT DISTINCT * FROM (\n${query}\n) AS found`, slots, rows, outer);
  }

  #joined(search: Search, query: string, slots: readonly Slot[], rows: Rows, outer: Search): Rows {
    const alias = search.joinBack(rows, this.catalog.step(search.place, query, search.groups), false);
    for (const [index, slot] of slots.entries()) rows.values.set(slot, { text: `${alias}.v${index + 1}` });
    this.#fail(rows, outer, search.failures.length > 0 ? `${alias}.failure` : undefined);
    return rows;
  }
}
