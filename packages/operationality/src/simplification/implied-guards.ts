import { type Callable, copyTerm, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import type { ClosedPredicates } from "../program/closed.ts";
import { type Definition, type Program, UNREPEATABLE } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { clash, isNegation, sharedVariables } from "../terms.ts";
import { type Bound, boundOf } from "./bounds.ts";
import type { BodyLiteral, SimplifiedRule } from "./place.ts";
import { type Failure, matchArguments, mayBeClosed, type Premises, Refutation } from "./refute.ts";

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
  const guards = new Guards(program, head, goals);
  for (let place = goals.length - 1; place >= 0; place--) guards.dropIfImplied(place, closed);
  return guards.dropped.size === 0 ? literals : literals.filter((_, place) => !guards.dropped.has(place));
}

/** Most guards have no predicate in common with the rest of their rule, so all else is worked out only when it is needed. */
class Guards {
  readonly dropped = new Set<number>();
  private readonly program: Program;
  /** The variables of the head that are ground at the call. */
  private readonly inputs: readonly Var[];
  private readonly goals: readonly Term[];
  private readonly outer: readonly Var[][];
  /** For each literal, the predicates of its goals, or of those that it negates. */
  private readonly called: readonly Definition[][];
  private readonly effects: number[] = [];
  private readonly tests: Bound[][] = [];
  private groundFrom: Map<Var, number> | undefined;

  constructor(program: Program, head: Term, goals: readonly Term[]) {
    this.program = program;
    this.inputs = variablesIn(head).filter(({ groundAt }) => groundAt === 0);
    this.goals = goals;
    this.outer = sharedVariables(head, goals);
    this.called = goals.map((goal) =>
      (isNegation(goal) ? childGoals(goal.arg0) : [goal]).map((each) => program.definitionOf(each)),
    );
  }

  dropIfImplied(place: number, closed: ClosedPredicates): void {
    const guard = this.goals[place];
    if (!isNegation(guard)) return;
    const premises = this.premisesFor(place, guard.arg0);
    const { failures, bounds, before, after, sources } = premises;
    if (failures.length + bounds.length + before.length + after.length === 0) return;
    if (this.effectsAt(place) & UNREPEATABLE) return;
    const refutation = new Refutation(this.program, premises);
    if (!refutation.refutes(guard.arg0, this.outer[place])) return;
    this.dropped.add(place);
    for (const definition of [...refutation.opened, ...sources]) closed.add(definition);
  }

  /** What the other literals say of the predicates that a negated goal calls. `sources` are those that gave a bound. */
  private premisesFor(place: number, negated: Term): Premises & { sources: Definition[] } {
    const { program, goals, outer, called } = this;
    const [failures, bounds, before, after, sources]: [Failure[], Bound[], Term[], Term[], Definition[]] = [
      [],
      [],
      [],
      [],
      [],
    ];
    const direct = called[place].some(({ takesGoals }) => takesGoals)
      ? program.goalsIn([negated]).map((goal) => program.definitionOf(goal))
      : called[place];
    const calls = (other: Definition): boolean => direct.some(({ closure }) => closure.has(other));
    const compares = direct.some(({ isArithmetic, effects }) => isArithmetic || effects & Effect.EVALUATES);
    const negates = calls(program.definitionOf(goals[place]));
    const isMentioned = (each: Var): boolean => outer[place].includes(each);
    for (let other = 0; other < goals.length; other++) {
      const goal = goals[other];
      if (other === place || this.dropped.has(other)) continue;
      if (isNegation(goal)) {
        if (
          !outer[other].every(isMentioned) ||
          !called[other].every((each) => each.isArithmetic || calls(each))
        )
          continue;
        if (this.effectsAt(other) & UNREPEATABLE) continue;
        const isLogical = !(this.effectsAt(other) & Effect.NONLOGICAL);
        const isClosed = this.areGround(outer[other], Math.min(place, other));
        if ((isLogical && other < place) || isClosed || !this.bindsBetween(place, other))
          failures.push({ goals: childGoals(goal.arg0), outer: outer[other], isLogical, isClosed });
        continue;
      }
      const [definition] = called[other];
      if (negates && calls(definition) && !(this.effectsAt(other) & (UNREPEATABLE | Effect.NONLOGICAL)))
        (other < place ? before : after).push(goal);
      if (!compares || !outer[other].some(isMentioned)) continue;
      this.tests[other] ??= leadingTests(definition, goal);
      for (const bound of this.tests[other]) {
        const variables = variablesIn(bound.subject);
        if (!variables.every(isMentioned) || this.effectsAt(other) & UNREPEATABLE) continue;
        if (other > place && this.bindsBetween(place, other) && !this.areGround(variables, place)) continue;
        bounds.push(bound);
        sources.push(definition);
      }
    }
    return { failures, bounds, before, after, sources };
  }

  private effectsAt(place: number): number {
    const goal = this.goals[place];
    this.effects[place] ??= this.program.effectsOf(isNegation(goal) ? goal.arg0 : goal);
    return this.effects[place];
  }

  private areGround(variables: readonly Var[], place: number): boolean {
    return variables.every((each) => {
      if (this.inputs.includes(each)) return true;
      this.groundFrom ??= groundPlaces(this.program, this.inputs, this.goals);
      return (this.groundFrom.get(each) ?? Infinity) <= place;
    });
  }

  private bindsBetween(one: number, other: number): boolean {
    return this.goals
      .slice(Math.min(one, other), Math.max(one, other))
      .some((goal) => this.program.definitionOf(goal).behaviour.binds !== "nothing");
  }
}

/** For each variable that is known to become ground, the first place where it is. */
function groundPlaces(program: Program, inputs: readonly Var[], goals: readonly Term[]): Map<Var, number> {
  const ground = new Set(inputs);
  const places = new Map<Var, number>();
  for (const [place, goal] of goals.entries()) {
    for (const each of ground.values().drop(places.size)) places.set(each, place);
    if (!isNegation(goal) && !program.definitionOf(goal).isCase)
      program.analysis.isDeterministic(goal, ground);
  }
  return places;
}

/** The bounds that hold as a literal is called: its own, or those that begin the one clause that can prove it. */
function leadingTests(definition: Definition, goal: Term): Bound[] {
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
