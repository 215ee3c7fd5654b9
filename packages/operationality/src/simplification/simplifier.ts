import {
  argsOf,
  type Callable,
  type Compound,
  conjunction,
  deref,
  hasFunctor,
  isAtomic,
  isCallable,
  isCompound,
  type Term,
} from "@ebl/logic";
import { type Clause, childGoals } from "@ebl/prover";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { ClosedPredicates } from "../program/closed.ts";
import { calledBy, DEEPEST, hasCut, hasUnknownGoal, isPlainPhrase, splitAtCut } from "../program/control.ts";
import { type AnalysedProgram, type Definition, OBSERVABLE } from "../program/program.ts";
import { behaviourOf, run } from "../symbolic/run.ts";
import { isKnownGround, type Store, variablesIn } from "../symbolic/store.ts";
import { isSettled, isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { binary, unary } from "../terms.ts";
import { simplerAggregate, simplerForall, simplerGrouping } from "./aggregates.ts";
import { foldArithmetic } from "./arithmetic.ts";
import { negate } from "./branches.ts";
import { addChoice, alternativesIn } from "./choices.ts";
import { decide, evaluate } from "./decide.ts";
import { type Implications, LOOK_BACK } from "./implied.ts";
import { givesInteger } from "./integers.ts";
import type { Opener } from "./opening.ts";
import { inside, type Place, type Rewriter } from "./place.ts";
import { withoutIdleOnce } from "./prune.ts";

/** Tests whose outcome can turn on whether an argument is bound yet. `ground/1` is left out: it is mostly a guard. */
const INSTANTIATION_TESTS = new Set(["var/1", "nonvar/1", "==/2", "\\==/2"]);

/** What simplifying a rule finds out about it. */
export interface Findings {
  /** Why a predicate that is not operational, or a test of instantiation, was left whole. */
  readonly refusals: Map<Definition, string>;
  readonly closed: ClosedPredicates;
  /** The origins of the literals that stand for a later one too. */
  readonly reused: Set<ExplanationNode>;
}

/**
 * Rewrites goals into simpler ones with the same answers in the same order, and opens those that the opener
 * allows. Each method adds its literals to `out`, and returns false if the goal is certain to fail.
 */
export class Simplifier implements Rewriter {
  /** The outputs of each `once` whose inputs are ground, where repeated answers would not matter. */
  readonly onceOutputs = new Map<Term, readonly SymbolicVar[]>();
  /** The literals that are known to have at most one answer. */
  private readonly deterministic = new Set<Term>();
  readonly program: AnalysedProgram;
  readonly store: Store;
  private readonly implications: Implications;
  private readonly opener: Opener | undefined;
  private readonly findings: Findings;
  private readonly mayThrow: boolean;

  constructor(
    root: Definition,
    store: Store,
    implications: Implications,
    opener: Opener | undefined,
    findings: Findings,
  ) {
    this.program = root.program;
    this.mayThrow = root.mayThrow;
    this.store = store;
    this.implications = implications;
    this.opener = opener;
    this.findings = findings;
  }

  add(term: Term, out: Term[], place: Place): boolean {
    const goal = deref(term);
    if (goal === "true") return true;
    if (goal === "fail" || goal === "false") return false;
    const definition = this.program.definitionOf(goal);
    if (!isCallable(goal) || place.depth > DEEPEST) return this.keep(goal, definition, out);
    if (definition.isBuiltIn) return this.addBuiltIn(goal, definition, out, place);
    const { opener } = this;
    if (opener?.isToOpen(goal, definition)) {
      const refusal = opener.refusal(goal, definition, place.hasRoomReserved);
      if (refusal === undefined) {
        this.findings.closed.add(definition);
        const alternatives = opener.alternatives(this.store, goal, definition);
        return addChoice(this, goal, alternatives, out, inside(place, place.counted, true));
      }
      this.findings.refusals.set(definition, refusal);
    }
    return this.addLeaf(goal, definition, out, place);
  }

  /** Adds a goal as it is. */
  keep(goal: Term, definition: Definition, out: Term[]): true {
    out.push(run(this.store, goal, definition.behaviour));
    this.noteThrow(goal);
    return true;
  }

  /** A binding that moved to the left of a goal could skip the answer on which it throws. */
  private noteThrow(goal: Term): void {
    if (this.mayThrow && this.program.mayThrow(goal)) this.store.freezeAll();
  }

  /** Adds a goal that is not to be opened, unless it can be run now, or an earlier literal implies it. */
  addLeaf(literal: Callable, definition: Definition, out: Term[], place: Place, clause?: Clause): boolean {
    const { program, store } = this;
    const variables = variablesIn(literal);
    const value = definition.isCase ? undefined : evaluate(program, store, literal, definition, variables);
    const { closed } = this.findings;
    if (value !== undefined) {
      if (place.depth > 0) for (const each of program.closureOf([literal])) closed.add(each);
      return this.add(value, out, place);
    }
    const behaviour = behaviourOf(literal, definition);
    const call = {
      literal,
      definition,
      behaviour,
      variables,
      clause,
      body: out,
      index: out.length,
      mode: undefined,
    };
    if (this.implications.isImplied(call, place)) {
      if (place.depth > 0 && behaviour.deterministic) closed.addClosure(definition);
      return true;
    }
    out.push(run(store, literal, behaviour, variables));
    this.noteThrow(literal);
    if (behaviour.deterministic && !definition.behaviour.deterministic) this.deterministic.add(literal);
    return true;
  }

  addBuiltIn(goal: Callable, definition: Definition, out: Term[], place: Place): boolean {
    if (
      definition.declared?.kind === "host" ||
      !isCompound(goal) ||
      (place.depth === 0 && this.isForTheCase(goal))
    )
      return this.addLeaf(goal, definition, out, place);
    if (definition.takesGoals) return this.addControl(goal, definition, out, place);
    if (hasFunctor(goal, "=", 2)) {
      return this.store.unify(goal.arg0, goal.arg1, (left, right) => out.push(binary("=", left, right)));
    }
    if (hasFunctor(goal, "\\=", 2)) return this.addNegation(binary("=", goal.arg0, goal.arg1), out, place);
    if (definition.isArithmetic) return this.addArithmetic(goal, definition, out, place);
    const simpler = decide(goal, definition);
    if (simpler !== undefined) return this.add(simpler, out, place);
    if (
      INSTANTIATION_TESTS.has(definition.indicator) &&
      variablesIn(goal).some((each) => !each.isGround && !each.isOutput)
    ) {
      this.findings.refusals.set(definition, "only the case decides what is bound there");
    }
    return this.addLeaf(goal, definition, out, place);
  }

  /** Whether this is one of the commonest tests, which only the case can decide and which has nothing to open. */
  private isForTheCase({ name, arity, arg0, arg1 }: Compound): boolean {
    if (name !== "\\+" && name !== "\\=") return false;
    const first = deref(arg0);
    const isGiven = (term: Term): boolean => isSymbolic(term) && !term.isFresh;
    if (arity === 2)
      return isGiven(first) && first !== deref(arg1) && (isGiven(deref(arg1)) || isAtomic(deref(arg1)));
    const definition = this.program.definitionOf(first);
    return definition.isCase && !this.opener?.isToOpen(first as Callable, definition);
  }

  private addArithmetic(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    let folded = foldArithmetic(this.program.theory, goal);
    if (folded.name === "is" && this.findIntegers(deref(folded.arg1), out))
      folded = foldArithmetic(this.program.theory, folded);
    if (folded.name !== "is") return this.addLeaf(folded, definition, out, place);
    const source = deref(folded.arg1);
    if (isSymbolic(source) && source.formula !== undefined)
      return this.add(binary("=", folded.arg0, source), out, place);
    const holds = this.addLeaf(folded, definition, out, place);
    const result = deref(folded.arg0);
    if (isSymbolic(result)) result.formula ??= source;
    return holds;
  }

  /** Adding 0 changes -0.0, so it is worth knowing which operands of such a sum are integers. Says whether any is. */
  private findIntegers(sum: Term, out: readonly Term[]): boolean {
    if (!hasFunctor(sum, "+", 2) || !argsOf(sum).map(deref).includes(0)) return false;
    const operands = variablesIn(sum).flatMap((each) => (each.formula ? variablesIn(each.formula) : each));
    const opened = new Set<Definition>();
    const integers = operands.filter(
      (each) =>
        !each.formula && out.slice(-LOOK_BACK).some((goal) => givesInteger(this.program, goal, each, opened)),
    );
    for (const each of integers) each.formula = unary("truncate", each);
    for (const each of integers.length > 0 ? opened : []) this.findings.closed.add(each);
    return integers.length > 0;
  }

  private addControl(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    if (goal.name === "call" || isPlainPhrase(goal)) return this.addCall(goal, definition, out, place);
    switch (definition.indicator) {
      case ",/2":
        return childGoals(goal).every((part) => this.add(part, out, place));
      case ";/2":
      case "->/2":
      case "*->/2":
        return addChoice(this, goal, alternativesIn(goal), out, inside(place));
      case "\\+/1":
      case "not/1":
        return this.addNegation(goal.arg0, out, place);
      case "once/1":
        return this.addOnce(goal.arg0, out, place);
      case "ignore/1":
        return this.add(binary(";", binary("->", goal.arg0, "true"), "true"), out, place);
      case "forall/2": {
        const simpler = simplerForall(this, goal, place);
        return simpler === undefined || this.addLeaf(simpler, definition, out, place);
      }
      case "findall/3":
      case "aggregate_all/3":
        return this.addLeaf(simplerAggregate(this, goal, place), definition, out, place);
      case "bagof/3":
      case "setof/3":
        return this.keep(simplerGrouping(this, goal, place), definition, out);
      default:
        return this.addLeaf(goal, definition, out, place);
    }
  }

  /** The literals of a goal to which its cuts are local. Undefined if it is certain to fail. */
  body(goal: Term, place: Place): Term[] | undefined {
    const out: Term[] = [];
    if (this.add(hasCut(goal) ? unary("call", goal) : goal, out, place)) return out;
    return out.some((literal) => this.program.effectsOf(literal) & OBSERVABLE) ? [...out, "fail"] : undefined;
  }

  private addCall(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    const called = calledBy(goal, this.program.theory);
    const parts = hasUnknownGoal(called) || !isCallable(called) ? undefined : splitAtCut(called);
    if (parts === undefined) return this.keep(goal, definition, out);
    // What a closure comes to was no part of any estimate.
    const within = inside(place, place.counted, place.hasRoomReserved && goal.arity === 1);
    if (parts.condition !== undefined && !this.addOnce(parts.condition, out, within)) return false;
    return this.add(parts.rest, out, within);
  }

  private addOnce(goal: Term, out: Term[], place: Place): boolean {
    const start = this.store.clock + 1;
    const isClosed = !place.counted && variablesIn(goal).every(isSettled);
    const isTest = !place.counted && isKnownGround(goal) && !(this.mayThrow && this.program.mayThrow(goal));
    const literals = this.body(goal, inside(place, false));
    if (literals === undefined) return false;
    const generator = isTest ? -1 : literals.findIndex((literal) => !this.isDeterministic(literal));
    for (const literal of generator < 0 ? literals : literals.slice(0, generator)) {
      if (!isTest) this.findings.closed.addClosure(this.program.definitionOf(literal));
      out.push(literal);
    }
    if (generator < 0) return true;
    const committed = conjunction(literals.slice(generator));
    this.store.commit(variablesIn(committed), start);
    const once = unary("once", hasFunctor(committed, "call", 1) ? committed.arg0 : committed);
    out.push(once);
    if (isClosed && (this.program.effectsOf(once) & OBSERVABLE) === 0) {
      this.onceOutputs.set(
        once,
        variablesIn(once).filter(({ seenAt }) => seenAt >= start),
      );
    }
    return true;
  }

  private isDeterministic(literal: Term): boolean {
    return this.deterministic.has(literal) || this.program.definitionOf(literal).behaviour.deterministic;
  }

  private addNegation(goal: Term, out: Term[], place: Place): boolean {
    let literals: Term[] | undefined;
    this.store.enclosed(goal, (local) => {
      literals = this.body(local, inside(place, false));
      return literals && conjunction(literals);
    });
    if (literals === undefined) return true;
    const [only, ...others] = literals;
    if (only === undefined) return false;
    const isDouble =
      others.length === 0 &&
      hasFunctor(only, "\\+", 1) &&
      !place.counted &&
      !(this.mayThrow && this.program.mayThrow(only));
    if (isDouble && variablesIn(only).every(isSettled)) {
      return this.add(hasCut(only.arg0) ? unary("call", only.arg0) : only.arg0, out, inside(place));
    }
    const hasOnce = literals.some((literal) => this.onceOutputs.has(literal));
    const plain = hasOnce ? withoutIdleOnce(goal, literals, this.onceOutputs).flat() : literals;
    const negations = negate(plain, place.depth === 0);
    return negations.every((literal) =>
      this.addLeaf(literal, this.program.definitionOf(literal), out, place),
    );
  }
}
