import { type Compound, deref, hasFunctor, isCompound, struct, type Term, unifiable } from "@ebl/logic";
import { ifThenElse, negated } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { childGoals } from "../child-goals.ts";
import type { Proof } from "../proof.ts";
import type { Clause } from "../types.ts";
import { asAt, END } from "./as-at.ts";
import type { Guarded } from "./catalog.ts";
import { Unproved } from "./failures.ts";
import { calledBy, isAggregate, isGrouping, unwrapped } from "./goals.ts";
import type { Inquiry, State } from "./inquiry.ts";
import { leftOutOf } from "./left-out.ts";
import { NONE } from "./lists.ts";
import type { ReasonKind } from "./report.ts";
import { negationStep, type Opened, type Site, Step, stateAt } from "./step.ts";
import { Timeline } from "./timeline.ts";

/** For finding what an aggregate left out. */
const MOST_CALLS = { folded: 2000, full: 100_000 };

/** The goals of the clause that a control step's children prove, if the clause spells them out. */
function sourcesWithin({ kind, goal }: Proof, source: Term | undefined): readonly Term[] {
  if (source === undefined || !isCompound(source) || !hasFunctor(deref(goal), source.name, source.arity))
    return NONE;
  const parts = kind === "then" ? ifThenElse(source) : undefined;
  if (parts) return [...childGoals(parts.condition), ...childGoals(parts.consequent)];
  if (kind === "right" || kind === "else") return childGoals(source.arg1);
  if (source.name === ",") return childGoals(source);
  const isWrapper = source.arity === 1 || hasFunctor(source, "catch", 3);
  return kind === "left" || isWrapper ? childGoals(source.arg0) : NONE;
}

/** The goal whose solutions an aggregate has. */
function goalInside(goal: Term | undefined): Term | undefined {
  if (goal === undefined) return undefined;
  if (hasFunctor(goal, "forall", 2)) return struct(",", goal.arg0, goal.arg1);
  return isAggregate(goal) ? calledBy(goal) : undefined;
}

/** The first of the solutions that went into an aggregate's result, and how many there are in all. */
function countedBy({ goal, proof, end }: Step, most: number): { first: readonly Proof[]; count: number } {
  const group = isGrouping(goal) ? calledBy(asAt(end, goal)) : undefined;
  // Each solution has a whole proof of its own, so all of them together may be quadratic in a list that they walk.
  const { solutions } = proof as Proof;
  if (solutions !== undefined && group === undefined)
    return { first: solutions.first(most), count: solutions.count };
  const { children } = proof as Proof;
  const all = group ? children.filter((each) => unifiable(group, unwrapped(each.goal))) : children;
  return { first: all.length > most ? all.slice(0, most) : all, count: all.length };
}

