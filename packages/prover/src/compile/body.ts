import {
  argumentsOf,
  type Compound,
  compound,
  deref,
  conjuncts as goalsIn,
  hasFunctor,
  isCallable,
  isVar,
  nameOf,
  type Term,
} from "@ebl/logic";
import type { Procedure } from "../database/procedure.ts";
import { isoError } from "../errors.ts";
import { COMPARISONS } from "../machine/integers.ts";
import type { Clause } from "../types.ts";
import { isConstruct, kindOf } from "./constructs.ts";
import * as kinds from "./goal.ts";
import { Goal, type Site } from "./goal.ts";
import { CONSTANT, occurrences, Template, type TemplatePool, Templates } from "./template.ts";

/** Finds the predicate that a name means. Library clauses have names of their own. */
export interface Scope {
  readonly pool: TemplatePool;
  procedure(name: string, arity: number): Procedure;
}

/** A clause as the interpreter and the code generator read it. */
export interface Code {
  readonly head: readonly Template[];
  readonly body: Goal | undefined;
  /** The number of slots. */
  readonly size: number;
}

const isTest = (goal: Term): boolean => kindOf(goal) === kinds.COMPARE || kindOf(goal) === kinds.TEST;

class BodyCompiler {
  private readonly branches = new Map<Goal, readonly [left: Goal[], right: Goal[]]>();

  constructor(
    private readonly scope: Scope,
    private readonly site: Site | undefined,
    private readonly templates: Templates,
    /** A called goal's arguments are live terms, not a clause's to rename. */
    private readonly live: boolean,
  ) {}

  compile(body: Term): Goal | undefined {
    return this.link(this.sequence(body, 0), undefined);
  }

  private link(goals: readonly Goal[], after: Goal | undefined): Goal | undefined {
    return goals.reduceRight((next: Goal | undefined, goal) => {
      const [left, right] = this.branches.get(goal) ?? [];
      goal.next = next;
      if (left && right) [goal.left, goal.right] = [this.link(left, next), this.link(right, next)];
      return goal;
    }, after);
  }

  private sequence(body: Term, barrier: number): Goal[] {
    const goals = [];
    for (const term of goalsIn(body)) goals.push(...this.goal(term, barrier));
    return goals;
  }

  private goal(term: Term, barrier: number): Goal[] {
    if (isVar(term)) return [this.call(compound("call", [term]))];
    if (!isCallable(term)) throw isoError(compound("type_error", ["callable", term]));
    if (term === "!") return [this.step(kinds.CUT, barrier)];
    if (term === "fail" || term === "false") return [this.step(kinds.FAIL)];
    if (!isConstruct(term) && !hasFunctor(term, "forall", 2)) return [this.call(term)];
    return [...this.shareVariables(term), this.construct(term as Compound, barrier)];
  }

  private construct(term: Compound, barrier: number): Goal {
    const first = deref(term.arg0);
    switch (term.name) {
      case ";":
        if (hasFunctor(first, "->", 2)) return this.ifThenElse(first.arg0, first.arg1, term.arg1, barrier);
        if (hasFunctor(first, "*->", 2)) return this.softCut(first.arg0, first.arg1, term.arg1, barrier);
        return this.fork(
          this.choice(),
          () => this.sequence(first, barrier),
          () => this.sequence(term.arg1, barrier),
        );
      case "->":
        return this.ifThenElse(first, term.arg1, "fail", barrier);
      case "*->":
        return this.softCut(first, term.arg1, "fail", barrier);
      case "once":
        return this.ifThenElse(first, "true", "fail", barrier);
      case "ignore":
        return this.ifThenElse(first, "true", "true", barrier);
      case "forall":
        return this.forall(term);
      default:
        return this.negation(first);
    }
  }

  private ifThenElse(condition: Term, then: Term, otherwise: Term, barrier: number): Goal {
    const right = (): Goal[] => this.sequence(otherwise, barrier);
    if (goalsIn(condition).every(isTest)) {
      const branch = this.step(kinds.BRANCH);
      const tested = (): Goal[] => {
        branch.tests = this.sequence(condition, barrier);
        return this.sequence(then, barrier);
      };
      return this.fork(branch, tested, right);
    }
    const choice = this.choice();
    const left = (): Goal[] => [
      ...this.sequence(condition, choice.slot + 1),
      this.step(kinds.CUT, choice.slot),
      ...this.sequence(then, barrier),
    ];
    return this.fork(choice, left, right);
  }

