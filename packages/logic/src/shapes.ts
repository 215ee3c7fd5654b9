import {
  argsOf,
  COMPOUND,
  CONS,
  type Compound,
  compound,
  cons,
  deref,
  FLOAT,
  type Float,
  isCompound,
  isVar,
  NIL,
  RATIONAL,
  type Rational,
  STRING,
  type Term,
  type Text,
} from "./term.ts";

/** A term that can be a goal or a clause's head. */
export type Callable = string | Compound;
/** An integer, a rational or a float. */
export type Numeric = number | bigint | Float | Rational;

// Like `isVar` and `isCompound`, these guards look at the term as it is: `deref` it first.
/** Whether the term is an atom. */
export const isAtom = (term: Term): term is string => typeof term === "string";
/** Whether the term is an integer, of any size. */
export const isInteger = (term: Term): term is number | bigint =>
  typeof term === "number" || typeof term === "bigint";
/** Whether the term is a float. */
export const isFloat = (term: Term): term is Float => typeof term === "object" && term.tag === FLOAT;
/** Whether the term is a Prolog string. */
export const isText = (term: Term): term is Text => typeof term === "object" && term.tag === STRING;
/** Whether the term is a fraction that is not a whole number. */
export const isRational = (term: Term): term is Rational => typeof term === "object" && term.tag === RATIONAL;
/** Whether the term is an integer, a float or a rational. */
export const isNumber = (term: Term): term is Numeric => isInteger(term) || isFloat(term) || isRational(term);
/** Whether the term is neither a variable nor a compound. */
export const isAtomic = (term: Term): boolean => !isVar(term) && !isCompound(term);
/** Whether the term is an atom or a compound. */
export const isCallable = (term: Term): term is Callable => isAtom(term) || isCompound(term);

/** Whether the term is a compound of this name and arity. A `false` says nothing of its type. */
export function hasFunctor<Name extends string>(
  term: Term,
  name: Name,
  arity: number,
): term is Compound & { readonly name: Name } {
  return typeof term === "object" && term.tag === COMPOUND && term.name === name && term.arity === arity;
}

/** A compound's name, or the atom itself. */
export const nameOf = (term: Callable): string => (isAtom(term) ? term : term.name);
/** The number of arguments; 0 for an atom. */
export const arityOf = (term: Callable): number => (isAtom(term) ? 0 : term.arity);
/** The arguments; none for an atom. */
export const argumentsOf = (term: Callable): readonly Term[] => (isAtom(term) ? [] : argsOf(term));
/** The predicate that a goal calls, as `name/arity`. */
export const indicator = (term: Callable): string => `${nameOf(term)}/${arityOf(term)}`;

/** A compound, or an atom when there are no arguments. */
export const struct = (name: string, ...args: Term[]): Callable =>
  args.length === 0 ? name : compound(name, args);

const LARGEST_EXACT = BigInt(Number.MAX_SAFE_INTEGER);

/** The one representation of an integer: a number while that is exact. */
export const integer = (value: bigint): number | bigint =>
  value >= -LARGEST_EXACT && value <= LARGEST_EXACT ? Number(value) : value;

/** A fraction in lowest terms, which is an integer if it can be. The denominator must not be 0. */
export function rational(numerator: bigint, denominator: bigint): number | bigint | Rational {
  let divisor = denominator;
  let rest = numerator;
  while (rest !== 0n) {
    const remainder = divisor % rest;
    divisor = rest;
    rest = remainder;
  }
  if (divisor < 0n !== denominator < 0n) divisor = -divisor;
  if (divisor === denominator) return integer(numerator / divisor);
  return { tag: RATIONAL, numerator: numerator / divisor, denominator: denominator / divisor };
}

/** A Prolog list of these items. */
export function list(items: readonly Term[], tail: Term = NIL): Term {
  let result = tail;
  for (let index = items.length - 1; index >= 0; index--) result = cons(items[index], result);
  return result;
}

/** Counts a list's cells. What follows them is a cell only if the list is cyclic or has more than `most`. */
export function measureList(term: Term, most = Infinity): { length: number; tail: Term } {
  let length = 0;
  let tail = deref(term);
  let landmark = tail;
  while (length < most && isCompound(tail) && tail.name === CONS && tail.arity === 2) {
    length++;
    tail = deref(tail.arg1);
    // Brent's cycle test: the landmark moves at each power of two.
    if (tail === landmark) break;
    if ((length & (length - 1)) === 0) landmark = tail;
  }
  return { length, tail };
}

/** Like `measureList`, with the items themselves. */
export function unrollList(term: Term, most = Infinity): { items: Term[]; tail: Term } {
  const { length, tail } = measureList(term, most);
  const items = new Array<Term>(length);
  let cell = deref(term) as Compound;
  for (let index = 0; index < length; index++) {
    items[index] = deref(cell.arg0);
    cell = deref(cell.arg1) as Compound;
  }
  return { items, tail };
}

/** The items of a proper list. */
export function listItems(term: Term): Term[] | undefined {
  const { items, tail } = unrollList(term);
  return tail === NIL ? items : undefined;
}
