import {
  argsOf,
  arityOf,
  CONS,
  type Compound,
  compound,
  deref,
  float,
  hasFunctor,
  integer,
  isAtom,
  isCallable,
  isCompound,
  isCyclic,
  isText,
  isVar,
  NIL,
  type Numeric,
  nameOf,
  someSubterm,
  struct,
  type Term,
} from "@ebl/logic";
import type { Context, TheoryApi } from "../../builtin.ts";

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

/** Whether a dereferenced term is an arithmetic function whose value its arguments do not fix. */
export const isVolatileFunction = (term: Term): boolean =>
  isCallable(term) && (arityOf(term) === 0 ? READINGS.has(nameOf(term)) : hasFunctor(term, "random", 1));

/** Whether a term has a function such as `random(6)` or `cputime` in it. */
export const hasVolatileFunction = (term: Term): boolean => someSubterm(term, isVolatileFunction);

const makeCounter = (): { count: number } => ({ count: 0 });

/** How often a volatile function has been evaluated, in the theory and all its layers. */
export const volatileCount = (theory: TheoryApi): number => theory.state(makeCounter).count;

function observe(context: Context, read: () => Numeric): Numeric {
  context.theory.state(makeCounter).count++;
  return context.observe(read) as Numeric;
}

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
  const value = reading ? observe(context, reading) : CONSTANTS.get(term);
  if (value === undefined) throw term === NIL ? typeError("evaluable", term) : notEvaluable(term, 0);
  return value;
}

/** The value of `pi()`, `random(N)` or `[Code]`. */
function evaluateSpecial(context: Context, term: Compound, depth: number): Numeric {
  const { name, arity, arg0 } = term;
  if (arity === 0) return evaluateLeaf(context, name);
  if (name === "random" && arity === 1) {
    const limit = evaluate(context, arg0, depth + 1);
    return observe(context, () => randomBelow(limit));
  }
  if (name !== CONS || arity !== 2) throw notEvaluable(name, arity);
  const item = deref(arg0);
  if (deref(term.arg1) !== NIL) throw typeError("character", term);
  if (typeof item === "number" && item < 0) throw typeError("character", item);
  return asCharacter(item).codePointAt(0) as number;
}

/** Works from the leaves up, so that each step sees only numbers. */
function evaluateDeep(context: Context, expression: Compound): Numeric {
  if (isCyclic(expression)) throw typeError("expression", expression);
  const values: Term[] = [];
  const pending: (Term | [ready: Compound])[] = [expression];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (Array.isArray(next)) {
      const [{ name, arity }] = next;
      values.push(evaluate(context, compound(name, values.splice(values.length - arity))));
      continue;
    }
    const term = deref(next);
    if (isCompound(term) && term.name !== CONS && term.arity <= 2)
      pending.push([term], ...argsOf(term).reverse());
    else values.push(term);
  }
  return evaluate(context, values[0]);
}

/** The value of an arithmetic expression. */
export function evaluate(context: Context, expression: Term, depth = 0): Numeric {
  const term = deref(expression);
  if (typeof term === "number") return term;
  if (!isCompound(term)) return evaluateLeaf(context, term);
  if (depth === DEEPEST) return evaluateDeep(context, term);
  const binary = term.arity === 2 && BINARY.get(term.name);
  if (binary) return binary(evaluate(context, term.arg0, depth + 1), evaluate(context, term.arg1, depth + 1));
  const unary = term.arity === 1 && UNARY.get(term.name);
  if (unary) return unary(evaluate(context, term.arg0, depth + 1));
  return evaluateSpecial(context, term, depth);
}
