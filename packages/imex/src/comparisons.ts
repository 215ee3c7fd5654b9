import {
  type Compound,
  compareNumbers,
  deref,
  identical,
  isCompound,
  isNumber,
  type Numeric,
  type Term,
} from "@ebl/logic";

/** `subject` is above (1) or below (-1) `limit`. */
interface Bound {
  readonly subject: Term;
  readonly direction: number;
  readonly limit: Numeric;
  readonly strict: boolean;
}

const DIRECTIONS = new Map([
  [">", 1],
  [">=", 1],
  ["<", -1],
  ["=<", -1],
]);

export const isComparison = (goal: Term): boolean =>
  isCompound(goal) && goal.arity === 2 && DIRECTIONS.has(goal.name);

function boundOf(goal: Term): Bound | undefined {
  if (!isComparison(goal)) return undefined;
  const { name, arg0, arg1 } = goal as Compound;
  const [left, right] = [deref(arg0), deref(arg1)];
  const direction = DIRECTIONS.get(name) as number;
  const strict = name.length === 1;
  if (isNumber(right)) return { subject: left, direction, limit: right, strict };
  return isNumber(left) ? { subject: right, direction: -direction, limit: left, strict } : undefined;
}

/** Whether one comparison with a number implies another, as `A >= 65` does `A > 17`. */
export function impliesComparison(known: Term, wanted: Term): boolean {
  const [have, want] = [boundOf(known), boundOf(wanted)];
  if (have === undefined || have.direction !== want?.direction || !identical(have.subject, want.subject))
    return false;
  const margin = have.direction * compareNumbers(have.limit, want.limit);
  return margin > 0 || (margin === 0 && (have.strict || !want.strict));
}
