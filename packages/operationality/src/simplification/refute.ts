import {
  argumentsOf,
  type Callable,
  conjunction,
  copyTerm,
  deref,
  hasFunctor,
  identical,
  isCallable,
  isVar,
  match,
  type Substitution,
  substitute,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { childGoals } from "@ebl/prover";
import { DEEPEST } from "../program/control.ts";
import type { AnalysedProgram, Definition } from "../program/program.ts";
import { clash, isNegation, matchesAmong } from "../terms.ts";
import { areDisjoint, type Bound, boundOf, isWithin } from "./bounds.ts";
import { spineOf } from "./branches.ts";

/** A conjunction that is known to have no answer. */
export interface Failure {
  readonly goals: readonly Term[];
  /** Its variables that are not its own. */
  readonly outer: readonly Var[];
  readonly isLogical: boolean;
  /** For one that is not logical: all of `outer` are ground, so nothing that a goal binds can change the outcome. */
  readonly isClosed: boolean;
}

/** What holds at the place of the goal that is to be refuted. */
export interface Premises {
  readonly failures: readonly Failure[];
  readonly bounds: readonly Bound[];
  /** Logical goals that have succeeded, and that are yet to. */
  readonly before: readonly Term[];
  readonly after: readonly Term[];
}

/** How far a goal has got. */
interface Progress {
  /** The goals that have succeeded. */
  readonly passed: readonly Term[];
  /** The variables that may have a value by now. */
  readonly touched: readonly Var[];
  /** Something may have been bound since the start. */
  readonly hasBound: boolean;
}

const DEEPEST_OPENING = 5;
const MOST_OPENINGS = 100;

/** Shows that a goal has no answer wherever some premises hold, opening its predicates where that helps. */
export class Refutation {
  /** The predicates whose clauses the argument rests on. */
  readonly opened: Definition[] = [];
  private openings = MOST_OPENINGS;
  private readonly program: AnalysedProgram;
  private readonly premises: Premises;

  constructor(program: AnalysedProgram, premises: Premises) {
    this.program = program;
    this.premises = premises;
  }

  /** `outer` are the variables that the goal shares with the rest of the rule. */
  refutes(goal: Term, outer: readonly Var[]): boolean {
    return this.fails(goal, { passed: [], touched: outer, hasBound: false }, 0);
  }

  private fails(body: Term, start: Progress, depth: number): boolean {
    const goals = childGoals(body);
    let progress = start;
    return goals.some((goal, index) => {
      const before = progress;
      const passed = [...before.passed, goal];
      const isContradicted = this.premises.failures.some((failure) =>
        failure.isLogical ? isSatisfied(failure, passed) : isRepeated(failure, goals.slice(index), before),
      );
      const mayBind = this.program.definitionOf(goal).behaviour.binds !== "nothing";
      progress = { ...(mayBind ? withBound([goal], before) : before), passed };
      if (isContradicted) return true;
      const mark = this.opened.length;
      if (this.failsInside(goal, before, depth)) return true;
      this.opened.length = mark;
      return false;
    });
  }

  /** Whether the rule's own literals give this goal an answer. */
  private succeeds(body: Term, { touched, hasBound }: Progress): boolean {
    const { before, after } = this.premises;
    const values = asThemselves(termVariables(body).filter((each) => touched.includes(each)));
    return matchesAmong(childGoals(body), hasBound ? before : [...before, ...after], values);
  }

  private failsInside(goal: Term, progress: Progress, depth: number): boolean {
    if (!isCallable(goal) || depth > DEEPEST) return false;
    const fails = (part: Term): boolean => this.fails(part, progress, depth);
    const choice = ifThenElse(goal);
    if (choice !== undefined) {
      return fails(conjunction([choice.condition, choice.consequent])) && fails(choice.alternative ?? "fail");
    }
    if (hasFunctor(goal, ";", 2)) return spineOf(goal).every(fails);
    if (hasFunctor(goal, "once", 1)) return fails(goal.arg0);
    if (isNegation(goal)) return this.succeeds(goal.arg0, progress);
    const bound = boundOf(goal);
    if (bound !== undefined) return this.premises.bounds.some((known) => areDisjoint(known, bound));
    const definition = this.program.definitionOf(goal);
    if (!mayBeClosed(definition) || depth === DEEPEST_OPENING) return goal === "fail";
    this.opened.push(definition);
    return definition.clauses.every(({ head, body }) => {
      if (clash(head, goal)) return true;
      const renaming = new Map<Var, Term>();
      const equations = matchArguments(head, goal, renaming);
      const entered = equations.length > 0 ? withBound(equations, progress) : progress;
      return this.openings-- > 0 && this.fails(copyTerm(body, renaming), entered, depth + 1);
    });
  }
}

/** Whether it is reasonable to take the theory's clauses for a predicate as all that it will ever have. */
export const mayBeClosed = (definition: Definition): boolean =>
  definition.hasRules && !definition.isCase && !definition.declared?.tabled && !definition.listsFacts;

/** Gives the variables of a clause's head the goal's arguments. Returns the terms that are left to unify. */
export function matchArguments(head: Term, goal: Callable, renaming: Map<Var, Term>): Term[] {
  const args = argumentsOf(goal);
  const left: Term[] = [];
  argumentsOf(head as Callable).forEach((source, index) => {
    const part = deref(source);
    if (isVar(part)) renaming.getOrInsert(part, args[index]);
    const value = isVar(part) ? (renaming.get(part) as Term) : copyTerm(part, renaming);
    if (!identical(value, args[index])) left.push(value, args[index]);
  });
  return left;
}

function withBound(terms: readonly Term[], { passed, touched }: Progress): Progress {
  return { passed, touched: [...touched, ...termVariables(terms)], hasBound: true };
}

const asThemselves = (outer: readonly Var[]): Substitution => new Map(outer.map((each) => [each, each]));

/** Whether goals that have succeeded give a logical conjunction an answer. The last of them must be new. */
function isSatisfied({ goals, outer }: Failure, passed: readonly Term[]): boolean {
  const last = passed[passed.length - 1];
  if (!boundOf(last) && goals.every((goal) => clash(goal, last))) return false;
  const values = asThemselves(outer);
  const others = goals.filter((goal) => !boundOf(goal));
  if (!matchesAmong(others, passed, values)) return false;
  return goals.every((goal) => {
    const wanted = boundOf(substitute(goal, values));
    return !boundOf(goal) || (wanted !== undefined && passed.some((each) => isWithin(boundOf(each), wanted)));
  });
}

/** Whether these goals begin with the very call that is known to fail. */
function isRepeated(
  { goals, outer, isClosed }: Failure,
  next: readonly Term[],
  { touched, hasBound }: Progress,
): boolean {
  if ((hasBound && !isClosed) || goals.length > next.length || clash(goals[0], next[0])) return false;
  const values = asThemselves(outer);
  if (!goals.every((goal, index) => match(goal, next[index], values))) return false;
  const own = values.values().drop(outer.length).map(deref).toArray();
  return new Set(own).size === own.length && own.every((each) => isVar(each) && !touched.includes(each));
}
