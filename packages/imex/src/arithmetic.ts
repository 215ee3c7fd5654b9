import {
  argsOf,
  type Callable,
  type Compound,
  compareNumbers,
  compound,
  deref,
  identical,
  isCompound,
  isNumber,
  type Numeric,
  type Term,
} from "@ebl/logic";

// Learned rules are simplified, so the generality check has to see through what the simplifier does to arithmetic.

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

const EVALUATES = new Set(["is", "=:=", "=\\=", ...DIRECTIONS.keys()]);
const DEEPEST = 200;

export const isArithmetic = (goal: Term): boolean =>
  isCompound(goal) && goal.arity === 2 && EVALUATES.has(goal.name);

/** An arithmetic goal with each operation on numbers alone replaced by its value. Any other goal is left as it is. */
export function folded(goal: Callable, evaluate: (operation: Term) => Term): Callable {
  if (!isArithmetic(goal)) return goal;
  const fold = (expression: Term, depth: number): Term => {
    const term = deref(expression);
    if (!isCompound(term) || depth > DEEPEST) return term;
    const args = argsOf(term).map((arg) => fold(arg, depth + 1));
    const operation = compound(term.name, args);
    return depth > 0 && args.every(isNumber) ? evaluate(operation) : operation;
  };
  return fold(goal, 0) as Callable;
}
