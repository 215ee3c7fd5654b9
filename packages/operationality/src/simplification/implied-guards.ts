import { type Callable, copyTerm, type Term, termVariables, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import type { ClosedPredicates } from "../program/closed.ts";
import { type Definition, type Program, UNREPEATABLE } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { clash, isNegation, sharedVariables } from "../terms.ts";
import { type Bound, boundOf } from "./bounds.ts";
import { type Failure, matchArguments, mayBeClosed, Refutation } from "./refute.ts";
import type { BodyLiteral, SimplifiedRule } from "./simplify.ts";

/**
 * The literals of a rule without the negations that the others imply, as `\+ (age(P, A), A >= 70)` is beside
 * `\+ (age(P, B), B >= 67)`. What implies one may stand before it or after it.
 */
export function withoutImpliedGuards(
  program: Program,
  { head, literals }: SimplifiedRule,
  closed: ClosedPredicates,
): readonly BodyLiteral[] {
  const goals = literals.map(({ goal }) => goal);
  if (!goals.some(isNegation)) return literals;
  const outer = sharedVariables(head, goals);
  const groundFrom = groundPlaces(program, head, goals);
  const binds = goals.map((goal) => program.definitionOf(goal).behaviour.binds !== "nothing");
  const effects = goals.map((goal) => program.effectsOf(isNegation(goal) ? goal.arg0 : goal));
  const tests = goals.map((goal) => leadingTests(program, goal));
  const dropped = new Set<number>();
  const areGround = (variables: readonly Var[], place: number): boolean =>
    variables.every((each) => (groundFrom.get(each) ?? Infinity) <= place);
  const bindsBetween = (one: number, other: number): boolean =>
    binds.slice(Math.min(one, other), Math.max(one, other)).includes(true);

  for (let place = goals.length - 1; place >= 0; place--) {
    const guard = goals[place];
    if (!isNegation(guard) || effects[place] & UNREPEATABLE) continue;
    const premises = {
      failures: [] as Failure[],
      bounds: [] as Bound[],
      before: [] as Term[],
      after: [] as Term[],
    };
    const sources = new Set<Definition>();
    const isMentioned = (each: Var): boolean => outer[place].includes(each);
    for (let other = 0; other < goals.length; other++) {
      const goal = goals[other];
      if (other === place || dropped.has(other) || effects[other] & UNREPEATABLE) continue;
      const isLogical = !(effects[other] & Effect.NONLOGICAL);
      if (isLogical && !isNegation(goal)) premises[other < place ? "before" : "after"].push(goal);
      if (isNegation(goal) && outer[other].every(isMentioned)) {
        const isClosed = areGround(outer[other], Math.min(place, other));
        if ((isLogical && other < place) || isClosed || !bindsBetween(place, other))
          premises.failures.push({ goals: childGoals(goal.arg0), outer: outer[other], isLogical, isClosed });
      }
      for (const bound of tests[other]) {
        const variables = termVariables(bound.subject);
        if (!variables.every(isMentioned)) continue;
        if (other > place && !areGround(variables, place) && bindsBetween(place, other)) continue;
        premises.bounds.push(bound);
        sources.add(program.definitionOf(goal));
      }
    }
    const refutation = new Refutation(program, premises);
    if (!refutation.refutes(guard.arg0, outer[place])) continue;
    dropped.add(place);
    for (const definition of [...refutation.opened, ...sources]) closed.add(definition);
  }
  return literals.filter((_, place) => !dropped.has(place));
}

/** For each variable that is known to become ground, the first place where it is. */
function groundPlaces(program: Program, head: Term, goals: readonly Term[]): Map<Var, number> {
  const ground = new Set<Var>(variablesIn(head).filter(({ groundAt }) => groundAt === 0));
  const places = new Map<Var, number>();
  for (const [place, goal] of goals.entries()) {
    for (const each of ground.values().drop(places.size)) places.set(each, place);
    if (!isNegation(goal) && !program.definitionOf(goal).isCase)
      program.analysis.isDeterministic(goal, ground);
  }
  return places;
}

/** The bounds that hold as a literal is called: its own, or those that begin the one clause that can prove it. */
function leadingTests(program: Program, goal: Term): Bound[] {
  const definition = program.definitionOf(goal);
  let goals = [goal];
  if (mayBeClosed(definition)) {
    const [only, ...others] = definition.clauses.filter(({ head }) => !clash(head, goal));
    const renaming = new Map<Var, Term>();
    if (!only || others.length > 0 || matchArguments(only.head, goal as Callable, renaming).length > 0)
      return [];
    goals = childGoals(copyTerm(only.body, renaming));
  }
  const bounds = goals.map(boundOf);
  return bounds.slice(0, [...bounds, undefined].indexOf(undefined)) as Bound[];
}
