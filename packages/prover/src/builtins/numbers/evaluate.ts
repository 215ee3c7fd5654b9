import {
  CONS,
  type Compound,
  deref,
  float,
  integer,
  isAtom,
  isCompound,
  isCyclic,
  isText,
  isVar,
  NIL,
  type Numeric,
  struct,
  type Term,
} from "@ebl/logic";
import type { Context } from "../../builtin.ts";
import { isoError } from "../../errors.ts";
import { asCharacter, asInteger, instantiationError, typeError } from "../check.ts";
import { BINARY, CONSTANTS, UNARY } from "./functions.ts";
import { bitLength } from "./operations.ts";

/** An expression deeper than this is evaluated without the stack. */
const DEEPEST = 256;

const READINGS = new Map<string, () => Numeric>([
  ["random_float", () => float(Math.random())],
  ["cputime", () => float(performance.now() / 1000)],
  ["realtime", () => Math.floor(Date.now() / 1000)],
]);

function randomBelow(limit: Numeric): Numeric {
  const bound = BigInt(asInteger(limit));
  if (bound <= 0n) throw typeError("not_less_than_one", limit);
  let value = 0n;
  for (let bits = -32; bits < bitLength(bound); bits += 32) {
    value = (value << 32n) | BigInt(Math.floor(Math.random() * 2 ** 32));
  }
  return integer(value % bound);
}

const notEvaluable = (name: string, arity: number): Error => typeError("evaluable", struct("/", name, arity));

function evaluateLeaf(context: Context, term: Exclude<Term, Compound>): Numeric {
  if (isVar(term)) throw instantiationError();
  if (isText(term)) return asCharacter(term).codePointAt(0) as number;
  if (!isAtom(term)) return term;
  const reading = READINGS.get(term);
  const value = reading ? (context.observe(reading) as Numeric) : CONSTANTS.get(term);
  if (value === undefined) throw term === NIL ? typeError("evaluable", term) : notEvaluable(term, 0);
  return value;
}

/** How many of the term's arguments are expressions. Throws if it is no function. */
function operandCount(term: Compound): number {
  const { name, arity } = term;
  if (arity === 2 && BINARY.has(name)) return 2;
  if (arity === 1 && (UNARY.has(name) || name === "random")) return 1;
  if (arity === 0) return 0;
  if (name === CONS && arity === 2 && deref(term.arg1) === NIL) return 0;
  throw notEvaluable(name, arity);
}

function apply(context: Context, term: Compound, left: Numeric, right: Numeric): Numeric {
  const { name, arity } = term;
  if (arity === 0) return evaluateLeaf(context, name);
  if (name === CONS) return asCharacter(deref(term.arg0)).codePointAt(0) as number;
  try {
    const value = arity === 2 ? BINARY.get(name)?.(left, right) : UNARY.get(name)?.(left);
    return value ?? (context.observe(() => randomBelow(left)) as Numeric);
  } catch (error) {
    // The runtime refuses integers of more than 2^30 bits.
    throw (error as Error).name === "RangeError" ? isoError(struct("resource_error", "memory")) : error;
  }
}

function evaluateDeep(context: Context, expression: Compound): Numeric {
  if (isCyclic(expression)) throw typeError("expression", expression);
  const values: Numeric[] = [];
  const pending: (Term | [ready: Compound])[] = [expression];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (Array.isArray(next)) {
      const [left, right] = values.splice(values.length - operandCount(next[0]));
      values.push(apply(context, next[0], left, right));
      continue;
    }
    const term = deref(next);
    if (isCompound(term))
      pending.push([term], ...[term.arg0, term.arg1].slice(0, operandCount(term)).reverse());
    else values.push(evaluateLeaf(context, term));
  }
  return values[0];
}

/** The value of an arithmetic expression. */
export function evaluate(context: Context, expression: Term, depth = 0): Numeric {
  const term = deref(expression);
  if (typeof term === "number") return term;
  if (!isCompound(term)) return evaluateLeaf(context, term);
  if (depth === DEEPEST) return evaluateDeep(context, term);
  const count = operandCount(term);
  const left = count > 0 ? evaluate(context, term.arg0, depth + 1) : 0;
  const right = count > 1 ? evaluate(context, term.arg1, depth + 1) : 0;
  return apply(context, term, left, right);
}
