import { refusal } from "../refusal.ts";
import { type Expression, type Slot, slotsIn } from "./expressions.ts";
import { type Goal, goalsIn, isField, type Plan, type Relation } from "./goals.ts";

/** What is known at a point of a search whose first solution is wanted. */
interface Doubt {
  /** The predicate whose solutions came in no set order, if there has been one. */
  unordered: string | undefined;
  /** The slots that may differ with that order. */
  readonly slots: Set<Slot>;
}

/** Refuses a plan whose answer turns on an order that the target does not keep. A database keeps none among rows. */
export function checkOrder(plan: Plan, keepsRows: boolean): void {
  const isUnordered = (relation: Relation): boolean =>
    relation.recursive && (!keepsRows || !!relation.tabledIn);
  const entered = new Set<Relation>();

  function unorderedSource(goal: Goal): string | undefined {
    if (goal.op === "distinct") return `the answers in ${goal.place.predicate}`;
    if (goal.op === "call" && isUnordered(goal.relation))
      return `the answers of ${goal.relation.place.predicate}`;
    return goal.op === "scan" && isField(goal.source) && !keepsRows
      ? `the rows of ${goal.source.name}`
      : undefined;
  }

  function follow(goal: Goal, doubt: Doubt): void {
    if (goal.op === "and") {
      for (const part of goal.goals) follow(part, doubt);
      return;
    }
    if (goal.many) doubt.unordered ??= unorderedSource(goal);
    // After an unordered choice, which solution of this goal comes first may turn on that choice.
    if (goal.many ? doubt.unordered : !goal.reads.isDisjointFrom(doubt.slots)) {
      for (const slot of goal.binds) doubt.slots.add(slot);
      return;
    }
    if (!goal.many || (goal.op === "call" && entered.has(goal.relation))) return;
    if (goal.op !== "call" && !("branches" in goal)) return;
    if (goal.op === "call") entered.add(goal.relation);
    for (const branch of goal.op === "call" ? [goal.relation.body] : goal.branches) {
      const inner: Doubt = { unordered: undefined, slots: new Set() };
      follow(branch.goal, inner);
      doubt.unordered ??= inner.unordered;
      for (const [index, result] of branch.results.entries())
        if (isDoubtful([result], inner)) doubt.slots.add(goal.slots[index]);
    }
    if (goal.op === "call") entered.delete(goal.relation);
  }

  for (const goal of goalsIn(plan.goal)) {
    if (goal.op !== "first" && !(goal.op === "sum" && goal.value.sort === "real")) continue;
    const doubt: Doubt = { unordered: undefined, slots: new Set() };
    follow(goal.goal, doubt);
    if (goal.op === "first" && isDoubtful(goal.slots, doubt)) {
      const names = new Set(goal.slots.filter((slot) => doubt.slots.has(slot)).map(({ name }) => name));
      throw refusal(
        goal.place,
        `the first value of ${[...names].join(" and ")} turns on the order of ${doubt.unordered}, which is not fixed`,
        "Say which one you mean, as with aggregate_all(max(X), Goal, Most), or give each case one value at most",
      );
    }
    // A database may also add in another order than it was given, or more exactly.
    if (goal.op === "sum" && goal.goal.many && (doubt.unordered || !keepsRows)) {
      throw refusal(
        goal.place,
        "a sum of fractions is rounded differently in each order of its rows",
        "Sum whole numbers, as in sum(round(Amount * 100))",
      );
    }
  }
}

const isDoubtful = (expressions: readonly Expression[], { slots }: Doubt): boolean =>
  !slotsIn(expressions).isDisjointFrom(slots);
