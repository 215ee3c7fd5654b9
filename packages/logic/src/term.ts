/** Terms that are objects are told apart by `tag`, so two copies of this package agree. */
export const VAR = 0;
/** The tag of a `Compound`. */
export const COMPOUND = 1;
/** The tag of a `Float`. */
export const FLOAT = 2;
/** The tag of a `Text`. */
export const STRING = 3;
/** The tag of a `Rational`. */
export const RATIONAL = 4;

/** An atom is a string. An integer is a number while that is exact, and a bigint beyond. */
export type Term = string | number | bigint | Var | Compound | Float | Text | Rational;

/** A variable, bound or not. */
export interface Var {
  readonly tag: typeof VAR;
  ref: Term | undefined;
  /** The name in the source text, if any. Identity is the object, never the name. */
  readonly name: string | undefined;
  /** Variables stand in order of age. It is negative, except in those that a running prover makes for itself. */
  readonly age: number;
}

/**
 * Read the arguments with `argAt` and `argsOf`. The first three are fields, since an array in every term
 * slows a prover by a third. Fields past the arity hold 0.
 */
export interface Compound {
  readonly tag: typeof COMPOUND;
  readonly name: string;
  readonly arity: number;
  arg0: Term;
  arg1: Term;
  arg2: Term;
  /** The arguments after the third, if there are any. */
  readonly rest: Term[] | undefined;
}

/** A float. It is boxed, so that `1.0` differs from `1`. */
export interface Float {
  readonly tag: typeof FLOAT;
  readonly value: number;
}

/** A string in double quotes. */
export interface Text {
  readonly tag: typeof STRING;
  readonly value: string;
}

/** In lowest terms, with a denominator above 1. */
export interface Rational {
  readonly tag: typeof RATIONAL;
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** The empty list. */
export const NIL = "[]";
/** The name of a list's cell. */
export const CONS = "[|]";

const OLDEST = -(2 ** 30);
let lastAge = OLDEST;

function nextAge(): number {
  lastAge = lastAge === -1 ? OLDEST : lastAge + 1;
  return lastAge;
}

/*
 * The runtime learns for each object literal whether its objects live long, and makes those slowly. So a prover's
 * short-lived terms (`variableAt`, `compoundOf`) share no literal with those of a loaded theory.
 */

/** A new variable of a given age, for a prover that keeps its own clock. */
export const variableAt = (age: number, name?: string): Var => ({ tag: VAR, ref: undefined, name, age });
/** A new unbound variable. */
export const variable = (name?: string): Var => ({ tag: VAR, ref: undefined, name, age: nextAge() });

/** Builds a compound field by field, with no array of arguments. */
export const compoundOf = (
  name: string,
  arity: number,
  arg0: Term,
  arg1: Term,
  arg2: Term,
  rest: Term[] | undefined,
): Compound => ({ tag: COMPOUND, name, arity, arg0, arg1, arg2, rest });

/** The term `name(...args)`. */
export function compound(name: string, args: readonly Term[]): Compound {
  const arity = args.length;
  return {
    tag: COMPOUND,
    name,
    arity,
    arg0: arity > 0 ? args[0] : 0,
    arg1: arity > 1 ? args[1] : 0,
    arg2: arity > 2 ? args[2] : 0,
    rest: arity > 3 ? args.slice(3) : undefined,
  };
}

/** The list `[head|tail]`. */
export const cons = (head: Term, tail: Term): Compound => compoundOf(CONS, 2, head, tail, 0, undefined);
/** A number as a Prolog float. */
export const float = (value: number): Float => ({ tag: FLOAT, value });
/** A Prolog string, as written between double quotes. */
export const text = (value: string): Text => ({ tag: STRING, value });

/** Counts from 0. The argument may be a bound variable. */
export function argAt(term: Compound, index: number): Term {
  if (index === 0) return term.arg0;
  if (index === 1) return term.arg1;
  return index === 2 ? term.arg2 : (term.rest as Term[])[index - 3];
}

/** The arguments, in a new array. */
export function argsOf(term: Compound): Term[] {
  switch (term.arity) {
    case 0:
      return [];
    case 1:
      return [term.arg0];
    case 2:
      return [term.arg0, term.arg1];
    case 3:
      return [term.arg0, term.arg1, term.arg2];
    default:
      return [term.arg0, term.arg1, term.arg2, ...(term.rest as Term[])];
  }
}

/** Fills in an argument of a compound that is still being built. */
export function setArg(term: Compound, index: number, value: Term): void {
  if (index === 0) term.arg0 = value;
  else if (index === 1) term.arg1 = value;
  else if (index === 2) term.arg2 = value;
  else (term.rest as Term[])[index - 3] = value;
}

/** Gives back each key that it is asked for, which is quicker than reading one from a new object. */
const KEYS: Record<string, string> = /* @__PURE__ */ new Proxy({}, { get: (_, key) => key });

/** The same atom, as the engine's one copy of that property key, which it compares by address. */
export const intern = (name: string): string => KEYS[name];

/** Whether the term is a variable, bound or not: `deref` it first. */
export const isVar = (term: Term): term is Var => typeof term === "object" && term.tag === VAR;
/** Whether the term is a compound: `deref` it first. */
export const isCompound = (term: Term): term is Compound => typeof term === "object" && term.tag === COMPOUND;

/** Follows bound variables to their value. */
export function deref(term: Term): Term {
  let value = term;
  // V8 rules out these two types faster than it confirms "object". A bigint has no tag.
  while (typeof value !== "number" && typeof value !== "string" && (value as Var).tag === VAR) {
    const { ref } = value as Var;
    if (ref === undefined) break;
    value = ref;
  }
  return value;
}
