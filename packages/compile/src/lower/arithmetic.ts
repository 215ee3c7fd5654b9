import {
  argumentsOf,
  arityOf,
  deref,
  isCallable,
  isGround,
  nameOf,
  struct,
  type Term,
  variable,
  writeTerm,
} from "@ebl/logic";
import { isPrologError } from "@ebl/prover";
import { hasVolatileFunction } from "@ebl/prover/internal";
import {
  alike,
  all,
  any,
  choose,
  comparison,
  type Expression,
  FALSE,
  type Operator,
  operation,
  opposite,
  real,
  slot,
  TRUE,
  whole,
} from "../plan/expressions.ts";
import { type Goal, goalOf, raise } from "../plan/goals.ts";
import { sourceOf } from "../refusal.ts";
import type { Context } from "./context.ts";
import {
  DATE,
  FLOAT,
  INTEGER,
  integerValue,
  isFloatOf,
  isTextOf,
  NUMBER,
  SIGNED_ZERO,
  type Value,
} from "./values.ts";

export type Numeric = Value & { readonly number: Expression };

const ZERO = integerValue(whole(0)) as Numeric;
const ROUNDINGS: Record<string, Operator> = {
  floor: "floor",
  ceiling: "ceiling",
  ceil: "ceiling",
  round: "round",
  integer: "round",
  truncate: "truncate",
  trunc: "truncate",
};
const GREATEST_POWER = 16;

const floatValue = (number: Expression): Numeric => ({ kinds: FLOAT | SIGNED_ZERO, number });

/** The result of a function that gives a float if any operand is one. */
function contagious(op: Operator, ...operands: Numeric[]): Numeric {
  const mayBeFloat = operands.some(({ kinds }) => kinds & FLOAT);
  const numbers = operands.map(({ number }) => (mayBeFloat ? real(number) : number));
  const number = operation(op, numbers[0].sort, ...numbers);
  if (!mayBeFloat) return { kinds: INTEGER, number };
  if (operands.some(({ kinds }) => !(kinds & INTEGER))) return floatValue(number);
  const flags = operands.map(isFloatOf);
  const isFloat = flags.every((flag) => flag !== undefined) ? any(...flags) : undefined;
  return { kinds: NUMBER | SIGNED_ZERO, number, isFloat };
}

