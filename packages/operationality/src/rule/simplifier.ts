import {
  argsOf,
  type Callable,
  type Compound,
  compound,
  conjunction,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  list,
  type Term,
  termVariables,
} from "@ebl/logic";
import { conjuncts } from "@ebl/prover";
import { INSTANTIATION_TESTS, TEST } from "../builtins.ts";
import { calledBy, DEEPEST, hasCut, hasUnknownGoal, isConnective, isIfThen, splitAtCut } from "../control.ts";
import { type Definition, EFFECTS, type Program, Reach } from "../program.ts";
import { binary, negation, unary } from "../terms.ts";
import { decide, evaluate, foldArithmetic } from "./decide.ts";
import type { Alternative, Opener } from "./opening.ts";
import { isKnownGround, type Store, unknownsIn } from "./store.ts";
import { type Branch, joinBranches, negate, spineOf } from "./tidy.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/** Where a goal stands. */
export interface Place {
  /** Repeats among its answers matter, as under an aggregate. */
  readonly counted: boolean;
  /** The room for opening it was set aside with that of an enclosing goal. */
  readonly isPaidFor: boolean;
  /** 0 in the rule's own conjunction. */
  readonly depth: number;
}

const inside = (place: Place, counted = place.counted): Place => ({
  ...place,
  counted,
  depth: place.depth + 1,
});

/**
 * Rewrites goals into simpler ones with the same answers in the same order, and opens those that the opener
 * allows. Each method adds its literals to `out`, and returns false if the goal is certain to fail.
 */
export class Simplifier {
  /** Goals on the boundary, which are never opened. */
  readonly standing = new Set<Term>();

  constructor(
    private readonly program: Program,
    private readonly store: Store,
    private readonly opener: Opener | undefined,
    /** Receives why a predicate that is not operational, or a test of instantiation, was left whole. */
    private readonly refusals: Map<Definition, string>,
  ) {}

  add(term: Term, out: Term[], place: Place, isStanding = false): boolean {
    const goal = deref(term);
    if (goal === "true") return true;
    if (goal === "fail" || goal === "false") return false;
    const definition = this.program.definitionOf(goal);
    if (!isCallable(goal) || place.depth > DEEPEST) return this.keep(goal, definition, out);
    if (definition.isBuiltIn && isCompound(goal)) return this.builtIn(goal, definition, out, place);
    const { opener } = this;
    if (opener && !isStanding && !this.standing.has(goal) && !opener.isOperational(goal, definition)) {
      const refusal = opener.refusal(goal, definition, place.isPaidFor && opener.isCounted(goal, definition));
      if (refusal === undefined) {
        const alternatives = opener.alternatives(this.store, goal, definition);
        return this.choice(goal, alternatives, out, { ...inside(place), isPaidFor: true });
      }
      this.refusals.set(definition, refusal);
    }
    return this.leaf(goal, definition, out, place);
  }

  keep(goal: Term, definition: Definition, out: Term[]): true {
    out.push(this.store.run(goal, definition.behaviour));
    return true;
  }

  private leaf(goal: Callable, definition: Definition, out: Term[], place: Place): boolean {
    const value = definition.isCase ? undefined : evaluate(this.program, this.store, goal, definition);
    return value === undefined ? this.keep(goal, definition, out) : this.add(value, out, place);
  }

  private builtIn(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    if (definition.declared?.kind === "host") return this.keep(goal, definition, out);
    if (goal.name === "call") return this.call(goal, definition, out, place);
    switch (definition.indicator) {
      case ",/2":
        return conjuncts(goal).every((part) => this.add(part, out, place));
      case "=/2":
        return this.store.unify(goal.arg0, goal.arg1, (left, right) => out.push(binary("=", left, right)));
      case ";/2":
      case "->/2":
      case "*->/2":
        return this.choice(goal, spineOf(goal).map(alternativeOf), out, inside(place));
      case "\\+/1":
      case "not/1":
        return this.negation(goal.arg0, out, place);
      case "\\=/2":
        return this.negation(binary("=", goal.arg0, goal.arg1), out, place);
      case "once/1":
        return this.once(unary("call", goal.arg0), out, place);
      case "ignore/1":
        return this.add(binary(";", binary("->", unary("call", goal.arg0), "true"), "true"), out, place);
      case "forall/2":
        return this.forall(goal, out, place);
      case "findall/3":
      case "aggregate_all/3":
        return this.aggregate(goal, definition, out, place);
      case "bagof/3":
      case "setof/3":
        return this.keep(this.grouping(goal, place), definition, out);
      default: {
        const simpler = decide(goal, definition);
        if (simpler !== undefined) return this.add(simpler, out, place);
        if (INSTANTIATION_TESTS.has(definition.indicator) && !isKnownGround(goal)) {
          this.refusals.set(definition, "only the case decides what is bound there");
        }
        return this.leaf(foldArithmetic(this.program.theory, goal), definition, out, place);
      }
    }
  }

