import {
  argumentsOf,
  type Compound,
  compound,
  conjuncts,
  deref,
  hasFunctor,
  isCallable,
  isVar,
  nameOf,
  occurrences,
  someSubterm,
  type Term,
} from "@ebl/logic";
import { mayCut } from "@ebl/logic/internal";
import type { PredicateName } from "../analysis/calls.ts";
import { typeError } from "../builtins/check.ts";
import { COMPARISONS } from "../runtime/integers.ts";
import { holdsGoals, isTest, kindOf, partsOf } from "./constructs.ts";
import * as kinds from "./goal.ts";
import { Goal, type Site } from "./goal.ts";
import { type Template, Templates } from "./template.ts";

/** Finds the predicate that a name means. Library clauses have names of their own. */
export interface Scope {
  procedure(name: string, arity: number): PredicateName;
}

/** A clause as the assembler and the code generator read it. Its cut barrier is in the slot after the arguments. */
export interface CompiledClause {
  readonly head: readonly Template[];
  readonly body: Goal | undefined;
  /** The number of slots. */
  readonly size: number;
}

/** A construct with two branches, of which the left has been compiled. The right starts with `guard`. */
interface Fork {
  readonly goal: Goal;
  readonly left: Goal[];
  readonly guard?: Goal;
}

const MAX_INPUTS = 30;
/** The goal of a larger or a deeper aggregate is compiled when it is called. */
const MAX_INLINE_PARTS = 100;
const MAX_INLINE_NESTING = 4;

class BodyCompiler {
  private readonly branches = new Map<Goal, readonly [left: Goal[], right: Goal[]]>();
  private openAggregates = 0;
  private readonly scope: Scope;
  private readonly siteOf: (literal: Term) => Site | undefined;
  private readonly templates: Templates;

  constructor(scope: Scope, siteOf: (literal: Term) => Site | undefined, templates: Templates) {
    this.scope = scope;
    this.siteOf = siteOf;
    this.templates = templates;
  }

  compile(body: Term, barrier: number): Goal | undefined {
    const top = this.sequence(body, barrier);
    const unlinked: [goals: Goal[], after: Goal | undefined][] = [[top, undefined]];
    for (const [goals, after] of unlinked) {
      for (const [index, goal] of goals.entries()) {
        goal.next = goals.at(index + 1) ?? after;
        const branches = this.branches.get(goal);
        if (branches === undefined) continue;
        [goal.left, goal.right] = branches.map((branch) => branch.at(0) ?? goal.next);
        unlinked.push([branches[0], goal.next], [branches[1], goal.next]);
      }
    }
    return top.at(0);
  }

  private sequence(body: Term, barrier: number): Goal[] {
    const goals = [];
    for (const term of conjuncts(body)) goals.push(...this.goal(term, barrier));
    return goals;
  }

  private goal(term: Term, barrier: number): Goal[] {
    if (isVar(term)) return [this.call(compound("call", [term]))];
    if (!isCallable(term)) throw typeError("callable", term);
    if (term === "!") return [this.step(kinds.CUT, barrier)];
    if (term === "fail" || term === "false") return [this.step(kinds.FAIL)];
    if (this.inlines(term)) return [...this.shareVariables(term), this.aggregate(term as Compound)];
    if (!holdsGoals(term)) return [this.call(term)];
    return [...this.shareVariables(term), this.construct(term as Compound, barrier)];
  }

  private construct(term: Compound, barrier: number): Goal {
    switch (term.name) {
      case ";":
        return this.alternatives(term, barrier);
      case "->":
      case "*->":
        return this.alternatives(compound(";", [term, "fail"]), barrier);
      case "once":
        return this.join(this.ifThen(term.arg0, "true", barrier), [this.step(kinds.FAIL)]);
      case "ignore":
        return this.join(this.ifThen(term.arg0, "true", barrier), []);
      case "forall":
        return this.forall(term);
      default:
        return this.negation(term.arg0);
    }
  }

  /** A chain `A ; B ; C`, without recursion, since a generated theory's can be long. */
  private alternatives(chain: Compound, barrier: number): Goal {
    const forks = [];
    let last: Term = chain;
    for (; hasFunctor(last, ";", 2); last = deref(last.arg1))
      forks.push(this.alternative(deref(last.arg0), barrier));
    const final = this.templates.inBranch(() => this.sequence(last, barrier));
    return forks.reduceRight((right, fork) => [this.join(fork, right)], final)[0];
  }

  private alternative(term: Term, barrier: number): Fork {
    if (hasFunctor(term, "->", 2)) return this.ifThen(term.arg0, term.arg1, barrier);
    const goal = this.choice();
    goal.isNegative = hasFunctor(term, "*->", 2) || mayCut(term);
    if (!hasFunctor(term, "*->", 2)) return this.fork(goal, () => this.sequence(term, barrier));
    const left = (): Goal[] => [
      ...this.sequence(term.arg0, goal.slot + 1),
      this.step(kinds.SOFTEN, goal.slot),
      ...this.sequence(term.arg1, barrier),
    ];
    return { ...this.fork(goal, left), guard: this.step(kinds.UNLESS_SOFTENED, goal.slot) };
  }