/** Turns what `is/2` evaluates into an expression, and the goals that must come before it. */
export class Evaluator {
  readonly goals: Goal[] = [];
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  evaluate(source: Term): Numeric {
    const term = deref(source);
    const value = this.#context.bindings.valueOf(term);
    if (value?.number && !(value.kinds & DATE)) {
      this.#raise(isTextOf(value), "a number is needed");
      return { kinds: value.kinds & (NUMBER | SIGNED_ZERO), number: value.number, isFloat: value.isFloat };
    }
    if (isGround(term)) return this.#constant(term);
    if (value) return this.#fault("a number is needed");
    if (!isCallable(term))
      throw this.#context.refuse(
        "arithmetic meets a variable that has no number",
        "Bind it before it is used",
      );
    const operands = argumentsOf(term).map((arg) => this.evaluate(arg));
    const result = this.#apply(nameOf(term), operands);
    if (result) return result;
    throw this.#context.refuse(
      `the targets do not agree on the function ${nameOf(term)}/${arityOf(term)} as it is used here`,
      "Write it with the basic operations, or give its result as a field",
    );
  }

  /** The same number, worked out once. */
  named(value: Numeric, name: string): Numeric {
    if (!("args" in value.number)) return value;
    const number = slot(name, value.number.sort);
    this.goals.push(goalOf({ op: "let", slots: [number], value: value.number }));
    return { ...value, number };
  }

  #raise(condition: Expression, cause: string): void {
    const { place } = this.#context.setting;
    this.goals.push(raise(condition, `${cause} in ${place.predicate} ${sourceOf(place)}`.trim()));
  }

  #fault(cause: string): Numeric {
    this.#raise(TRUE, cause);
    return ZERO;
  }

  #constant(term: Term): Numeric {
    const { theory, bindings } = this.#context;
    if (hasVolatileFunction(term))
      throw this.#context.refuse(`${writeTerm(term)} differs from run to run`, "Give its value as a field");
    let result: Term;
    try {
      [result] = argumentsOf(theory.solve(struct("is", variable(), term)).first()?.goal as never);
    } catch (error) {
      if (!isPrologError(error)) throw error;
      return this.#fault(`${writeTerm(term)} has no value`);
    }
    const value = bindings.valueOf(result);
    if (value) return value as Numeric;
    throw this.#context.refuse(
      `no target holds the number ${writeTerm(result)} exactly`,
      "Use integers and floats below 2^53",
    );
  }

  #integer(value: Numeric): Expression {
    this.#raise(this.#context.floatness(value), "an integer is needed");
    return value.number.sort === "real" ? operation("truncate", "integer", value.number) : value.number;
  }

  #divisor(number: Expression): Expression {
    this.#raise(comparison("=", number, whole(0)), "division by zero");
    return number;
  }

  #divide(left: Numeric, right: Numeric): Numeric {
    const number = operation("/", "real", real(left.number), real(this.#divisor(right.number)));
    const { kinds, isFloat } = contagious("/", left, right);
    if (!(kinds & INTEGER)) return floatValue(number);
    const flag = kinds & FLOAT ? isFloat : FALSE;
    // The quotient of two integers below 2^53 is whole only if the division is exact.
    const isInexact = operation("fractional", "boolean", number);
    return { kinds: kinds | FLOAT, number, isFloat: flag && any(flag, isInexact) };
  }

  /** Between equals, the float wins. */
  #extreme(op: "min" | "max", left: Numeric, right: Numeric): Numeric {
    const [a, b] = alike(left.number, right.number);
    const [aIsFloat, bIsFloat] = [isFloatOf(left), isFloatOf(right)];
    const wins = op === "min" ? "<=" : ">=";
    const isFloat =
      aIsFloat &&
      bIsFloat &&
      any(all(aIsFloat, comparison(wins, a, b)), all(bIsFloat, comparison(wins, b, a)));
    // -0.0 breaks that rule, so a theory that asks is refused.
    const kinds = left.kinds | right.kinds;
    const isSure = op === "min" || !(kinds & SIGNED_ZERO);
    return { kinds, number: operation(op, a.sort, a, b), isFloat: isSure ? isFloat : undefined };
  }

  #power(base: Numeric, exponent: Numeric): Numeric | undefined {
    const { number } = exponent;
    if (base.kinds === INTEGER && exponent.kinds === INTEGER) {
      const times = number.op === "constant" ? Number(number.value) : -1;
      if (times < 0 || times > GREATEST_POWER) return undefined;
      const factors = new Array<Numeric>(times).fill(this.named(base, "Base"));
      return factors.reduce(
        (product, factor) => contagious("*", product, factor),
        integerValue(whole(1)) as Numeric,
      );
    }
    // Integers would give an exact integer, which a float's power may miss.
    if (base.kinds & exponent.kinds & INTEGER) {
      const areIntegers = opposite(any(this.#context.floatness(base), this.#context.floatness(exponent)));
      const isTrivial = any(comparison("=", base.number, whole(1)), comparison("=", number, whole(0)));
      this.#raise(all(areIntegers, opposite(isTrivial)), "a power of integers cannot be kept exact");
    }
    return { kinds: NUMBER | SIGNED_ZERO, number: this.#finite("pow", real(base.number), real(number)) };
  }

  #finite(op: Operator, ...args: Expression[]): Expression {
    if (!this.#context.hasSameMath)
      throw this.#context.refuse(
        `each database rounds ${op} in its own way`,
        "Multiply instead, or give the result as a field",
      );
    const { number } = this.named(floatValue(operation(op, "real", ...args)), "Result");
    this.#raise(opposite(operation("finite", "boolean", number)), `${op} has no value`);
    return number;
  }

  #apply(name: string, operands: Numeric[]): Numeric | undefined {
    const [left, right] = operands;
    if (operands.length === 1 && Object.hasOwn(ROUNDINGS, name))
      return left.kinds & FLOAT
        ? { kinds: INTEGER, number: operation(ROUNDINGS[name], "integer", left.number) }
        : left;
    switch (`${name}/${operands.length}`) {
      case "+/1":
        return left;
      case "-/1":
        return contagious("-", ZERO, left);
      case "abs/1":
        return contagious("abs", left);
      case "float/1":
        return floatValue(real(left.number));
      case "sign/1": {
        const is = (op: "<" | ">"): Expression => comparison(op, left.number, whole(0));
        const sign = choose(is("<"), whole(-1), choose(is(">"), whole(1), whole(0)));
        return { ...left, number: left.kinds & FLOAT ? real(sign) : sign };
      }
      case "sqrt/1":
        this.#raise(comparison("<", left.number, whole(0)), "a negative number has no square root");
        return floatValue(operation("sqrt", "real", real(left.number)));
      case "exp/1":
      case "log/1":
        return floatValue(this.#finite(name as Operator, real(left.number)));
      case "+/2":
      case "-/2":
      case "*/2":
        return contagious(name as Operator, left, right);
      case "//2":
        return this.#divide(left, right);
      case "min/2":
      case "max/2":
        return this.#extreme(name as "min" | "max", left, right);
      case "**/2":
      case "^/2":
        return this.#power(left, right);
      case "///2":
      case "rem/2":
      case "mod/2":
      case "div/2": {
        const [top, bottom] = [this.#integer(left), this.#divisor(this.#integer(right))];
        if (name !== "div")
          return { kinds: INTEGER, number: operation(name as Operator, "integer", top, bottom) };
        const multiple = operation("-", "integer", top, operation("mod", "integer", top, bottom));
        return { kinds: INTEGER, number: operation("//", "integer", multiple, bottom) };
      }
      default:
        return undefined;
    }
  }
}
