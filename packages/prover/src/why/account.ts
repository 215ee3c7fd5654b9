import { argAt, deref, hasFunctor, isCompound, isNumber, isVar, NIL, type Term } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import { hideFrom, restore, wasUnbound } from "./as-at.ts";
import { READS_FACTS } from "./catalog.ts";
import { comparedAsDates, hasDays } from "./dates.ts";
import type { Unproved } from "./failures.ts";
import { figureOf, formulaOf, isTrivial, isZero, makerOf, summedBy, wholeFormula } from "./figures.ts";
import { isAggregate } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import { appended, NONE } from "./lists.ts";
import type { ProofSteps } from "./proof-steps.ts";
import { NEVER, type Opened, openedTo, type Step } from "./step.ts";

/** A proof of more steps than this would not fit, so its account is condensed. */
const LONG = 40;
const SOLUTIONS = 8;
const MOST_LINKS = 24;
const ALIKE = { few: 3, weight: 6 };

/** What each kind of step weighs, and then what its children weigh more. See `Step.weight`. */
const WEIGHTS = {
  figure: [1, 0],
  zero: [5, 4],
  bracket: [1, 0],
  amount: [2, 0],
  cited: [2, 0],
  condition: [2, 2],
  test: [2, 0],
  exception: [3, 6],
  fact: [3, 2],
  absence: [5, 6],
  leftOut: [2, 6],
  calculation: [5, NEVER],
  date: [8, NEVER],
  detail: [8, 4],
  remote: [12, 6],
} as const;

type Weights = readonly [weight: number, toOpen: number];

const TYPE_TESTS = new Set(
  "var nonvar atom number atomic compound callable is_list string ground integer float rational must_be".split(
    " ",
  ),
);

/** What is left of a number of steps after those of a proof. Counting stops once it is negative. */
function stepsLeft(proof: Proof, room: number): number {
  // An aggregate's solutions may be decoded only when they are read.
  if (proof.kind === "aggregate") return room - 5;
  const { children } = proof;
  let left = room - 1;
  for (let index = 0; index < children.length && left >= 0; index++) left = stepsLeft(children[index], left);
  return left;
}

/** Once a reader has seen a few steps of one predicate, the others wait for the rest of the account. */
function putOffRepeats(steps: readonly Step[]): void {
  if (steps.length <= ALIKE.few) return;
  for (const alike of Map.groupBy(steps, ({ entry }) => entry).values())
    for (const step of alike.slice(ALIKE.few)) step.weight += ALIKE.weight;
}

/** Whether a step gave a value to some argument that passes the test. */
function gave({ goal, start, end }: Step, test: (value: Term) => boolean): boolean {
  for (let index = 0; isCompound(goal) && index < goal.arity; index++) {
    const argument = argAt(goal, index);
    if (wasUnbound(start, argument) && !wasUnbound(end, argument) && test(deref(argument))) return true;
  }
  return false;
}

/**
 * Makes a proof read like an assessment, for the default view. It names the figures, drops the plumbing, and weighs
 * the rest, so that the figures and the conditions that chose them get their lines first.
 */
export class Account {
  /** Chains of rules that hand one figure up become one line, and no condition is given twice. */
  readonly isCondensed: boolean;
  private readonly inquiry: Inquiry;
  private readonly proofs: ProofSteps;

  constructor(inquiry: Inquiry, proofs: ProofSteps) {
    this.inquiry = inquiry;
    this.proofs = proofs;
    const proof = inquiry.solution?.proof;
    this.isCondensed = proof === undefined || stepsLeft(proof, LONG) < 0;
  }

  /** Sets the figure of a step that works one out. */
  name(step: Step): void {
    if (step.kind === "rule") step.figure ??= figureOf(step);
  }

  open(step: Step): Opened {
    const opened = openedTo(NONE);
    opened.children =
      step.kind === "aggregate" ? this.solutions(step, opened) : this.body(step, step, opened);
    return opened;
  }

