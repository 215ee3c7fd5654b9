// Clauses, disjunctions and conditions: whatever has several branches whose outcomes must meet again.
import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  copyTerm,
  deref,
  hasFunctor,
  operandsOf,
  resolve,
  struct,
  type Term,
} from "@ebl/logic";
import { ifThenElse, mayCut } from "@ebl/logic/internal";
import type { Clause } from "@ebl/prover";
import { type Expression, isSame, type Slot } from "../plan/expressions.ts";
import {
  and,
  type Branch,
  type Case,
  conjunctsOf,
  FAIL,
  type Goal,
  goalOf,
  isDeadEnd,
  SUCCEED,
} from "../plan/goals.ts";
import type { Place } from "../refusal.ts";
import type { Context, Later } from "./context.ts";

/** One way for a goal to hold. If it has a condition and that holds, the later ways are not tried. */
export interface Alternative {
  readonly condition?: Term | undefined;
  readonly goal: Term;
  readonly place?: Place | undefined;
}

/** An alternative as a plan. Its outcome is undefined if it never succeeds. */
export interface Lowered {
  readonly condition: Goal | undefined;
  readonly goal: Goal;
  readonly outcome: Term | undefined;
  readonly place: Place | undefined;
}

/** Stands around goals that are run again in each branch after them, which is the same only if they have one solution. */
export const AT_MOST_ONCE = "$at_most_once";

/** A body as alternatives with no cut in them. */
export function withoutCuts(body: Term, place?: Place): Alternative[] {
  const goals = conjuncts(body);
  const at = goals.findIndex(mayCut);
  if (at < 0) return [{ goal: body, place }];
  const [before, after] = [conjunction(goals.slice(0, at)), conjunction(goals.slice(at + 1))];
  if (goals[at] === "!")
    return [{ condition: before, goal: mayCut(after) ? struct("call", after) : after, place }];
  const parts = ifThenElse(goals[at]);
  const sides = parts
    ? [
        conjunction([struct(parts.arrow === "->" ? "once" : "call", parts.condition), parts.consequent]),
        conjunction([struct("\\+", parts.condition), parts.alternative ?? "fail"]),
      ]
    : operandsOf(goals[at], ";");
  return sides.flatMap((side) =>
    withoutCuts(conjunction([struct(AT_MOST_ONCE, before), side, after]), place),
  );
}

/** The branches of a disjunction or of a chain of conditions. */
export function branchesOf(source: Term): Alternative[] {
  const alternatives: Alternative[] = [];
  for (let rest: Term | undefined = deref(source); rest !== undefined;) {
    const parts = ifThenElse(rest);
    if (parts?.arrow === "*->") {
      const call = struct("call", parts.condition);
      alternatives.push({
        condition: struct("\\+", struct("\\+", call)),
        goal: conjunction([call, parts.consequent]),
      });
    } else {
      const goal: Term = hasFunctor(rest, ";", 2) ? rest.arg0 : rest;
      alternatives.push(parts ? { condition: parts.condition, goal: parts.consequent } : { goal });
    }
    rest = hasFunctor(rest, ";", 2) ? deref(rest.arg1) : undefined;
  }
  return alternatives;
}

export function alternativesOf(
  call: Callable,
  clauses: readonly Clause[],
  placeOf: (clause: Clause) => Place | undefined,
): Alternative[] {
  return clauses.flatMap((clause) => {
    const [head, body] = argumentsOf(copyTerm(struct(":-", clause.head, clause.body)) as Callable);
    return withoutCuts(conjunction([struct("=", call, head), body]), placeOf(clause));
  });
}

/** Lowers each alternative, and notes what it makes of `wanted`. */
export function lowerEach(context: Context, alternatives: readonly Alternative[], wanted: Term): Lowered[] {
  const lowered: Lowered[] = [];
  for (const { condition: guard, goal: body, place } of alternatives) {
    const each = context.within(place ? { place } : {}, () =>
      context.bindings.trying((): Lowered => {
        const condition = guard === undefined ? undefined : context.lowerFirst(guard, [body, wanted]);
        const goal = condition && isDeadEnd(condition) ? FAIL : context.lower(body, [wanted]);
        return { condition, goal, outcome: isDeadEnd(goal) ? undefined : resolve(wanted), place };
      }),
    );
    if ((each.condition ?? each.goal) !== FAIL) lowered.push(each);
    if (each.condition && !each.condition.fails) break;
  }
  return lowered;
}