  private ifThen(condition: Term, then: Term, barrier: number): Fork {
    if (conjuncts(condition).every(isTest)) {
      const branch = this.step(kinds.BRANCH);
      return this.fork(branch, () => {
        branch.tests = this.sequence(condition, barrier);
        return this.sequence(then, barrier);
      });
    }
    const choice = this.choice();
    choice.isNegative = true;
    return this.fork(choice, () => [
      ...this.sequence(condition, choice.slot + 1),
      this.step(kinds.CUT, choice.slot),
      ...this.sequence(then, barrier),
    ]);
  }

  private negation(goal: Term): Goal {
    const negation = this.join(this.ifThen(goal, "fail", 0), []);
    negation.logged = false;
    return negation;
  }

  private forall(term: Compound): Goal {
    const counterexample = compound(",", [term.arg0, compound("\\+", [term.arg1])]);
    const goal = this.templates.inBranch(() => this.call(term, kinds.FORALL));
    return this.join({ goal, left: [this.negation(counterexample)] }, []);
  }

  /** A library clause's goals belong to the caller's names, and a goal that is a variable may turn out to be a cut. */
  private inlines(term: Term): boolean {
    if (!hasFunctor(term, "findall", 3) && !hasFunctor(term, "aggregate_all", 3)) return false;
    if (this.openAggregates === MAX_INLINE_NESTING || this.siteOf(term) === undefined) return false;
    const parts = partsOf(term.arg1);
    return parts.length <= MAX_INLINE_PARTS && parts.every(isCallable);
  }

  /** `( begin -> ( Goal, collect, fail ; finish ) ; Term )`. The last is for a theory with an `aggregate_all/3` of its own. */
  private aggregate(term: Compound): Goal {
    const { templates } = this;
    const slot = templates.size++;
    const begin = new Goal(kinds.BEGIN_AGGREGATE, this.siteOf(term));
    const branch = this.step(kinds.BRANCH);
    const loop = this.choice();
    begin.procedure = this.scope.procedure(term.name, term.arity);
    begin.slot = slot;
    branch.tests = [begin];
    this.openAggregates++;
    const inline = this.fork(branch, () => {
      begin.args = templates.ofAll([term.arg0, term.arg2]);
      const each = this.fork(loop, () => [
        ...this.sequence(term.arg1, loop.slot + 1),
        this.step(kinds.COLLECT, slot),
        this.step(kinds.FAIL),
      ]);
      return [this.join(each, [this.step(kinds.FINISH_AGGREGATE, slot)])];
    });
    this.openAggregates--;
    const isReserved = term.name === "findall";
    this.join(inline, [isReserved ? this.step(kinds.FAIL) : templates.inBranch(() => this.call(term))]);
    branch.logged = loop.logged = false;
    loop.isNegative = true;
    return branch;
  }

  private fork(goal: Goal, left: () => Goal[]): Fork {
    return { goal, left: this.templates.inBranch(left) };
  }

  private join({ goal, left, guard }: Fork, right: Goal[]): Goal {
    goal.logged = true;
    // With no else, a condition only takes the first answer.
    if (right[0]?.kind === kinds.FAIL) goal.isNegative = false;
    this.branches.set(goal, [left, guard ? [guard, ...right] : right]);
    return goal;
  }

  private shareVariables(construct: Term): Goal[] {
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
    const goal = new Goal(kind, undefined);
    goal.slot = slot;
    return goal;
  }

  private call(term: string | Compound, kind = kindOf(term)): Goal {
    const goal = new Goal(kind, this.siteOf(term));
    const args = [...argumentsOf(term)];
    if (kind === kinds.UNIFY && this.matchesBetterBackwards(deref(args[0]), deref(args[1]))) args.reverse();
    for (const [position, arg] of args.slice(0, MAX_INPUTS).entries()) {
      if (this.isKnown(deref(arg))) goal.inputs |= 1 << position;
    }
    goal.procedure = this.scope.procedure(nameOf(term), args.length);
    goal.args = this.templates.ofAll(args);
    goal.orders = COMPARISONS.get(nameOf(term)) ?? 0;
    return goal;
  }

  private isKnown(term: Term): boolean {
    const { seen } = this.templates;
    if (typeof term !== "object") return true;
    return isVar(term) ? seen.has(term) : !someSubterm(term, (part) => isVar(part) && !seen.has(part));
  }

  /** The left side of `=` is built, and the right side matched against it. */
  private matchesBetterBackwards(left: Term, right: Term): boolean {
    const isKnown = (term: Term): boolean => isVar(term) && this.templates.seen.has(term);
    return isVar(left) ? !isKnown(left) : isKnown(right);
  }
}

export function compileClause(
  scope: Scope,
  args: readonly Term[],
  goal: Term,
  siteOf: (literal: Term) => Site | undefined,
): CompiledClause {
  const templates = new Templates([...args, goal]);
  const head = templates.ofHead(args);
  const body = new BodyCompiler(scope, siteOf, templates).compile(goal, args.length);
  return { head, body, size: templates.size };
}
