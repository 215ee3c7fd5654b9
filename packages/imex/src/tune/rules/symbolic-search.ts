import {
  argumentsOf,
  type Callable,
  type Compound,
  compound,
  copyTerm,
  deref,
  identical,
  indicator,
  isAtom,
  isCallable,
  isCompound,
  isCyclic,
  isNumber,
  isVar,
  mapVariables,
  NIL,
  nameOf,
  resolve,
  someSubterm,
  struct,
  type Term,
  type Trail,
  termVariables,
  undo,
  unifiable,
  unify,
  type Var,
  variable,
} from "@ebl/logic";
import { applied, isConnective, isIfThen } from "@ebl/logic/internal";
import { COMPARISONS } from "@ebl/prover/internal";
import type { OriginalTheory } from "../original.ts";
import type { Outcome } from "../plan.ts";
import type { Runner } from "../runner.ts";
import { typeOfValue } from "./arithmetic.ts";
import type { Path, PathCondition } from "./path-condition.ts";

/*
 * A proof explains why an answer holds. To explain why it comes FIRST, the branches that failed before it must be
 * explained too. So this runs the example's search again with variables in place of its constants, and gathers the
 * tests that its course depends on (concolic execution).
 *
 * Most tests do not matter. One that held on a branch that then failed is left out: the branch fails either way. One
 * that failed is supposed to hold, as are all the tests after it, and if the branch still fails it is left out too.
 */

/** What a cut unwinds to. A goal returns one to discard its alternatives, or undefined to have them tried. */
type Barrier = object;
type Continuation = () => Barrier | undefined;

/** Ends the search, or the supposed branch that it is in. No `Error`, as a stack trace would cost more than the branch. */
const GIVE_UP = Symbol("the search cannot be explained");
const MORE_TO_TRY = Symbol("an alternative is left after the first answer");

/** Each step of a branch is a few frames of JavaScript's stack. */
const MOST_DEPTH = 600;
const MOST_LITERALS = 150;
/** A table with more facts than this is looked up by the example's own values, not fact by fact. */
const MOST_FACTS = 16;

/** Tests that give the same result for every number, and for every atom. */
const TYPE_TESTS: Readonly<Record<string, (term: Term) => boolean>> = {
  "var/1": isVar,
  "nonvar/1": (term) => !isVar(term),
  "atom/1": (term) => isAtom(term) && term !== NIL,
  "number/1": isNumber,
  "atomic/1": (term) => !isVar(term) && !isCompound(term),
  "compound/1": isCompound,
};

export class SymbolicSearch {
  /** Goals run, and goals run on supposed branches. */
  readonly steps = { real: 0, supposed: 0 };
  readonly #original: OriginalTheory;
  readonly #runner: Runner;
  readonly #condition: PathCondition;
  readonly #limit: number;
  readonly #trail: Trail = [];
  readonly #evaluated = new Map<string, Term | undefined>();
  #path: Path | undefined;
  #depth = 0;
  #supposing = false;
  #answer: Term | undefined;

  /** `limit` bounds the real steps, and the supposed ones. */
  constructor(original: OriginalTheory, runner: Runner, condition: PathCondition, limit: number) {
    this.#original = original;
    this.#runner = runner;
    this.#condition = condition;
    this.#limit = limit;
  }

