import {
  argumentsOf,
  type Callable,
  type Compound,
  conjunction,
  copyTerm,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  resolve,
  type Substitution,
  struct,
  type Term,
  type Trail,
  termVariables,
  undo,
  unifiable,
  unify,
  type Var,
} from "@ebl/logic";
import { childGoals } from "../child-goals.ts";
import type { Proof } from "../proof.ts";
import type { Clause } from "../types.ts";
import { asCalled, givenBy, readable } from "./as-called.ts";
import { calledBy, isAggregate, negated, unwrapped } from "./goals.ts";
import type { Inquiry, State } from "./inquiry.ts";
import { placeOf, placeText } from "./report.ts";
import { negationStep, type Opened, openedTo, type Site, type Step } from "./step.ts";

/** A clause that commits, and the conditions before its cut. */
interface Guarded {
  readonly clause: Clause;
  readonly guard: Term;
}

/** The first `count` of a predicate's guarded clauses come before a given clause. */
interface Earlier {
  readonly guarded: readonly Guarded[];
  readonly count: number;
}

/** The `If -> Then` of an if-then-else. */
function conditional(goal: Term): readonly Term[] {
  const term = deref(goal);
  const arrow = hasFunctor(term, ";", 2) ? deref(term.arg0) : term;
  return isCompound(arrow) ? argumentsOf(arrow) : [];
}

/** The goals of the clause that a control step's children prove, if the clause spells them out. */
function sourcesWithin({ kind, goal }: Proof, source: Term | undefined): Term[] {
  const called = deref(goal);
  if (source === undefined || !isCompound(source) || !hasFunctor(called, source.name, source.arity))
    return [];
  if (kind === "then") return conditional(source).flatMap(childGoals);
  if (kind === "right" || kind === "else") return childGoals(source.arg1);
  if (kind === "solution" || source.name === ",") return childGoals(source);
  return kind === "left" || source.arity === 1 ? childGoals(source.arg0) : [];
}

