import { type Callable, type Compound, copyTerm, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import type { ClosedPredicates } from "../program/closed.ts";
import { type AnalysedProgram, type Definition, UNREPEATABLE } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { clash, isNegation, sharedVariables } from "../terms.ts";
import { type Bound, boundOf } from "./bounds.ts";
import type { BodyLiteral, SimplifiedRule } from "./place.ts";
import { matchArguments, mayBeClosed, type Premises, Refutation } from "./refute.ts";

/**
 * The literals of a rule without the negations that the others imply, as `\+ (age(P, A), A >= 70)` is beside
 * `\+ (age(P, B), B >= 67)`. What implies one may stand before it or after it.
 */
export function withoutImpliedGuards(
  program: AnalysedProgram,
  { head, literals }: SimplifiedRule,
  closed: ClosedPredicates,
): readonly BodyLiteral[] {
  const goals = literals.map(({ goal }) => goal);
  if (!goals.some(isNegation)) return literals;
  const guards = new Guards(program, head, goals);
  for (const place of guards.places.toReversed()) guards.dropIfImplied(place, closed);
  return guards.dropped.size === 0 ? literals : literals.filter((_, place) => !guards.dropped.has(place));
}

/** Premises, with the predicates that gave their bounds. */
type Gathered = { [Kind in keyof Premises]: Premises[Kind][number][] } & { sources: Definition[] };

/** Most guards have no predicate in common with the rest of their rule, so all else is worked out only when it is needed. */
class Guards {
  readonly dropped = new Set<number>();
  /** Where the negations stand. */
  readonly places: number[] = [];
  private readonly program: AnalysedProgram;
  private readonly head: Term;
  private readonly goals: readonly Term[];
  /** For each literal, the predicates of its goals, or of those that it negates. */
  private readonly called: readonly Definition[][];
  private readonly effects: number[] = [];
  private readonly tests: Bound[][] = [];
  private shared: readonly Var[][] | undefined;
  private groundFrom: Map<Var, number> | undefined;

  constructor(program: AnalysedProgram, head: Term, goals: readonly Term[]) {
    this.program = program;
    this.head = head;
    this.goals = goals;
    for (const [place, goal] of goals.entries()) if (isNegation(goal)) this.places.push(place);
    this.called = goals.map((goal) =>
      (isNegation(goal) ? childGoals(goal.arg0) : [goal]).map((each) => program.definitionOf(each)),
    );
  }

  dropIfImplied(place: number, closed: ClosedPredicates): void {
    const guard = this.goals[place] as Compound;
    const premises = this.premisesFor(place, guard.arg0);
    const { failures, bounds, before, after, sources } = premises;
    if (failures.length + bounds.length + before.length + after.length === 0) return;
    if (this.effectsAt(place) & UNREPEATABLE) return;
    const refutation = new Refutation(this.program, premises);
    if (!refutation.refutes(guard.arg0, this.outerAt(place))) return;
    this.dropped.add(place);
    for (const definition of [...refutation.opened, ...sources]) closed.add(definition);
  }

  /** What the other literals say of the predicates that a negated goal calls. */
  private premisesFor(place: number, negated: Term): Gathered {
    const { program, goals, called } = this;
    const premises: Gathered = { failures: [], bounds: [], before: [], after: [], sources: [] };
    const direct = called[place].some(({ takesGoals }) => takesGoals)
      ? program.goalsIn([negated]).map((goal) => program.definitionOf(goal))
      : called[place];
    const calls = (other: Definition): boolean => direct.some(({ closure }) => closure.has(other));
    const compares = direct.some(({ isArithmetic, effects }) => isArithmetic || effects & Effect.EVALUATES);
    const negates = calls(program.definitionOf(goals[place]));
    const isMentioned = (each: Var): boolean => this.outerAt(place).includes(each);
    for (const other of negates || compares ? goals.keys() : this.places) {
      const goal = goals[other];
      if (other === place || this.dropped.has(other)) continue;
      if (isNegation(goal)) {
        // Once the shared variables are known, they tell most guards apart soonest.
        if (this.shared?.[other].every(isMentioned) === false) continue;
        if (!called[other].every((each) => each.isArithmetic || calls(each))) continue;
        const outer = this.outerAt(other);
        if (!outer.every(isMentioned) || this.effectsAt(other) & UNREPEATABLE) continue;
        const isLogical = !(this.effectsAt(other) & Effect.NONLOGICAL);
        const isClosed = !isLogical && this.areGround(outer, Math.min(place, other));
        const isUnchanged = isClosed || (isLogical && other < place) || !this.bindsBetween(place, other);
        if (isUnchanged || (isLogical && this.areGround(outer, place)))
          premises.failures.push({ goals: childGoals(goal.arg0), outer, isLogical, isClosed });
        continue;
      }
      const [definition] = called[other];
      if (negates && calls(definition) && !(this.effectsAt(other) & (UNREPEATABLE | Effect.NONLOGICAL)))
        premises[other < place ? "before" : "after"].push(goal);
      if (!compares) continue;
      this.tests[other] ??= leadingTests(definition, goal);
      for (const bound of this.tests[other]) {
        const variables = variablesIn(bound.subject);
        if (!variables.every(isMentioned) || this.effectsAt(other) & UNREPEATABLE) continue;
        if (other > place && this.bindsBetween(place, other) && !this.areGround(variables, place)) continue;
        premises.bounds.push(bound);
        premises.sources.push(definition);
      }
    }
    return premises;
  }

  /** The variables that a literal shares with the rest of the rule. */
  private outerAt(place: number): readonly Var[] {
    this.shared ??= sharedVariables(this.head, this.goals);
    return this.shared[place];
  }

  private effectsAt(place: number): number {
    const goal = this.goals[place];
    this.effects[place] ??= this.program.effectsOf(isNegation(goal) ? goal.arg0 : goal);
    return this.effects[place];
  }

  private areGround(variables: readonly Var[], place: number): boolean {
    const inputs: Var[] = variablesIn(this.head).filter(({ groundAt }) => groundAt === 0);
    if (variables.every((each) => inputs.includes(each))) return true;
    this.groundFrom ??= groundPlaces(this.program, inputs, this.goals);
    return variables.every((each) => (this.groundFrom?.get(each) ?? Infinity) <= place);
  }

  private bindsBetween(one: number, other: number): boolean {
    return this.goals
      .slice(Math.min(one, other), Math.max(one, other))
      .some((goal) => this.program.definitionOf(goal).behaviour.binds !== "nothing");
  }
}

/** For each variable that is known to become ground, the first place where it is. */
function groundPlaces(
  program: AnalysedProgram,
  inputs: readonly Var[],
  goals: readonly Term[],
): Map<Var, number> {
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
  if (!mayBeClosed(definition)) return leadingBounds([goal]);
  const [only, ...others] = definition.clauses.filter(({ head }) => !clash(head, goal));
  if (!only || others.length > 0 || !boundOf(childGoals(only.body)[0] ?? "true")) return [];
  const renaming = new Map<Var, Term>();
  const isMatched = matchArguments(only.head, goal as Callable, renaming).length === 0;
  return isMatched ? leadingBounds(childGoals(copyTerm(only.body, renaming))) : [];
}

function leadingBounds(goals: readonly Term[]): Bound[] {
  const bounds = goals.map(boundOf);
  const end = bounds.indexOf(undefined);
  return (end < 0 ? bounds : bounds.slice(0, end)) as Bound[];
}