/** The value that a branch first tests for, as in a clause's head, and what it tests. */
function selectorOf({ goal }: Branch): [subject: Expression, value: unknown] | undefined {
  const [first] = conjunctsOf(goal);
  if (first?.op !== "test" || first.condition.op !== "=") return undefined;
  const [subject, value] = first.condition.args;
  return value.op === "constant" ? [subject, value.value] : undefined;
}

function either(branches: Branch[], slots: readonly Slot[]): Goal {
  const selectors = branches.map(selectorOf);
  const excludeEachOther =
    selectors.every((selector) => selector && selectors[0] && isSame(selector[0], selectors[0][0])) &&
    new Set(selectors.map((selector) => selector?.[1])).size === branches.length;
  if (!excludeEachOther) return goalOf({ op: "or", branches, slots });
  const cases = branches.map((branch) => {
    const [condition, ...rest] = conjunctsOf(branch.goal);
    return { ...branch, condition, goal: and(...rest) };
  });
  return goalOf({ op: "if", branches: cases, slots });
}

/** Joins alternatives into one branch. `results` has the values of `slots` for each alternative with an outcome. */
export function joined(
  lowered: readonly Lowered[],
  slots: readonly Slot[],
  results: readonly Expression[][],
): Branch {
  let next = 0;
  const blank = slots.map(
    ({ sort }): Expression => ({
      op: "constant",
      sort,
      value: sort === "text" ? "" : sort === "boolean" ? false : 0,
    }),
  );
  const all = lowered.map((each) => ({
    ...each,
    results: each.outcome === undefined ? blank : results[next++],
  }));
  let rest: Branch | undefined;
  while (all.length > 0) {
    const commits = all[all.length - 1].condition !== undefined;
    const run = all.splice(all.findLastIndex(({ condition }) => (condition !== undefined) !== commits) + 1);
    const branches = rest ? [...run, { ...rest, condition: SUCCEED }] : run;
    if (branches.length === 1) rest = { ...run[0], goal: and(run[0].condition ?? SUCCEED, run[0].goal) };
    else if (commits)
      rest = { goal: goalOf({ op: "if", branches: branches as Case[], slots }), results: slots };
    else
      rest = {
        goal: either(
          branches.map(({ goal, results, place }) => ({ goal, results, place })),
          slots,
        ),
        results: slots,
      };
  }
  return rest
    ? { goal: rest.goal, results: rest.results, place: rest.place }
    : { goal: FAIL, results: blank };
}

/** The variables of a goal that are still free, and that matter after it. */
export function outputsOf({ bindings }: Context, goal: Term, later: Later): Term {
  const live = bindings.variablesIn([goal]).intersection(bindings.variablesIn(later));
  return struct("outputs", ...live.values().filter((each) => bindings.isFree(each)));
}

/** Lowers alternatives in place, and binds the variables of `goal` to what they make of them. */
export function lowerAlternatives(
  context: Context,
  goal: Term,
  alternatives: readonly Alternative[],
  later: Later,
): Goal {
  const wanted = outputsOf(context, goal, later);
  const lowered = lowerEach(context, alternatives, wanted);
  const outcomes = lowered.flatMap(({ outcome }) => outcome ?? []);
  if (outcomes.length === 0) return and(joined(lowered, [], []).goal, FAIL);
  const free = (variables: readonly Term[]): Term | undefined =>
    new Set(variables).size === 1 ? variables[0] : undefined;
  const shape =
    lowered.length === 1
      ? { term: outcomes[0], slots: [], results: [[]] }
      : context.shape(outcomes, { names: wanted, free, crosses: outcomes.length === 1 });
  if (!shape) {
    throw context.refuse(
      "its branches give a variable terms of different forms, or bind it in only some of them",
      "Let each branch give a number, a date or text, and do not mix atoms with strings",
    );
  }
  const { goal: plan } = joined(lowered, shape.slots, shape.results);
  return and(plan, context.lower(struct("=", shape.term, wanted), later));
}