  /** What the goal does wherever the condition holds. Undefined if that cannot be told. */
  explain(goal: Callable): { answer: Term; outcome: Outcome } | undefined {
    const found = (): undefined => {
      if (this.#supposing || isCyclic(goal)) throw GIVE_UP;
      this.#commit();
      if (this.#answer !== undefined) throw MORE_TO_TRY;
      const copies = new Map<Var, Term>();
      const copy = (each: Var): Term =>
        this.#condition.symbol(each) ? each : copies.getOrInsertComputed(each, () => variable());
      this.#answer = mapVariables(goal, copy);
    };
    try {
      this.#open(goal, found);
      return { answer: this.#answer ?? goal, outcome: this.#answer === undefined ? "none" : "one" };
    } catch (signal) {
      if (signal === MORE_TO_TRY) return { answer: this.#answer as Term, outcome: "more" };
      if (signal === GIVE_UP) return undefined;
      throw signal;
    } finally {
      undo(this.#trail);
    }
  }

  #solve(term: Term, barrier: Barrier, next: Continuation): Barrier | undefined {
    const goal = deref(term);
    const steps = this.#supposing ? ++this.steps.supposed : ++this.steps.real;
    if (steps > this.#limit || ++this.#depth > MOST_DEPTH || !isCallable(goal)) throw GIVE_UP;
    // How far a cut reaches from such a goal depends on when its variable was bound.
    if (isVar(term) && (goal === "!" || isConnective(goal))) throw GIVE_UP;
    const result = this.#control(goal, barrier, next);
    this.#depth--;
    return result;
  }

  #control(goal: Callable, barrier: Barrier, next: Continuation): Barrier | undefined {
    const [first, second] = argumentsOf(goal);
    const key = indicator(goal);
    if (this.#original.predicates.has(key)) return this.#call(goal, next);
    switch (key) {
      case "true/0":
        return next();
      case "fail/0":
      case "false/0":
        return undefined;
      case "!/0":
        this.#commit();
        return next() ?? barrier;
      case ",/2":
        return this.#solve(first, barrier, () => this.#solve(second, barrier, next));
      case ";/2":
        // Not `ifThenElse`, which would take a bound variable for a goal that is written there.
        if (!isIfThen(first)) return this.#solve(first, barrier, next) ?? this.#solve(second, barrier, next);
        if (first.name === "*->") throw GIVE_UP;
        return this.#branch(first.arg0, first.arg1, second, barrier, next);
      case "->/2":
        return this.#branch(first, second, "fail", barrier, next);
      case "\\+/1":
        return this.#branch(first, "fail", "true", barrier, next);
      case "once/1":
        return this.#branch(first, "true", "fail", barrier, next);
      case "=/2":
        return this.#unify(first, second, next);
      case "==/2":
        return this.#unify(first, second, next, false);
      case "\\=/2":
      case "\\==/2":
        return this.#branch(struct(key.slice(1, -2), first, second), "fail", "true", barrier, next);
    }
    return this.#builtin(goal, next);
  }

  #builtin(goal: Callable, next: Continuation): Barrier | undefined {
    const key = indicator(goal);
    const args = argumentsOf(goal).map(deref);
    const [first, second] = args;
    const kind = this.#condition.symbol(first)?.kind;
    if (Object.hasOwn(TYPE_TESTS, key))
      return TYPE_TESTS[key](kind === "number" ? 0 : (kind ?? first)) ? next() : undefined;
    if ((key === "integer/1" || key === "float/1") && kind)
      return kind === "number" ? this.#test(resolve(goal) as Callable, next) : undefined;
    if (nameOf(goal) === "call" && args.length > 0 && isCallable(first)) {
      const own = {};
      const result = this.#solve(applied(first, args.slice(1)), own, next);
      return result === own ? undefined : result;
    }
    if (key === "is/2" && this.#isNumeric(second)) return this.#compute(first, resolve(second), next);
    if (COMPARISONS.has(nameOf(goal)) && args.length === 2 && this.#isNumeric(goal))
      return this.#compare(resolve(goal) as Callable, next);
    return this.#run(goal, next);
  }

  #branch(
    test: Term,
    then: Term,
    otherwise: Term,
    barrier: Barrier,
    next: Continuation,
  ): Barrier | undefined {
    const [inTest, taken] = [{}, {}];
    const result = this.#solve(test, inTest, () => {
      this.#commit();
      return this.#solve(then, barrier, next) ?? taken;
    });
    if (result === undefined || result === inTest) return this.#solve(otherwise, barrier, next);
    return result === taken ? undefined : result;
  }

  #call(goal: Callable, next: Continuation): Barrier | undefined {
    this.#stopAfterAnswer();
    const hasSymbol = someSubterm(goal, (part) => isVar(part) && this.#condition.symbol(part) !== undefined);
    const isFixed = !hasSymbol && this.#original.isClosed(goal);
    return isFixed ? this.#run(goal, next) : this.#open(goal, next);
  }

  #open(goal: Callable, next: Continuation): Barrier | undefined {
    if (!this.#original.isStatic(indicator(goal))) throw GIVE_UP;
    const clauses = this.#original.theory.candidates(goal);
    if (clauses.length > MOST_FACTS && this.#original.isLookUp(goal)) return this.#run(goal, next);
    const barrier = {};
    for (const { head, body } of clauses) {
      if (!unifiable(head, goal)) continue;
      const { arg0: ownHead, arg1: ownBody } = copyTerm(compound(":-", [head, body])) as Compound;
      const result = this.#unify(ownHead, goal, () => this.#solve(ownBody, barrier, next));
      if (result) return result === barrier ? undefined : result;
    }
    return undefined;
  }

  /** Where unification would bind a symbolic variable, it is a test of that variable's value. */
  #unify(left: Term, right: Term, next: Continuation, mayBind = true): Barrier | undefined {
    const [trail, mark] = [this.#trail, this.#trail.length];
    if (!unify(left, right, trail)) return undefined;
    const equations: Callable[] = [];
    let isPossible = true;
    for (const bound of trail.slice(mark)) {
      const kind = this.#condition.symbol(bound)?.kind;
      const value = deref(bound);
      const isFree = isVar(value) && !this.#condition.symbol(value);
      if (kind === undefined || isFree) isPossible &&= mayBind;
      if (kind === undefined) continue;
      bound.ref = undefined;
      if (isFree) unify(value, bound, trail);
      else if (kind === this.#kindOf(value)) equations.push(struct("==", bound, value));
      else isPossible = false;
    }
    const from = (index: number): Barrier | undefined =>
      index === equations.length ? next() : this.#test(equations[index], () => from(index + 1));
    const result = isPossible ? from(0) : undefined;
    undo(trail, mark);
    return result;
  }

  #compute(target: Term, expression: Term, next: Continuation): Barrier | undefined {
    const result = this.#condition.resultOf(expression, typeOfValue(expression, this.#condition, this.#path));
    const literal = struct("is", result, expression);
    this.#keepIfItMayRaise([expression], literal);
    const symbol = this.#condition.symbol(result);
    if (symbol && !this.#supposing) {
      const answer = this.#evaluate(struct("is", variable(), expression)) as Callable;
      symbol.value = deref(argumentsOf(answer)[0]);
    }
    return this.#passing(literal, () => this.#unify(target, result, next));
  }

  #compare(goal: Callable, next: Continuation): Barrier | undefined {
    this.#keepIfItMayRaise(argumentsOf(goal), goal);
    return this.#test(goal, next);
  }

  /** Arithmetic that could raise an error stays in the rule, even if its branch fails. */
  #keepIfItMayRaise(expressions: readonly Term[], literal: Callable): void {
    if (expressions.every((expression) => typeOfValue(expression, this.#condition, this.#path))) return;
    // After the answer, the error would come too soon.
    this.#stopAfterAnswer();
    const holds = this.#supposing || nameOf(literal) === "is" || this.#evaluate(literal) !== undefined;
    this.#commit(holds ? literal : struct("\\+", literal));
  }

  #test(test: Callable, next: Continuation): Barrier | undefined {
    const isEquation = nameOf(test) === "==";
    const holds = (): boolean => {
      if (!isEquation) return this.#evaluate(test) !== undefined;
      const [left, right] = argumentsOf(this.#condition.concrete(test));
      return identical(left, right);
    };
    if (this.#supposing || holds()) return this.#passing(test, next);
    if (this.#answer !== undefined || !this.#failsAnyway(() => this.#passing(test, next)))
      this.#commit(isEquation ? compound("\\==", argumentsOf(test)) : struct("\\+", test));
    return undefined;
  }

  #failsAnyway(branch: Continuation): boolean {
    const [path, depth, mark] = [this.#path, this.#depth, this.#trail.length];
    this.#supposing = true;
    try {
      branch();
      return true;
    } catch (signal) {
      if (signal !== GIVE_UP) throw signal;
      return false;
    } finally {
      [this.#path, this.#depth, this.#supposing] = [path, depth, false];
      undo(this.#trail, mark);
    }
  }

  /** Hands a goal to the prover. The rule then holds only for the values that the example has in that goal. */
  #run(goal: Callable, next: Continuation): Barrier | undefined {
    this.#stopAfterAnswer();
    if (isCyclic(goal)) throw GIVE_UP;
    for (const symbol of termVariables(goal).filter((each) => this.#condition.symbol(each)))
      this.#commit(struct("==", symbol, this.#condition.concrete(symbol)));
    const concrete = this.#condition.concrete(goal);
    if (!this.#original.isClosed(concrete)) throw GIVE_UP;
    let result: Barrier | undefined;
    const run = this.#runner.run(this.#original.theory, concrete, {
      answers: Infinity,
      steps: this.#limit,
      until: (answer) => {
        // The next answer is an alternative that is still open.
        this.#stopAfterAnswer();
        result = this.#unify(answer, concrete, () => this.#solve("true", {}, next));
        return result !== undefined;
      },
    });
    if (run.error) throw GIVE_UP;
    return result;
  }

  /** The answer of a test or an `is` for the example's values, or undefined if it fails. */
  #evaluate(goal: Callable): Term | undefined {
    return this.#evaluated.getOrInsertComputed(this.#condition.keyOf(goal), () => {
      const run = this.#runner.run(this.#original.theory, this.#condition.concrete(goal));
      if (run.error) throw GIVE_UP;
      return run.solutions[0]?.goal;
    });
  }

  #passing(literal: Term, next: Continuation): Barrier | undefined {
    const before = this.#path;
    this.#path = { literal, before };
    const result = next();
    this.#path = before;
    return result;
  }

  /** The rest of the search depends on this branch having come so far, and on `literal`. */
  #commit(literal?: Term): void {
    if (this.#supposing) throw GIVE_UP;
    this.#condition.require(literal === undefined ? this.#path : { literal, before: this.#path });
    if (this.#condition.size > MOST_LITERALS) throw GIVE_UP;
  }

  /** An alternative that gets past its head and its tests is one that every Prolog keeps a choice point for. */
  #stopAfterAnswer(): void {
    if (this.#answer === undefined) return;
    this.#commit();
    throw MORE_TO_TRY;
  }

  #kindOf(term: Term): string | undefined {
    return (
      this.#condition.symbol(term)?.kind ?? (isNumber(term) ? "number" : isAtom(term) ? "atom" : undefined)
    );
  }

  #isNumeric(term: Term): boolean {
    return !isCyclic(term) && termVariables(term).every((each) => this.#kindOf(each) === "number");
  }
}
