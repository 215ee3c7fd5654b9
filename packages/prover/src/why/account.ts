import { argAt, deref, hasFunctor, isCompound, isNumber, isVar, NIL, type Term } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import { hideFrom, restore, wasUnbound } from "./as-at.ts";
import { comparedAsDates, daysIn } from "./dates.ts";
import { figureOf, formulaOf, isTrivial, isZero, makerOf, summedBy, wholeFormula } from "./figures.ts";
import { isAggregate, isComparison } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import type { ProofSteps } from "./proof-steps.ts";
import { NEVER, type Opened, type Step } from "./step.ts";

/** A proof of more steps than this would not fit, so its account is condensed. */
const LONG = 40;
const SOLUTIONS = 8;
const MOST_LINKS = 24;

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

const TYPE_TESTS = new Set(
  "var nonvar atom number atomic compound callable is_list string ground integer float rational must_be".split(
    " ",
  ),
);

function isLong(root: Proof): boolean {
  const pending = [root];
  let count = 0;
  for (let proof = pending.pop(); proof !== undefined; proof = pending.pop()) {
    // An aggregate's solutions are decoded only when they are read.
    if (proof.kind === "aggregate") count += 4;
    else if (proof.children.length > LONG) return true;
    else for (const child of proof.children) pending.push(child);
    if (++count > LONG) return true;
  }
  return false;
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
    this.isCondensed = proof === undefined || isLong(proof);
  }

  /** Sets the figure of a step that works one out. */
  name(step: Step): void {
    if (step.kind === "rule") step.figure ??= figureOf(this.inquiry.catalog, step);
  }

  open(step: Step): Opened {
    const opened: Opened = { children: [], unmade: 0, later: undefined };
    opened.children =
      step.kind === "aggregate" ? this.solutions(step, opened) : this.body(step, step, opened);
    return opened;
  }

  /** The steps that stand for the body of `link`, which is `step` or a rule that hands its figure up to it. */
  private body(step: Step, link: Step, opened: Opened): Step[] {
    const steps = this.proofs.childrenOf(link);
    const { figure } = step;
    const maker = link.figure && makerOf(link.figure.written, steps);
    const absorbed: Step[] = [];
    const formula = maker && wholeFormula(maker, steps, absorbed);
    if (figure !== undefined && formula !== undefined) {
      absorbed.push(maker as Step);
      const isOfNothing =
        isZero(figure.value) && (hasFunctor(formula, "+", 2) || hasFunctor(formula, "*", 2));
      figure.formula = isOfNothing && this.isCondensed ? undefined : formula;
    }
    const kept: Step[] = [];
    for (const child of steps) {
      if (absorbed.includes(child)) continue;
      const { goal } = child;
      if (this.isCondensed && isAggregate(goal) && (child === maker || goal.name === "findall"))
        kept.push(...this.solutions(child, opened, true));
      else if (this.weigh(child, step, steps)) kept.push(child);
      // Where a figure comes from matters even if it is 0.
      if (child === maker && child.weight === WEIGHTS.zero[0] && child.figure)
        child.weighing(...WEIGHTS.figure);
    }
    if (figure === undefined || formula !== undefined || maker === undefined || !this.isCondensed)
      return kept;
    const figures = kept.filter((child) => child.figure !== undefined && !isZero(child.figure.value));
    const next = figures.length === 0 ? maker : figures[0];
    const handsUp = next === maker || summedBy(maker)?.length === 1;
    if (figures.length > 1 || !handsUp || !this.mayMerge(next) || (step.via?.length ?? 0) === MOST_LINKS)
      return kept;
    step.via = [...(step.via ?? []), next];
    return kept.flatMap((child) => (child === next ? this.body(step, next, opened) : child));
  }

  /** A step keeps its own line if the theory has words or a citation for it. */
  private mayMerge({ kind, figure, goal, weightToOpen }: Step): boolean {
    const { wording } = this.inquiry;
    if (kind !== "rule" || figure === undefined || weightToOpen === NEVER) return false;
    return wording.affirm(goal) === undefined && wording.citation(goal) === undefined;
  }

  /** The steps of an aggregate's solutions. `inPlace` says that they take the place of its own line. */
  private solutions(step: Step, opened: Opened, inPlace = false): Step[] {
    const { children, unmade, later } = this.proofs.solutionsOf(step, SOLUTIONS, false);
    const kept = children.filter((child) => this.weigh(child, step, children));
    for (const child of kept) {
      child.isAggregated = inPlace;
      child.mayRepeat = child.weight <= WEIGHTS.amount[0];
    }
    if (kept.length > 0 || !inPlace) opened.unmade += unmade;
    const earlier = opened.later;
    opened.later = () => {
      const leftOut = (later?.() ?? []).filter((child) => !inPlace || child.leftOut !== undefined);
      for (const child of leftOut.slice(SOLUTIONS)) child.weight = NEVER;
      for (const child of leftOut.slice(0, SOLUTIONS)) {
        const [weight, toOpen] = WEIGHTS[this.isRemote(child) ? "remote" : "leftOut"];
        child.weighing(weight, toOpen).isAggregated = true;
      }
      return [...(earlier?.() ?? []), ...leftOut];
    };
    return kept;
  }

  /** Whether a candidate was never one to a reader: it is someone else's, or an inner rule's answer. */
  private isRemote({ goal, leftOut }: Step): boolean {
    const { catalog } = this.inquiry;
    if (!this.isCondensed || leftOut === undefined || isComparison(goal)) return false;
    return catalog.entry(goal).isFacts || catalog.entry(leftOut).hasRules;
  }

  /** Gives a step its weight. False for plumbing, which is left out. */
  private weigh(step: Step, parent: Step, siblings: readonly Step[]): boolean {
    const role = this.roleOf(step, parent, siblings);
    if (role !== undefined) step.weighing(WEIGHTS[role][0], WEIGHTS[role][1]);
    return role !== undefined;
  }

  private roleOf(step: Step, parent: Step, siblings: readonly Step[]): keyof typeof WEIGHTS | undefined {
    const { kind, goal } = step;
    const { inquiry } = this;
    if (kind === "fact") {
      if (gave(step, isNumber)) return "amount";
      // A fact about something that an earlier fact found only fills that one out.
      const fillsOut =
        isCompound(goal) && wasUnbound(siblings[0].start, goal.arg0) && !wasUnbound(step.start, goal.arg0);
      return fillsOut && this.isCondensed ? "detail" : "fact";
    }
    if (kind === "negation") {
      const denied = step.unproved?.goal as Term;
      const { isFacts, builtin } = inquiry.catalog.entry(denied);
      if (builtin !== undefined)
        return TYPE_TESTS.has(inquiry.catalog.entry(denied).name) ? undefined : "test";
      return isFacts || inquiry.isUtility(denied) ? "absence" : "exception";
    }
    if (kind === "rule") {
      const isUtility = inquiry.isUtility(goal);
      if (isUtility && daysIn(goal).length > 0) return gave(step, () => true) ? undefined : "date";
      this.name(step);
      if (isUtility) return "calculation";
      if (step.figure === undefined)
        return inquiry.wording.citation(goal) === undefined ? "condition" : "cited";
      if (!isZero(step.figure.value)) return "figure";
      if (parent.figure?.formula === undefined) return "zero";
      return "amount";
    }
    if (kind !== "aggregate") return this.roleOfBuiltin(step, parent, siblings);
    const isEmpty = isAggregate(goal) && deref(goal.arg2) === NIL;
    const shuffles = hasFunctor(goal, "findall", 3) && hasFunctor(deref(goal.arg1), "member", 2);
    if (this.isCondensed && (isEmpty || shuffles)) return undefined;
    return isEmpty ? "absence" : "amount";
  }

  private roleOfBuiltin(
    step: Step,
    parent: Step,
    siblings: readonly Step[],
  ): keyof typeof WEIGHTS | undefined {
    const { goal, source } = step;
    const { catalog, wording } = this.inquiry;
    if (isComparison(goal)) {
      if (wording.sentences) step.sentence = comparedAsDates(step, siblings);
      return parent.figure === undefined ? "test" : "bracket";
    }
    const { name, predicate } = catalog.entry(goal);
    if (predicate?.kind === "host" || this.proofs.canOpen(step)) return "condition";
    if (TYPE_TESTS.has(name) || isTrivial(step)) return undefined;
    const formula = formulaOf(step);
    if (formula !== undefined && isCompound(goal) && source !== undefined && isCompound(source)) {
      const position = hasFunctor(goal, "is", 2) ? 0 : 1;
      const written = argAt(source, position);
      if (isVar(written) && written.name)
        step.figure = { name: written.name, value: argAt(goal, position), written, formula };
      return "figure";
    }
    // What converts a date, or in a long proof only shuffles lists and text, is plumbing.
    const hidden = hideFrom(step.start, goal, LONG);
    restore(hidden);
    if (hidden === undefined || predicate?.purity === "writes") return "fact";
    const isList = name === "member" || name.endsWith("_number") || !gave(step, isNumber);
    return daysIn(goal).length > 0 || (isList && this.isCondensed) ? undefined : "fact";
  }
}