  /** The steps that stand for the body of `link`, which is `step` or a rule that hands its figure up to it. */
  private body(step: Step, link: Step, opened: Opened): readonly Step[] {
    const steps = this.proofs.childrenOf(link);
    const { figure } = step;
    const maker = link.figure && makerOf(link.figure.written, steps);
    const formula = maker && wholeFormula(maker, steps);
    if (figure !== undefined && formula !== undefined) {
      (maker as Step).isAbsorbed = true;
      const isOfNothing =
        isZero(figure.value) && (hasFunctor(formula, "+", 2) || hasFunctor(formula, "*", 2));
      figure.formula = isOfNothing && this.isCondensed ? undefined : formula;
    }
    // Most bodies keep all their steps, and need no second list.
    let changed: Step[] | undefined;
    for (let index = 0; index < steps.length; index++) {
      const child = steps[index];
      const { goal } = child;
      const givesWay = this.isCondensed && isAggregate(goal) && (child === maker || goal.name === "findall");
      if (!givesWay && !child.isAbsorbed && this.weigh(child, step, steps)) changed?.push(child);
      else {
        changed ??= steps.slice(0, index);
        if (givesWay) changed.push(...this.solutions(child, opened, true));
      }
      // Where a figure comes from matters even if it is 0.
      if (child === maker && child.weight === WEIGHTS.zero[0] && child.figure)
        child.weighing(WEIGHTS.figure[0], WEIGHTS.figure[1]);
    }
    const kept = changed ?? steps;
    if (figure === undefined || formula !== undefined || maker === undefined || !this.isCondensed)
      return kept;
    const figures = kept.filter((child) => child.figure !== undefined && !isZero(child.figure.value));
    const next = figures.length === 0 ? maker : figures[0];
    const handsUp = next === maker || summedBy(maker)?.length === 1;
    if (figures.length > 1 || !handsUp || !this.mayMerge(next) || (step.via?.length ?? 0) === MOST_LINKS)
      return kept;
    step.via = appended(step.via ?? NONE, next);
    const at = kept.indexOf(next);
    return at < 0 ? kept : kept.toSpliced(at, 1, ...this.body(step, next, opened));
  }

  /** A step keeps its own line if the theory has words or a citation for it. */
  private mayMerge({ kind, figure, goal, weightToOpen }: Step): boolean {
    const { wording } = this.inquiry;
    if (kind !== "rule" || figure === undefined || weightToOpen === NEVER) return false;
    return wording.affirm(goal) === undefined && wording.citation(goal) === undefined;
  }

  /** The steps of an aggregate's solutions. `inPlace` says that they take the place of its own line. */
  private solutions(step: Step, opened: Opened, inPlace = false): Step[] {
    const { children, unmade } = this.proofs.solutionsOf(step, SOLUTIONS, false);
    const kept = children.filter((child) => this.weigh(child, step, children));
    for (const child of kept) {
      child.isAggregated = inPlace;
      child.mayRepeat = child.weight <= WEIGHTS.amount[0];
      // How a rule such as `member/2` came to an item says nothing.
      if (child.entry.isRecursive && !(child.entry.effects & READS_FACTS)) child.weightToOpen = NEVER;
    }
    if (this.isCondensed) putOffRepeats(kept);
    if (kept.length > 0 || !inPlace) opened.unmade += unmade;
    opened.aggregates = appended(opened.aggregates, step);
    return kept;
  }

  /** The candidates that an aggregate left out. `inPlace` is as for its solutions. */
  leftOutBy(aggregate: Step, inPlace: boolean): readonly Step[] {
    let kept: readonly Step[] = NONE;
    for (const child of this.proofs.leftOutBy(aggregate, false)) {
      if (inPlace && child.leftOut === undefined) continue;
      const weights = this.isRemote(child) ? WEIGHTS.remote : WEIGHTS.leftOut;
      if (kept.length >= SOLUTIONS) child.weight = NEVER;
      else child.weighing(weights[0], weights[1]).isAggregated = true;
      kept = appended(kept, child);
    }
    if (this.isCondensed) putOffRepeats(kept);
    return kept;
  }