  /** The literals of a goal to which its cuts are local. Undefined if it is certain to fail. */
  private body(goal: Term, place: Place): Term[] | undefined {
    const out: Term[] = [];
    if (this.add(hasCut(goal) ? unary("call", goal) : goal, out, place)) return out;
    return out.some((literal) => this.program.reachOf(literal) & EFFECTS) ? [...out, "fail"] : undefined;
  }

  private call(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    const called = calledBy(goal);
    const parts = hasUnknownGoal(called) || !isCallable(called) ? undefined : splitAtCut(called);
    if (parts === undefined) return this.keep(goal, definition, out);
    if (parts.condition !== undefined && !this.once(parts.condition, out, place)) return false;
    return this.add(parts.rest, out, inside(place));
  }

  private once(goal: Term, out: Term[], place: Place): boolean {
    const start = this.store.clock + 1;
    const isTest = !place.counted && isKnownGround(goal);
    const literals = this.body(goal, inside(place, false));
    if (literals === undefined) return false;
    const generator = literals.findIndex((literal) => !this.isDeterministic(literal));
    if (generator < 0 || isTest) {
      for (const literal of literals) out.push(literal);
      return true;
    }
    const committed = conjunction(literals.slice(generator));
    this.store.commit(unknownsIn(committed), start);
    for (const literal of literals.slice(0, generator)) out.push(literal);
    out.push(unary("once", hasFunctor(committed, "call", 1) ? committed.arg0 : committed));
    return true;
  }

  private isDeterministic(literal: Term): boolean {
    return this.program.definitionOf(deref(literal)).behaviour.deterministic;
  }

  private negation(goal: Term, out: Term[], place: Place): boolean {
    const { store } = this;
    const literals = store.scoped(unknownsIn(goal), () =>
      this.body(store.localize(goal), inside(place, false)),
    );
    if (literals === undefined) return true;
    if (literals.length === 0) return false;
    const [only] = literals;
    const isDouble = literals.length === 1 && hasFunctor(only, "\\+", 1);
    if (
      isDouble &&
      !place.counted &&
      unknownsIn(goal).every(({ isGround, isFresh }) => isGround || isFresh)
    ) {
      return this.addAgain(only.arg0, out);
    }
    for (const literal of negate(literals, place.depth === 0)) {
      const { name } = literal as Compound;
      this.keep(literal, this.program.definitionOf(name === "\\+" ? negation("true") : literal), out);
    }
    return true;
  }

  /** Adds a goal that is simplified already, and whose variables are either ground or its own. */
  private addAgain(goal: Term, out: Term[]): true {
    const literals = hasCut(goal) ? [unary("call", goal)] : conjuncts(goal);
    this.store.see(unknownsIn(goal), true, false);
    for (const literal of literals) out.push(literal);
    return true;
  }

  private forall(goal: Compound, out: Term[], place: Place): true {
    const { store } = this;
    const simpler = store.scoped(unknownsIn(goal), () => {
      const { arg0: condition, arg1: action } = store.localize(goal) as Compound;
      const generator = this.body(condition, inside(place));
      if (generator === undefined) return undefined;
      const test = store.scoped(unknownsIn(action), () =>
        this.body(store.localize(action), inside(place, false)),
      );
      return binary("forall", conjunction(generator), conjunction(test ?? ["fail"]));
    });
    if (simpler !== undefined) out.push(store.run(simpler, TEST));
    return true;
  }

  private aggregate(goal: Compound, definition: Definition, out: Term[], place: Place): boolean {
    const { store } = this;
    const inputs = list([goal.arg0, goal.arg1]);
    const simpler = store.scoped(unknownsIn(inputs), () => {
      const local = store.localize(binary("-", goal.arg0, goal.arg1)) as Compound;
      const literals = this.body(local.arg1, inside(place, true)) ?? ["fail"];
      return compound(goal.name, [local.arg0, conjunction(literals), goal.arg2]);
    });
    if (simpler.arg1 !== "fail") return this.keep(simpler, definition, out);
    return this.leaf(
      compound(goal.name, [store.localize(goal.arg0), "fail", goal.arg2]),
      definition,
      out,
      place,
    );
  }

