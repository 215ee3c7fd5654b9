import {
  argAt,
  argsOf,
  deref,
  hasFunctor,
  isCompound,
  isNumber,
  isText,
  isVar,
  type Numeric,
  type Term,
} from "@ebl/logic";
import { compareNumbers } from "@ebl/logic/internal";
import { isComparison } from "./goals.ts";

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
/** A number that is made from one date and is smaller than this is a part of it, such as its year, and no time stamp. */
const LEAST_STAMP = 100_000;

/** The day, as `2017-12-31`, of such text or of `date(2017, 12, 31)`. */
function dayOf(source: Term): string | undefined {
  const term = deref(source);
  if (typeof term === "number") return undefined;
  if (typeof term === "string" || isText(term)) {
    const text = typeof term === "string" ? term : term.value;
    return text.length === 10 && ISO_DAY.test(text) ? text : undefined;
  }
  if (!hasFunctor(term, "date", 3)) return undefined;
  const parts = argsOf(term).map(deref);
  if (!parts.every((part) => typeof part === "number")) return undefined;
  return dayOf(parts.map((part) => String(part).padStart(2, "0")).join("-"));
}

/** The dates among a goal's arguments. */
export function daysIn(goal: Term): string[] {
  const days: string[] = [];
  for (let index = 0; isCompound(goal) && index < goal.arity; index++) {
    const day = dayOf(argAt(goal, index));
    if (day !== undefined) days.push(day);
  }
  return days;
}

/** Whether there are any. */
export function hasDays(goal: Term): boolean {
  for (let index = 0; isCompound(goal) && index < goal.arity; index++)
    if (dayOf(argAt(goal, index)) !== undefined) return true;
  return false;
}

/** How two dates stand to each other. */
export function orderOfDays([first, second]: readonly string[]): string {
  return `${first} is ${first === second ? "the same day as" : first < second ? "before" : "after"} ${second}`;
}

/** A goal with its values, and as its clause has it. */
interface Written {
  readonly goal: Term;
  readonly source: Term | undefined;
}

/** A comparison of time stamps or of durations, said in the dates that the earlier goals made them from. */
export function comparedAsDates({ goal, source }: Written, earlier: readonly Written[]): string | undefined {
  if (!earlier.some((each) => hasDays(each.goal))) return undefined;
  if (source === undefined || !isComparison(source) || !isComparison(goal)) return undefined;
  const [left, right] = [deref(goal.arg0), deref(goal.arg1)];
  if (!isNumber(left) || !isNumber(right)) return undefined;
  if (!isVar(source.arg0) || !isVar(source.arg1)) return undefined;
  const behind = (written: Term): string[] => {
    const maker = earlier.find(
      (each) => each.source && isCompound(each.source) && argsOf(each.source).includes(written),
    );
    return maker ? daysIn(maker.goal) : [];
  };
  const [from, to] = [behind(source.arg0), behind(source.arg1)];
  const isStamp = (value: Numeric): boolean =>
    compareNumbers(value, LEAST_STAMP) > 0 || compareNumbers(value, -LEAST_STAMP) < 0;
  if (from.length === 1 && to.length === 1 && isStamp(left) && isStamp(right))
    return orderOfDays([...from, ...to]);
  if (from.length !== 2 || to.length !== 2) return undefined;
  const order = compareNumbers(left, right);
  const words = order === 0 ? "as long as" : order < 0 ? "shorter than" : "longer than";
  return `the time from ${from.join(" to ")} is ${words} that from ${to.join(" to ")}`;
}