  private softCut(condition: Term, then: Term, otherwise: Term, barrier: number): Goal {
    const choice = this.choice();
    const { slot } = choice;
    return this.fork(
      choice,
      () => [
        ...this.sequence(condition, slot + 1),
        this.step(kinds.SOFTEN, slot),
        ...this.sequence(then, barrier),
      ],
      () => [this.step(kinds.UNLESS_SOFTENED, slot), ...this.sequence(otherwise, barrier)],
    );
  }

  private negation(goal: Term): Goal {
    const negation = this.ifThenElse(goal, "fail", "true", 0);
    negation.logged = false;
    return negation;
  }

  private forall(term: Compound): Goal {
    const counterexample = compound(",", [term.arg0, compound("\\+", [term.arg1])]);
    const before = new Set(this.templates.seen);
    const forall = this.call(term, kinds.FORALL);
    this.templates.seen = before;
    return this.fork(
      forall,
      () => [this.negation(counterexample)],
      () => [],
    );
  }

  /** Each branch starts from the variables that were known before the construct. */
  private fork(goal: Goal, left: () => Goal[], right: () => Goal[]): Goal {
    const before = this.templates.seen;
    const compileBranch = (branch: () => Goal[]): Goal[] => {
      this.templates.seen = new Set(before);
      return branch();
    };
    goal.logged = true;
    this.branches.set(goal, [compileBranch(left), compileBranch(right)]);
    this.templates.seen = before;
    return goal;
  }

  private shareVariables(construct: Term): Goal[] {
    if (this.live) return [];
    const { seen, counts } = this.templates;
    const shared = [...occurrences([construct])].filter(
      ([variable, count]) => !seen.has(variable) && count !== counts.get(variable),
    );
    if (shared.length === 0) return [];
    const fresh = this.step(kinds.FRESH);
    fresh.args = shared.map(([variable]) => this.templates.of(variable));
    return [fresh];
  }

  private choice(): Goal {
    this.templates.size += 3;
    return this.step(kinds.CHOICE, this.templates.size - 3);
  }

  private step(kind: number, slot = 0): Goal {
    const goal = new Goal(kind, this.site);
    goal.slot = slot;
    return goal;
  }

  private call(term: string | Compound, kind = kindOf(term)): Goal {
    const goal = new Goal(kind, this.site && !this.live ? { ...this.site, literal: term } : this.site);
    const args = [...argumentsOf(term)];
    if (kind === kinds.UNIFY && this.matchesBetterBackwards(deref(args[0]), deref(args[1]))) args.reverse();
    goal.procedure = this.scope.procedure(nameOf(term), args.length);
    goal.args = this.live ? args.map((arg) => new Template(CONSTANT, arg)) : this.templates.ofAll(args);
    goal.comparison = COMPARISONS.get(nameOf(term));
    return goal;
  }

  /** The left side of `=` is built, and the right side matched against it. */
  private matchesBetterBackwards(left: Term, right: Term): boolean {
    const isKnown = (term: Term): boolean => isVar(term) && this.templates.seen.has(term);
    return isVar(left) ? !isKnown(left) : isKnown(right);
  }
}

export function compileClause(scope: Scope, clause: Clause): Code {
  const templates = new Templates(scope.pool, [clause.head, clause.body]);
  const head = templates.ofAll(argumentsOf(clause.head as string | Compound));
  const owner = scope.procedure(nameOf(clause.head as string | Compound), head.length);
  const site = clause.origin === "library" ? undefined : { owner, clause, literal: clause.head };
  const body = new BodyCompiler(scope, site, templates, false).compile(clause.body);
  return { head, body, size: templates.size };
}

/** Compiles the goal of a `call/1`. */
export function compileGoal(scope: Scope, goal: Term, site: Site | undefined): Code {
  const templates = new Templates(scope.pool, []);
  const body = new BodyCompiler(scope, site, templates, true).compile(goal);
  return { head: [], body, size: templates.size };
}
