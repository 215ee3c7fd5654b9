import {
  argAt,
  deref,
  hasFunctor,
  isCompound,
  isNumber,
  isVar,
  listItems,
  NIL,
  struct,
  type Term,
  type Var,
} from "@ebl/logic";
import { compareNumbers } from "@ebl/logic/internal";
import { END, wasUnbound } from "./as-at.ts";
import { withArgument } from "./goals.ts";
import { isShort } from "./report.ts";
import type { Step, StepFigure } from "./step.ts";

const SUMS = new Set(["sum_list", "sumlist"]);
const LONGEST_SUM = 8;

export const isZero = (term: Term): boolean => {
  const value = deref(term);
  return value === 0 || (typeof value === "object" && isNumber(value) && compareNumbers(value, 0) === 0);
};

const nameOf = (written: Term | undefined): string | undefined =>
  written !== undefined && isVar(written) && written.name?.[0] !== "_" ? written.name : undefined;

/** Of two names for one figure, the one that says more. `Amount2` says less than `Tax`. */
function better(callers: string | undefined, own: string): string {
  return callers !== undefined &&
    callers.length > own.length &&
    !/(\d|_tmp|_out)$/.test(callers) &&
    !callers.startsWith(own)
    ? callers
    : own;
}

/** The number that a rule works out: the last of its results that its caller uses. */
export function figureOf(step: Step): StepFigure | undefined {
  const { goal, source, start } = step;
  const head = step.proof?.clause?.head;
  if (head === undefined || !isCompound(head) || !isCompound(goal)) return undefined;
  const call = source !== undefined && isCompound(source) && source.name === goal.name ? source : undefined;
  for (let index = goal.arity - 1; index >= 0; index--) {
    const argument = argAt(goal, index);
    const written = argAt(head, index);
    const value = deref(argument);
    const name = nameOf(written);
    if (name === undefined || !isNumber(value) || wasUnbound(step.end, argument)) continue;
    const passed = call && argAt(call, index);
    if (
      passed !== undefined &&
      isVar(passed) &&
      nameOf(passed) === undefined &&
      step.site.within !== undefined
    )
      continue;
    if (wasUnbound(start, argument) || step.entry.isResult(index))
      return { name: better(nameOf(passed), name), value, written, formula: undefined };
  }
  return undefined;
}

/** The part of an expression, as written, that it only copies, as `X + 0` and `max(X, 0)` may. */
function copiedPart(source: Term, values: Term): Term | undefined {
  const value = deref(values);
  if (!isCompound(value)) return isNumber(value) ? source : undefined;
  if (!isCompound(source) || value.arity !== 2) return undefined;
  const { name, arg0, arg1 } = value;
  if (name === "+" && isZero(arg1)) return copiedPart(source.arg0, arg0);
  if (name === "+" && isZero(arg0)) return copiedPart(source.arg1, arg1);
  const floored = name === "max" && source.arg1 === 0 ? deref(arg0) : undefined;
  return floored !== undefined && isNumber(floored) && compareNumbers(floored, 0) >= 0
    ? source.arg0
    : undefined;
}

/** What a step copies, as written, if it does no more than that. */
function copiedBy({ kind, goal, source, start }: Step): Term | undefined {
  if (kind !== "builtin" || !isCompound(goal) || goal.arity !== 2 || source === undefined) return undefined;
  if (hasFunctor(source, "is", 2)) return copiedPart(source.arg1, goal.arg1);
  if (!hasFunctor(source, "=", 2)) return undefined;
  return wasUnbound(start, goal.arg0) || wasUnbound(start, goal.arg1) || start === END
    ? source.arg1
    : undefined;
}

/** The items that a step adds up, if it is `sum_list/2`. */
export const summedBy = ({ kind, goal }: Step): Term[] | undefined =>
  kind === "builtin" && isCompound(goal) && goal.arity === 2 && SUMS.has(goal.name)
    ? listItems(goal.arg0)
    : undefined;

/** The arithmetic of a step that calculates, unless it only copies. */
export function formulaOf(step: Step): Term | undefined {
  const { kind, goal } = step;
  if (kind === "builtin" && hasFunctor(goal, "is", 2)) return goal.arg1;
  const items = summedBy(step);
  const isFew = items !== undefined && items.length > 1 && items.length <= LONGEST_SUM;
  return isFew ? items.reduce((sum, item) => struct("+", sum, item)) : undefined;
}

/** The step of a body that gives a variable its value, past any that only copy it. */
export function makerOf(written: Term, steps: readonly Step[]): Step | undefined {
  let wanted = written;
  for (let hops = 0; hops <= steps.length && isVar(wanted); hops++) {
    const maker = giverOf(wanted, steps);
    const copied = maker && copiedBy(maker);
    if (copied === undefined) return maker;
    wanted = copied;
  }
  return undefined;
}

/** The first step whose goal, as written, may give a variable its value. */
function giverOf(written: Term, steps: readonly Step[]): Step | undefined {
  for (const step of steps) {
    const { kind, source, entry } = step;
    if (kind === "negation" || source === undefined || !isCompound(source) || entry.isComparison) continue;
    const count = source.name === "is" || source.name === "=" ? 1 : source.arity;
    for (let index = 0; index < count; index++) if (argAt(source, index) === written) return step;
  }
  return undefined;
}

/** Whether a step only copies a value, or adds up or counts nothing. */
export function isTrivial(step: Step): boolean {
  const { goal } = step;
  const isEmpty = hasFunctor(goal, "length", 2) && deref(goal.arg0) === NIL;
  return isEmpty || copiedBy(step) !== undefined || (summedBy(step)?.length ?? 2) < 2;
}

/**
 * The formula of a step, with the arithmetic of each earlier one in place of a variable whose name says nothing, such
 * as `X`. Those steps are marked as absorbed.
 */
export function wholeFormula(maker: Step, steps: readonly Step[]): Term | undefined {
  const { goal, source } = maker;
  if (!hasFunctor(goal, "is", 2) || source === undefined || !hasFunctor(source, "is", 2))
    return formulaOf(maker);
  return absorbing(source.arg1, deref(goal.arg1), maker, steps);
}

const saysNothing = ({ name = "" }: Var): boolean => isShort(name) || /te?mp$/i.test(name);

function absorbing(written: Term, value: Term, maker: Step, steps: readonly Step[]): Term {
  if (isCompound(written) && isCompound(value)) {
    let whole = value;
    for (let index = 0; index < value.arity; index++) {
      const arg = deref(argAt(value, index));
      const part = absorbing(argAt(written, index), arg, maker, steps);
      if (part !== arg) whole = withArgument(whole, index, part);
    }
    return whole;
  }
  const earlier = isVar(written) ? giverOf(written, steps) : undefined;
  if (earlier === undefined || earlier === maker || earlier.isAbsorbed || !hasFunctor(earlier.goal, "is", 2))
    return value;
  if (!saysNothing(written as Var) || isTrivial(earlier)) return value;
  earlier.isAbsorbed = true;
  return wholeFormula(earlier, steps) as Term;
}
