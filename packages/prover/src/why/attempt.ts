import {
  argumentsOf,
  type Callable,
  copyTerm,
  deref,
  hasFunctor,
  isGround,
  mapVariables,
  type Substitution,
  type Term,
  type Trail,
  termVariables,
  undo,
  unify,
  type Var,
  variant,
} from "@ebl/logic";
import { childGoals } from "../child-goals.ts";
import type { Theory } from "../theory.ts";
import type { Solution } from "../types.ts";
import type { Inquiry } from "./inquiry.ts";

/** How many different failures of one condition are kept. */
const KEPT = 3;

/** A part of a clause's body, and what became of it. */
export interface Condition {
  readonly form: "goal" | "cut" | "and" | "or" | "if" | "soft if";
  readonly source: Term;
  readonly parts: readonly Condition[];
  /** Nothing follows it in the body. */
  readonly last: boolean;
  passed: boolean;
  readonly stops: Stop[];
  /** How many more times it failed than `stops` shows. */
  more: number;
}

/** The latest of the conditions that an attempt has met. */
export interface Met {
  readonly before: Met | undefined;
  readonly condition: Condition;
  /** Which call of the search it was. */
  readonly call: number;
  /** The clause's variables that it was the first to give a value. */
  readonly binds: readonly Var[];
  readonly solution?: Solution;
  /** The test of an if-then-else that went to its else. */
  readonly refuted?: Term;
}

/** A call that had no solution. */
export interface Stop {
  readonly goal: Term;
  readonly call: number;
  readonly met: Met | undefined;
}

/** One search through the clauses of a goal. */
export interface Run {
  readonly inquiry: Inquiry;
  readonly database: Theory;
  /** Counts a call, and gives its number. It throws to end the search. */
  nextCall(): number;
}

type Paths = Generator<Met | undefined>;

function conditionOf(body: Term, last: boolean): Condition {
  const source = deref(body);
  const made = (form: Condition["form"], ...parts: Condition[]): Condition => {
    return { form, source, parts, last, passed: false, stops: [], more: 0 };
  };
  if (hasFunctor(source, ",", 2)) {
    const goals = childGoals(source);
    const parts = goals.map((goal, index) => conditionOf(goal, last && index === goals.length - 1));
    return { ...made("and"), parts };
  }
  const [first, otherwise] = hasFunctor(source, ";", 2) ? [deref(source.arg0), source.arg1] : [source];
  const others = otherwise === undefined ? [] : [conditionOf(otherwise, last)];
  if (hasFunctor(first, "->", 2) || hasFunctor(first, "*->", 2)) {
    const form = first.name === "->" ? "if" : "soft if";
    return made(form, conditionOf(first.arg0, false), conditionOf(first.arg1, last), ...others);
  }
  return others.length > 0
    ? made("or", conditionOf(first, last), ...others)
    : made(source === "!" ? "cut" : "goal");
}

/**
 * Runs one body as the prover would, to see how far it gets. Only the control constructs are
 * interpreted here. Each goal between them is handed to the prover.
 */
export class Attempt {
  /** A cut has ruled out the later clauses. */
  readonly clauseScope = { cut: false };
  private readonly body: Condition;
  private readonly trail: Trail = [];
  private readonly renaming: Substitution = new Map();
  private readonly run: Run;

  constructor(run: Run, body: Term) {
    this.run = run;
    this.body = conditionOf(body, true);
  }

  /** Whether the head matches the goal. The goal itself is left as it is. */
  matches(head: Term, goal: Term): boolean {
    const { copier } = this.run.inquiry;
    const values = argumentsOf(goal as Callable);
    const copies: Substitution = new Map();
    return argumentsOf(deref(head) as Callable).every((pattern, index) => {
      const value = copier.copy(values[index], copies);
      const unbound = termVariables(pattern).filter((name) => !this.renaming.has(name));
      if (!unify(value, copyTerm(pattern, this.renaming), this.trail)) return false;
      if (copier.isSettled(value)) for (const name of unbound) copier.settle(this.valueFor(name));
      return true;
    });
  }

