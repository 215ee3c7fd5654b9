import {
  argumentsOf,
  type Callable,
  identical,
  indicator,
  isCallable,
  isFloat,
  isInteger,
  isNumber,
  struct,
  type Term,
} from "@ebl/logic";
import type { NumberType, Path, PathCondition } from "./path-condition.ts";

const TYPES: readonly NumberType[] = ["integer", "rational", "number"];
/** These take any numbers, and give one of the widest type among them. */
const TOTAL = new Set(["+/2", "-/2", "*/2", "-/1", "min/2", "max/2", "abs/1"]);
/** The widest type that each division takes, which is also the type that it gives. */
const DIVISIONS = new Map<string, NumberType>([
  ["//2", "number"],
  ["rdiv/2", "rational"],
  ...["///2", "div/2", "mod/2", "rem/2"].map((key) => [key, "integer"] as const),
]);

function isNonZero(divisor: Term, path: Path | undefined): boolean {
  if (typeof divisor === "number") return divisor !== 0;
  const tests = [struct("=\\=", divisor, 0), struct(">", divisor, 0)];
  for (let step = path; step; step = step.before) {
    const { literal } = step;
    if (tests.some((test) => identical(test, literal))) return true;
  }
  return false;
}

/** The type of an expression's value, given the tests passed so far. Undefined if it may raise an error, overflow aside. */
export function typeOfValue(
  expression: Term,
  condition: PathCondition,
  path: Path | undefined,
): NumberType | undefined {
  if (isNumber(expression))
    return isInteger(expression) ? "integer" : isFloat(expression) ? "number" : "rational";
  if (!isCallable(expression)) return condition.symbol(expression)?.type;
  const args = argumentsOf(expression as Callable);
  const ranks = args.map((argument) => TYPES.indexOf(typeOfValue(argument, condition, path) as NumberType));
  if (ranks.includes(-1)) return undefined;
  if (TOTAL.has(indicator(expression))) return TYPES[Math.max(...ranks)];
  const type = DIVISIONS.get(indicator(expression));
  return type && Math.max(...ranks) <= TYPES.indexOf(type) && isNonZero(args[1], path) ? type : undefined;
}
