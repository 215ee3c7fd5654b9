import { argsOf, isCompound, isVar, type Term } from "@ebl/logic";

export const CONSTANT = 0;
export const SLOT = 1;
export const STRUCTURE = 2;
/** A compound that lies too deep to recur on. */
const DEEP = 3;

const DEEPEST = 8;

/** A term of a template, made ready for the inner loops of regression: every kind has this one shape. */
export interface Pattern {
  readonly kind: number;
  readonly term: Term;
  readonly slot: number;
  readonly name: string | undefined;
  readonly args: readonly Pattern[];
}

export function patternOf(term: Term, depth = 0): Pattern {
  if (isVar(term)) return { kind: SLOT, term, slot: term.age, name: term.name, args: [] };
  if (!isCompound(term)) return { kind: CONSTANT, term, slot: 0, name: undefined, args: [] };
  const args = depth < DEEPEST ? argsOf(term).map((arg) => patternOf(arg, depth + 1)) : [];
  return { kind: args.length > 0 ? STRUCTURE : DEEP, term, slot: 0, name: term.name, args };
}
