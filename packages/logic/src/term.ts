/** Terms that are objects are told apart by `tag`, so two copies of this package agree. */
export const VAR = 0;
export const COMPOUND = 1;
export const FLOAT = 2;
export const STRING = 3;
export const RATIONAL = 4;

/** An atom is a string. An integer is a number while that is exact, and a bigint beyond. */
export type Term = string | number | bigint | Var | Compound | Float | Text | Rational;

export interface Var {
  readonly tag: typeof VAR;
  ref: Term | undefined;
  /** The name in the source text, if any. Identity is the object, never the name. */
  readonly name: string | undefined;
}

/** Read the arguments with `argAt` and `argsOf`; how they are stored is chosen for speed. */
export interface Compound {
  readonly tag: typeof COMPOUND;
  readonly name: string;
  readonly arity: number;
  readonly args: readonly Term[];
}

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

export const NIL = "[]";
export const CONS = "[|]";

export const variable = (name?: string): Var => ({ tag: VAR, ref: undefined, name });
export const compound = (name: string, args: readonly Term[]): Compound => ({
  tag: COMPOUND,
  name,
  arity: args.length,
  args,
});
export const float = (value: number): Float => ({ tag: FLOAT, value });
export const text = (value: string): Text => ({ tag: STRING, value });

/** Counts from 0. The argument may be a bound variable. */
export const argAt = (term: Compound, index: number): Term => term.args[index];
export const argsOf = (term: Compound): readonly Term[] => term.args;

export const isVar = (term: Term): term is Var => typeof term === "object" && term.tag === VAR;
export const isCompound = (term: Term): term is Compound => typeof term === "object" && term.tag === COMPOUND;

/** Follows bound variables to their value. */
export function deref(term: Term): Term {
  let value = term;
  while (isVar(value) && value.ref !== undefined) value = value.ref;
  return value;
}