  /** `bagof` and `setof` group by their free variables, so those must come out the same, in the same order. */
  private grouping(goal: Compound, place: Place): Term {
    const hidden = unknownsIn(goal.arg0);
    const quantified: Term[] = [];
    let inner = deref(goal.arg1);
    for (; hasFunctor(inner, "^", 2); inner = deref(inner.arg1)) quantified.push(inner.arg0);
    hidden.push(...quantified.flatMap(unknownsIn));
    const outer = unknownsIn(inner);
    const body = inner;
    if (hasUnknownGoal(body)) return goal;
    // A negation inside would rename its fresh variables, and so hide them.
    this.store.see(
      outer.filter((unknown) => unknown.isFresh),
      true,
      false,
    );
    const opened = conjunction(
      this.store.scoped(outer, () => this.body(body, inside(place, true))) ?? ["fail"],
    );
    const free = (term: Term) =>
      (termVariables(term) as Unknown[]).filter(
        (each) => outer.includes(each) && !hidden.includes(each) && !each.isGround,
      );
    const [before, after] = [free(body), free(opened)];
    if (before.length !== after.length || before.some((each, index) => each !== after[index])) return goal;
    const added = termVariables(opened).filter((each) => !outer.includes(each as Unknown));
    const generator = [...quantified, ...added].reduceRight((rest, each) => binary("^", each, rest), opened);
    return compound(goal.name, argsOf(goal).with(1, generator));
  }

  private choice(goal: Term, alternatives: readonly Alternative[], out: Term[], place: Place): boolean {
    if (isConnective(goal) && hasCut(goal)) return this.keep(goal, this.program.definitionOf(goal), out);
    if (alternatives.length === 1) {
      const { condition, arrow, body } = alternatives[0]();
      const test = condition === undefined ? "true" : unary(arrow === "->" ? "once" : "call", condition);
      return this.add(test, out, place) && this.add(body, out, place);
    }
    const outer = [...new Set(unknownsIn(goal))];
    const branches: Branch[] = [];
    let grounded = outer;
    for (const alternative of alternatives) {
      const branch = this.store.scoped(outer, () => {
        const made = this.branch(alternative, outer, place);
        if (made !== undefined && made.body[0] !== "fail")
          grounded = grounded.filter(({ isGround }) => isGround);
        return made;
      });
      if (branch === undefined) continue;
      const isLast = branch.condition?.length === 0;
      branches.push(isLast ? { ...branch, condition: undefined } : branch);
      if (isLast) break;
    }
    while (branches.at(-1)?.body[0] === "fail") branches.pop();
    if (branches.length === 0) return false;
    const literals = joinBranches(branches);
    const whole = conjunction(literals);
    this.store.see(unknownsIn(whole), (this.program.reachOf(whole) & Reach.IMPURE) !== 0, false);
    for (const unknown of grounded) if (!unknown.isFresh) this.store.ground(unknown);
    for (const literal of literals) out.push(literal);
    return true;
  }

  private branch(alternative: Alternative, outer: readonly Unknown[], place: Place): Branch | undefined {
    const { condition, arrow, body } = alternative();
    if (condition === undefined) {
      const literals = this.body(body, place);
      return literals && { condition, arrow, body: literals };
    }
    const outputs = outer.filter(({ isFresh }) => isFresh);
    const start = this.store.clock + 1;
    const tests = this.body(condition, inside(place, place.counted && arrow === "*->"));
    if (tests === undefined) return undefined;
    this.store.commit(unknownsIn(conjunction(tests)), start);
    // Binding an output that the condition does not read is no part of the condition.
    const occurrences = unknownsIn(conjunction(tests));
    const isResult = (test: Term): boolean => {
      const left = hasFunctor(test, "=", 2) ? deref(test.arg0) : 0;
      return (
        isUnknown(left) &&
        outputs.includes(left) &&
        occurrences.indexOf(left) === occurrences.lastIndexOf(left)
      );
    };
    const literals = this.body(body, place);
    return {
      condition: tests.filter((test) => !isResult(test)),
      arrow,
      body: literals === undefined ? ["fail"] : [...tests.filter(isResult), ...literals],
    };
  }
}

function alternativeOf(operand: Term): Alternative {
  if (!isIfThen(operand)) return () => ({ condition: undefined, arrow: "->", body: operand });
  return () => ({ condition: operand.arg0, arrow: operand.name, body: operand.arg1 });
}