  succeeds(): boolean {
    return !this.paths(this.body, undefined, this.clauseScope).next().done;
  }

  /** The goals that were called and that no path ever got past, nor past any construct around them. */
  blocking(condition = this.body): Condition[] {
    if (condition.passed) return [];
    return condition.stops.length > 0 ? [condition] : condition.parts.flatMap((part) => this.blocking(part));
  }

  private *paths(condition: Condition, met: Met | undefined, scope: { cut: boolean }): Paths {
    const mark = this.trail.length;
    for (const path of this.pathsThrough(condition, met, scope)) {
      condition.passed = true;
      yield path;
    }
    undo(this.trail, mark);
  }

  private *pathsThrough(condition: Condition, met: Met | undefined, scope: { cut: boolean }): Paths {
    const { form, parts } = condition;
    if (form === "goal") yield* this.call(condition, met);
    else if (form === "and") yield* this.all(parts, met, scope);
    else if (form === "cut") {
      yield { before: met, condition, call: 0, binds: [] };
      scope.cut = true;
    } else if (form === "or") {
      yield* this.paths(parts[0], met, scope);
      if (!scope.cut) yield* this.paths(parts[1], met, scope);
    } else yield* this.branch(condition, met, scope);
  }

  private *all(parts: readonly Condition[], met: Met | undefined, scope: { cut: boolean }): Paths {
    const open = [this.paths(parts[0], met, scope)];
    while (open.length > 0 && !scope.cut) {
      const { done, value } = open[open.length - 1].next();
      if (done) open.pop();
      else if (open.length === parts.length) yield value;
      else open.push(this.paths(parts[open.length], value, scope));
    }
  }

  private *branch({ form, parts }: Condition, met: Met | undefined, scope: { cut: boolean }): Paths {
    const [test, then, otherwise] = parts;
    const call = this.run.nextCall();
    let tested = false;
    for (const path of this.paths(test, met, { cut: false })) {
      tested = true;
      yield* this.paths(then, path, scope);
      if (form === "if" || scope.cut) return;
    }
    if (tested || otherwise === undefined) return;
    const refuted = this.snapshot(test);
    yield* this.paths(otherwise, { before: met, condition: test, call, binds: [], refuted }, scope);
  }

  private *call(condition: Condition, met: Met | undefined): Paths {
    const { inquiry, database } = this.run;
    const goal = copyTerm(condition.source, this.renaming);
    const call = this.run.nextCall();
    let solved = false;
    // The whole goal fails, so a rule that ends its body does too. Not running it keeps a long recursion linear.
    const doomed = condition.last && !inquiry.writes && inquiry.predicateOf(goal)?.hasRules;
    if (!doomed) {
      const mark = this.trail.length;
      const binds = termVariables(condition.source).filter(
        (name) => !inquiry.copier.isSettled(this.valueFor(name)) && !isGround(this.valueFor(name)),
      );
      for (const solution of inquiry.search(database, goal)) {
        solved = true;
        unify(copyTerm(solution.goal), goal, this.trail);
        yield { before: met, condition, call, binds, solution };
        undo(this.trail, mark);
      }
    }
    if (solved || condition.passed) return;
    if (condition.stops.some((stop) => variant(stop.goal, goal))) return;
    if (condition.stops.length < KEPT) condition.stops.push({ goal: this.snapshot(condition), call, met });
    else condition.more++;
  }

  private valueFor(name: Var): Term {
    return copyTerm(name, this.renaming);
  }

  /** The condition with its present values, safe from backtracking. */
  private snapshot({ source }: Condition): Term {
    const copies: Substitution = new Map();
    return mapVariables(source, (name) => this.run.inquiry.copier.copy(this.valueFor(name), copies));
  }
}
