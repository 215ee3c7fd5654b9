import type { Place } from "../refusal.ts";
import { type Slot, slotsIn } from "./expressions.ts";
import {
  and,
  type Branch,
  conjunctsOf,
  FAIL,
  freeIn,
  type Goal,
  goalOf,
  isDeadEnd,
  type Relation,
  SUCCEED,
} from "./goals.ts";

/**
 * Cuts goals down to their first solution. It does so as deep inside as it can, since what has one solution at most
 * becomes a plain function in TypeScript and an expression in SQL.
 */
export class Pruner {
  readonly #firsts = new Map<Relation, Relation>();

  /** The first solution of a goal. `live` has the slots that are read after it. */
  first(goal: Goal, live: ReadonlySet<Slot>, place: Place): Goal {
    if (!goal.many) return goal;
    // It is run only for its errors, and what follows it must still be seen to be out of reach.
    if (isDeadEnd(goal)) return and(goalOf({ op: "first", goal, slots: [], place }), FAIL);
    if (goal.op === "or") {
      const branches = goal.branches.map((branch) => ({
        ...branch,
        condition: this.#firstOf(branch, place).goal,
        goal: SUCCEED,
      }));
      return goalOf({ op: "if", branches, slots: goal.slots });
    }
    if (goal.op === "if") {
      const branches = goal.branches.map((branch) => ({ ...branch, ...this.#firstOf(branch, place) }));
      return goalOf({ ...goal, branches });
    }
    if (goal.op === "call" && !goal.relation.recursive && !goal.recurs)
      return goalOf({ ...goal, relation: this.#firstOfRelation(goal.relation) });

    const goals = conjunctsOf(goal);
    const start = goals.findIndex(({ many }) => many);
    const end = goals.findLastIndex(({ many, fails }) => many || fails) + 1;
    const inner = and(...goals.slice(start, end));
    const rest = goals.slice(end);
    const needed = freeIn(rest, live);
    const pruned =
      end === start + 1 && goal.op === "and"
        ? this.first(inner, needed, place)
        : goalOf({ op: "first", goal: inner, slots: [...inner.binds.intersection(needed)], place });
    return and(...goals.slice(0, start), pruned, ...rest);
  }

  /** Where repeated solutions do not matter, a run of goals that binds nothing of use need only hold once. */
  withoutRepeats(goal: Goal, live: ReadonlySet<Slot>, place: Place): Goal {
    const goals = [...conjunctsOf(goal)];
    for (let start = goals.length - 1; start >= 0; start--) {
      if (!goals[start].many) continue;
      for (let end = start + 1; end <= goals.length; end++) {
        const run = and(...goals.slice(start, end));
        // A later solution's error must still be raised.
        if (run.raises || run.recurs) break;
        if (!run.binds.isDisjointFrom(freeIn(goals.slice(end), live))) continue;
        goals.splice(start, end - start, this.first(run, new Set(), place));
        break;
      }
    }
    return and(...goals);
  }

  #firstOf(branch: Branch, place: Place): Branch {
    return { ...branch, goal: this.first(branch.goal, slotsIn(branch.results), branch.place ?? place) };
  }

  #firstOfRelation(relation: Relation): Relation {
    return this.#firsts.getOrInsertComputed(relation, () => {
      const body = this.#firstOf(relation.body, relation.place);
      return { ...relation, body, traits: { ...relation.traits, many: false } };
    });
  }
}
