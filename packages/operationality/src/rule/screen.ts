import { argAt, deref, isCompound, type Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { foldArithmetic } from "./decide.ts";
import type { Entry } from "./draft.ts";
import { isUnknown } from "./unknown.ts";

const DEEPEST = 4;
/** `Unknown.places` has a bit for each argument of each predicate, modulo this. Comparisons share the first. */
const PLACES = 28;

/* What a look at an argument finds. */
const INPUT_IN_A_NEW_PLACE = 1;
const TOO_DEEP = 2;

/**
 * A quick look at a pure rule, since most have nothing to simplify. A literal can repeat an earlier one only if
 * each of its inputs has stood in the same place before. It can be run now only if it has no inputs.
 */
export function mayBeSimplified(theory: Theory, entries: readonly Entry[]): boolean {
  for (const { literal, node } of entries) {
    const { isBuiltIn, isArithmetic, name, number } = node.predicate;
    if (!isCompound(literal) || (isBuiltIn && !isArithmetic)) return true;
    const placeOf = (index: number): number =>
      isArithmetic && name !== "is" ? 1 : 2 << ((5 * number + index) % PLACES);
    let found = 0;
    for (let index = 0; index < literal.arity; index++)
      found |= look(argAt(literal, index), placeOf(index), 0);
    if (found !== INPUT_IN_A_NEW_PLACE) return true;
    if (isArithmetic && foldArithmetic(theory, literal) !== literal) return true;
    for (let index = 0; index < literal.arity; index++) note(argAt(literal, index), placeOf(index));
  }
  return false;
}

function look(term: Term, place: number, depth: number): number {
  const value = deref(term);
  if (isUnknown(value)) {
    const isInput = !value.isFresh || value.places !== 0;
    return isInput && !(value.places & place) ? INPUT_IN_A_NEW_PLACE : 0;
  }
  if (!isCompound(value)) return 0;
  if (depth === DEEPEST) return TOO_DEEP;
  let found = 0;
  for (let index = 0; index < value.arity; index++) found |= look(argAt(value, index), place, depth + 1);
  return found;
}

function note(term: Term, place: number): void {
  const value = deref(term);
  if (isUnknown(value)) value.places |= place;
  else if (isCompound(value))
    for (let index = 0; index < value.arity; index++) note(argAt(value, index), place);
}