/** Turns proofs into steps. Control constructs leave no step of their own, only what they ran. */
export class ProofSteps {
  private readonly earlier = new Map<Clause, Earlier>();
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
  }

  /** The steps for one conjunct of a clause. */
  of(proof: Proof, site: Site): Step[] {
    return this.ofAll([proof], [site.source], site.state, new Set(site.bound));
  }

  /** One step for a whole goal, however many it takes to prove it. */
  whole(proof: Proof, site: Site): Step {
    return this.joined(this.of(proof, site), proof.goal, site);
  }

  /** The step for a goal that has no proof. A mere test is a detail; a fact or a rule may well be the reason. */
  private negation(goal: Term, state: State, source: Term | undefined): Step {
    const { inquiry } = this;
    const isTest = (part: Term): boolean =>
      inquiry.predicateOf(part)?.kind === "builtin" || inquiry.isUtility(part);
    return { ...negationStep(goal, state, source), detail: childGoals(goal).every(isTest) };
  }

  private joined(steps: Step[], goal: Term, { state, source }: Site): Step {
    if (steps.length === 1) return steps[0];
    const detail = steps.every((step) => step.detail);
    return {
      kind: "conjunction",
      goal,
      state,
      source,
      detail,
      open: steps.length ? () => openedTo(steps) : undefined,
    };
  }

  private ofAll(
    proofs: readonly Proof[],
    sources: (Term | undefined)[],
    state: State,
    bound: Set<Var>,
  ): Step[] {
    const steps: Step[] = [];
    const pending: { proof: Proof; source: Term | undefined }[] = [];
    const plan = (next: readonly Proof[], written: (Term | undefined)[]): void => {
      for (let index = next.length - 1; index >= 0; index--) {
        pending.push({
          proof: next[index],
          source: written.length === next.length ? written[index] : undefined,
        });
      }
    };
    const meet = (source: Term | undefined): void => {
      if (source !== undefined) for (const variable of termVariables(source)) bound.add(variable);
    };
    plan(proofs, sources);
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const { proof, source } = next;
      const goal = deref(proof.goal);
      if (proof.kind === "negation") {
        const inner = source === undefined ? undefined : negated(source);
        steps.push({ ...this.negation(negated(goal) ?? goal, state, inner), proof });
      } else if (["clause", "builtin", "library", "aggregate", "recovery"].includes(proof.kind)) {
        if (goal !== "!" && goal !== "true") steps.push(this.step(proof, { state, source, bound }));
        meet(source);
      } else {
        if (proof.kind === "else") {
          const written = source === undefined ? undefined : conditional(source)[0];
          steps.push(
            this.negation(asCalled(conditional(goal)[0], { state, source: written, bound }), state, written),
          );
        }
        const within = sourcesWithin(proof, source);
        if (within.length !== proof.children.length) meet(source);
        plan(proof.children, within);
      }
    }
    return steps;
  }

  private step(proof: Proof, site: Site): Step {
    const { state, source } = site;
    const goal = deref(proof.goal);
    if (proof.clause !== undefined && isCallable(goal))
      return this.clauseStep(proof, proof.clause, goal, site);
    if (proof.kind === "recovery") return this.recovery(proof, site);
    if (proof.kind !== "aggregate" && proof.children.length === 0) {
      return { kind: "builtin", goal: readable(goal, site), state, source, proof, detail: true };
    }
    const bound = new Set(site.bound);
    if (proof.kind === "aggregate") {
      const open = (most: number): Opened => this.solutions(proof, { state, source, bound }, most);
      return { kind: "aggregate", goal, state, source, proof, open };
    }
    const open = (): Opened => openedTo(this.ofAll(proof.children, [], state, bound));
    return { kind: "builtin", goal, state, source, proof, open };
  }

  private recovery(proof: Proof, { state, source, bound }: Site): Step {
    const goal = deref(proof.goal) as Compound;
    const written = source !== undefined && hasFunctor(source, "catch", 3) ? source : undefined;
    const given = new Set([...bound, ...termVariables(written?.arg1 ?? [])]);
    const steps = this.ofAll(proof.children, written ? childGoals(written.arg2) : [], state, given);
    return {
      kind: "builtin",
      goal: struct("catch", asCalled(goal.arg0, { state, source: written?.arg0, bound }), goal.arg1, "..."),
      state,
      proof,
      note: "its goal threw this exception",
      open: steps.length > 0 ? () => openedTo(steps) : undefined,
    };
  }

  private clauseStep(proof: Proof, clause: Clause, goal: Callable, { state, source, bound }: Site): Step {
    const kind = clause.body === "true" ? "fact" : "rule";
    const { guarded, count } = this.guardedBefore(clause, goal);
    if (kind === "fact" && count === 0) return { kind, goal, state, source, proof, clause, detail: true };
    const call = asCalled(goal, { state, source, bound });
    const open = (): Opened => {
      const passedOver = guarded.slice(0, count).flatMap((earlier) => this.passedOver(earlier, call, state));
      const given = givenBy(call, clause.head);
      return openedTo(passedOver.concat(this.ofAll(proof.children, childGoals(clause.body), state, given)));
    };
    const detail = this.inquiry.isUtility(goal);
    return {
      kind,
      goal,
      state,
      source,
      proof,
      clause,
      open,
      detail,
      opens: detail && !this.inquiry.isFormula(goal) ? "on request" : undefined,
    };
  }

  private solutions(proof: Proof, { state, source, bound }: Site, most: number): Opened {
    const goal = deref(proof.goal);
    const inside = (term: Term | undefined): Term | undefined => {
      if (term === undefined) return undefined;
      if (hasFunctor(term, "forall", 2)) return struct(",", term.arg0, term.arg1);
      return isAggregate(term) ? calledBy(term) : undefined;
    };
    const written = inside(source);
    if (proof.children.length === 0) {
      const unproved = hasFunctor(goal, "forall", 2) ? goal.arg0 : calledBy(goal);
      return openedTo(unproved === undefined ? [] : [this.negation(unproved, state, written)]);
    }
    const sources = written === undefined ? [] : childGoals(written);
    // These find the solutions for every value of their free variables, and then answer with one group.
    const group = hasFunctor(goal, "bagof", 3) || hasFunctor(goal, "setof", 3) ? calledBy(goal) : undefined;
    const counted = proof.children.filter((each) => !group || unifiable(group, unwrapped(each.goal)));
    const made = counted.slice(0, most).map((solution) => {
      const steps = this.ofAll(solution.children, sources, state, new Set(bound));
      return this.joined(steps, solution.goal, { state, source: written, bound });
    });
    return { ...openedTo(made), unmade: counted.length - made.length };
  }

  private guardedBefore(clause: Clause, goal: Callable): Earlier {
    const predicate = this.inquiry.predicateOf(goal);
    if (predicate?.hasRules && clause.origin !== "asserted" && !this.earlier.has(clause)) {
      const guarded: Guarded[] = [];
      for (const other of this.inquiry.theory.clauses(predicate.name, predicate.arity)) {
        this.earlier.set(other, { guarded, count: guarded.length });
        const goals = childGoals(other.body);
        const cut = goals.indexOf("!");
        if (cut > 0) guarded.push({ clause: other, guard: conjunction(goals.slice(0, cut)) });
      }
    }
    return this.earlier.get(clause) ?? { guarded: [], count: 0 };
  }

  /** A clause after a cut holds only because the guard before that cut failed, so that is one of its reasons. */
  private passedOver({ clause, guard }: Guarded, call: Term, state: State): Step[] {
    const trail: Trail = [];
    const renaming: Substitution = new Map();
    if (!unify(copyTerm(clause.head, renaming), call, trail)) return [];
    const instance = resolve(copyTerm(guard, renaming));
    undo(trail);
    if (this.inquiry.spent || this.inquiry.probe(state, instance) !== "fails") return [];
    const place = placeOf(clause);
    const note = `so the earlier clause${place ? ` at ${placeText(place)}` : ""} does not apply`;
    return [{ ...this.negation(instance, state, guard), note }];
  }
}