/** Turns proofs into steps. Control constructs leave no step of their own, only what they ran. */
export class ProofSteps {
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
  }

  /** The steps for a goal that was run by itself, in a given state. */
  of(proof: Proof, called: Term, source: Term | undefined, within: Clause | undefined, state: State): Step[] {
    const { inquiry } = this;
    const writes = inquiry.writes && inquiry.may(CHANGES_STATE, called);
    const timeline = writes ? new Timeline(inquiry, called, state, proof) : undefined;
    const steps: Step[] = [];
    this.add(steps, proof, source, END, { within, state, timeline });
    return steps;
  }

  /** One step for a whole goal, however many it takes to prove it. */
  joined(steps: Step[], goal: Term, source: Term | undefined, site: Site): Step {
    if (steps.length === 1) return steps[0];
    const step = this.stepOf("conjunction", deref(goal), source, site);
    step.parts = steps;
    return step;
  }

  canOpen({ kind, proof, parts, entry }: Step): boolean {
    if (parts !== undefined) return parts.length > 0;
    if (kind === "rule" || kind === "aggregate") return true;
    if (kind !== "fact") return proof !== undefined && proof.children.length > 0;
    return entry.guardedBefore(proof?.clause as Clause) !== undefined;
  }

  /** The children of a step that is no aggregate. */
  childrenOf(step: Step): readonly Step[] {
    const { proof, parts, entry, end, site } = step;
    if (parts !== undefined || proof === undefined) return parts ?? NONE;
    const { clause, children } = proof;
    const steps: Step[] = [];
    if (clause === undefined) this.addAll(steps, children, NONE, end, site);
    else {
      const { catalog } = this.inquiry;
      const guarded = entry.guardedBefore(clause);
      if (guarded !== undefined) this.addPassedOver(steps, step, guarded);
      const sources = children.length === 0 ? NONE : catalog.bodyOf(clause).conjuncts;
      this.addAll(steps, children, sources, end, {
        within: clause,
        state: site.state,
        timeline: site.timeline,
      });
    }
    return steps;
  }

  /** The steps of each of an aggregate's first solutions. `joins` makes one step of each. */
  solutionsOf(step: Step, most: number, joins: boolean): Opened {
    const { source, site } = step;
    const written = goalInside(source);
    const sources = written === undefined ? NONE : this.inquiry.catalog.bodyOfGoal(written, true).conjuncts;
    const { first, count } = countedBy(step, most);
    const children: Step[] = [];
    for (const solution of first) {
      const steps: Step[] = joins ? [] : children;
      this.addAll(steps, solution.children, sources, END, site);
      if (joins) children.push(this.joined(steps, solution.goal, written, site));
    }
    return { children, unmade: count - first.length, aggregates: [step] };
  }

  /** The candidates that an aggregate left out or, if it had none at all, why that is. */
  leftOutBy(step: Step, isFull: boolean): readonly Step[] {
    const { inquiry } = this;
    const { goal, source, site, start, end } = step;
    const isForall = hasFunctor(goal, "forall", 2);
    const called = asAt(isGrouping(goal) ? end : start, goal) as Compound;
    const inner = isForall ? deref(called.arg0) : calledBy(called);
    if (inner === undefined) return NONE;
    const written =
      isForall && source !== undefined && isCompound(source) ? deref(source.arg0) : goalInside(source);
    const state = stateAt(site, step.proof as Proof);
    const whole = new Unproved(inquiry, inner, written, site.within, state, false);
    const steps = leftOutOf(inquiry, whole, isFull ? MOST_CALLS.full : MOST_CALLS.folded);
    return steps.length > 0 || countedBy(step, 0).count > 0
      ? steps
      : [negationStep(inquiry, inner, written, site.within, state)];
  }

  private stepOf(kind: ReasonKind, goal: Term, source: Term | undefined, site: Site): Step {
    return new Step(kind, goal, this.inquiry.catalog.entry(goal), source, site);
  }

  private addAll(
    steps: Step[],
    proofs: readonly Proof[],
    sources: readonly Term[],
    end: number,
    site: Site,
  ): void {
    const isWritten = sources.length === proofs.length;
    for (let index = 0; index < proofs.length; index++) {
      const next = index + 1 < proofs.length ? (proofs[index + 1].time as number) : end;
      this.add(steps, proofs[index], isWritten ? sources[index] : undefined, next, site);
    }
  }

  private add(steps: Step[], proof: Proof, source: Term | undefined, end: number, site: Site): void {
    const { kind, clause } = proof;
    const goal = deref(proof.goal);
    let step: Step;
    if (kind === "clause") step = this.stepOf(clause?.body === "true" ? "fact" : "rule", goal, source, site);
    else if (kind === "builtin" || kind === "library") {
      if (goal === "!" || goal === "true") return;
      step = this.stepOf("builtin", goal, source, site);
    } else if (kind === "aggregate") step = this.stepOf("aggregate", goal, source, site);
    else if (kind === "negation")
      step = negationStep(
        this.inquiry,
        negated(goal) ?? goal,
        source && negated(source),
        site.within,
        stateAt(site, proof),
      );
    else if (kind === "recovery") step = this.recovery(proof, source, end, site);
    else {
      if (kind === "else") {
        const test = asAt(proof.time as number, ifThenElse(goal)?.condition as Term);
        const written = source === undefined ? undefined : ifThenElse(source)?.condition;
        steps.push(negationStep(this.inquiry, test, written, site.within, stateAt(site, proof)));
      }
      this.addAll(steps, proof.children, sourcesWithin(proof, source), end, site);
      return;
    }
    step.proof = proof;
    step.end = end;
    steps.push(step);
  }

  private recovery(proof: Proof, source: Term | undefined, end: number, site: Site): Step {
    const goal = deref(proof.goal) as Compound;
    const written = source !== undefined && hasFunctor(source, "catch", 3) ? source : undefined;
    const shown = struct("catch", asAt(proof.time as number, goal.arg0), goal.arg1, "...");
    const step = this.stepOf("builtin", shown, written, site);
    const parts: Step[] = [];
    this.addAll(parts, proof.children, written ? childGoals(written.arg2) : NONE, end, site);
    step.parts = parts;
    step.note = "its goal threw this exception";
    return step;
  }

  /** A clause after a cut holds only because the guard before that cut failed, so that is one of its reasons. */
  private addPassedOver(steps: Step[], step: Step, guarded: readonly Guarded[]): void {
    const { inquiry } = this;
    const call = asAt(step.start, step.goal);
    const state = stateAt(step.site, step.proof as Proof, true);
    // Elsewhere the guard must have failed, or its cut would have kept this clause from being tried.
    const isSure = !inquiry.writes && !(inquiry.effects & Effect.TABLED);
    for (const { clause, body, guard, note } of guarded) {
      const values = inquiry.workspace.enter(body, call);
      if (values === undefined) continue;
      const instance = inquiry.workspace.instance(guard, body.slots, values);
      if (
        !isSure &&
        (inquiry.may(CHANGES_STATE, instance) || inquiry.spent || inquiry.probe(state, instance) !== "fails")
      )
        continue;
      const negation = negationStep(inquiry, instance, guard, clause, state);
      negation.note = note;
      steps.push(negation);
    }
  }
}