  /** Whether a candidate was never one to a reader: it is someone else's, an inner rule's answer, or a number to try. */
  private isRemote({ entry, leftOut }: Step): boolean {
    const { catalog } = this.inquiry;
    if (!this.isCondensed || leftOut === undefined || entry.isComparison) return false;
    const { hasRules, name } = catalog.entry(leftOut);
    return entry.isFacts || hasRules || (name === "between" && entry.builtin !== undefined);
  }

  /** Gives a step its weight. False for plumbing, which is left out. */
  private weigh(step: Step, parent: Step, siblings: readonly Step[]): boolean {
    const weights = this.weightsOf(step, parent, siblings);
    if (weights !== undefined) step.weighing(weights[0], weights[1]);
    return weights !== undefined;
  }

  private weightsOf(step: Step, parent: Step, siblings: readonly Step[]): Weights | undefined {
    const { kind, goal } = step;
    const { inquiry } = this;
    if (kind === "fact") {
      if (gave(step, isNumber)) return WEIGHTS.amount;
      // A fact about something that an earlier fact found only fills that one out.
      const fillsOut =
        isCompound(goal) && wasUnbound(siblings[0].start, goal.arg0) && !wasUnbound(step.start, goal.arg0);
      return fillsOut && this.isCondensed ? WEIGHTS.detail : WEIGHTS.fact;
    }
    if (kind === "negation") {
      const { goal: denied, entry } = step.unproved as Unproved;
      if (entry.builtin !== undefined) return TYPE_TESTS.has(entry.name) ? undefined : WEIGHTS.test;
      return entry.isFacts || inquiry.isUtility(denied, entry) ? WEIGHTS.absence : WEIGHTS.exception;
    }
    if (kind === "rule") {
      const isUtility = inquiry.isUtility(goal, step.entry);
      if (isUtility && hasDays(goal)) return gave(step, () => true) ? undefined : WEIGHTS.date;
      this.name(step);
      if (isUtility) return WEIGHTS.calculation;
      if (step.figure === undefined)
        return inquiry.wording.citation(goal) === undefined ? WEIGHTS.condition : WEIGHTS.cited;
      if (!isZero(step.figure.value)) return WEIGHTS.figure;
      if (parent.figure?.formula === undefined) return WEIGHTS.zero;
      return WEIGHTS.amount;
    }
    if (kind !== "aggregate") return this.weightsOfBuiltin(step, parent, siblings);
    const isEmpty = isAggregate(goal) && deref(goal.arg2) === NIL;
    const shuffles = hasFunctor(goal, "findall", 3) && hasFunctor(deref(goal.arg1), "member", 2);
    if (this.isCondensed && (isEmpty || shuffles)) return undefined;
    return isEmpty ? WEIGHTS.absence : WEIGHTS.amount;
  }

  private weightsOfBuiltin(step: Step, parent: Step, siblings: readonly Step[]): Weights | undefined {
    const { goal, entry, source } = step;
    if (entry.isComparison) {
      if (this.inquiry.wording.sentences) step.sentence = comparedAsDates(step, siblings);
      return parent.figure === undefined ? WEIGHTS.test : WEIGHTS.bracket;
    }
    const { name, predicate } = entry;
    if (predicate?.kind === "host" || this.proofs.canOpen(step)) return WEIGHTS.condition;
    if (TYPE_TESTS.has(name) || isTrivial(step)) return undefined;
    const formula = formulaOf(step);
    if (formula !== undefined && isCompound(goal) && source !== undefined && isCompound(source)) {
      const position = hasFunctor(goal, "is", 2) ? 0 : 1;
      const written = argAt(source, position);
      if (isVar(written) && written.name)
        step.figure = { name: written.name, value: argAt(goal, position), written, formula };
      return WEIGHTS.figure;
    }
    // What converts a date, or in a long proof only shuffles lists and text, is plumbing.
    const hidden = hideFrom(step.start, goal, LONG);
    restore(hidden);
    if (hidden === undefined || predicate?.purity === "writes") return WEIGHTS.fact;
    const isList = name === "member" || name.endsWith("_number") || !gave(step, isNumber);
    return hasDays(goal) || (isList && this.isCondensed) ? undefined : WEIGHTS.fact;
  }
}
