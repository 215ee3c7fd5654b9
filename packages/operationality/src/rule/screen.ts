import { argAt, COMPOUND, type Compound, deref, hasFunctor, isCompound, type Term, VAR } from "@ebl/logic";
import { OPEN_ENDED } from "../definition.ts";
import type { Operationality } from "../operationality.ts";
import { clash } from "../terms.ts";
import { foldArithmetic } from "./arithmetic.ts";
import { sideOf } from "./bounds.ts";
import { DECIDED } from "./decide.ts";
import type { Entry } from "./draft.ts";
import { unknownsIn } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

const DEEPEST = 4;
/** `Unknown.places` has a bit for each argument of each predicate, modulo 16, and one for each side of a bound. */
const GREATER = -2;
const LESS = -1;
/** In a longer rule, a literal in old places is not compared with those before it. */
const MOST_COMPARED = 64;

/* What a look at a literal finds. */
const INPUT = 1;
const NEW_PLACE = 2;
const CONSTANT = 4;
const TOO_DEEP = 8;

/**
 * A quick look at a draft, since most have nothing to simplify. A literal can repeat an earlier one of its
 * predicate only if each of its inputs has stood in the same place before. It can be run now only if it has no inputs.
 */
export function mayBeSimplified(entries: readonly Entry[], operationality: Operationality): boolean {
  /** A bit for each predicate so far, modulo 32. */
  let met = 0;
  for (let position = 0; position < entries.length; position++) {
    const { kind, commitment, node } = entries[position];
    if (kind !== "standing" || commitment !== undefined) return true;
    let { literal } = entries[position];
    let { predicate } = node;
    if (predicate.isBuiltIn && !predicate.isArithmetic) {
      if (hasFunctor(literal, "\\+", 1)) {
        literal = deref(literal.arg0);
        predicate = predicate.program.definitionOf(literal);
        if (predicate.isBuiltIn || !predicate.standsUnder(operationality)) return true;
      } else if (hasFunctor(literal, "\\=", 2)) {
        if (!isOpenQuestion(deref(literal.arg0), deref(literal.arg1))) return true;
      } else if (predicate.takesGoals || DECIDED.has(predicate.name)) {
        return true;
      }
    }
    const { isArithmetic, number } = predicate;
    const side = isArithmetic ? sideOf(predicate.name) : 0;
    const place = side === 0 ? 5 * number : side > 0 ? GREATER : LESS;
    const found = isCompound(literal) ? look(literal, place, position, 0) : 0;
    if (found & TOO_DEEP || !(found & INPUT || predicate.reach & OPEN_ENDED)) return true;
    if (!(found & NEW_PLACE) && (side !== 0 || (met & (1 << number) && mayRepeat(entries, position))))
      return true;
    const mayFold = isArithmetic && found & CONSTANT;
    if (mayFold && foldArithmetic(predicate.program.theory, literal as Compound) !== literal) return true;
    met |= 1 << number;
  }
  return false;
}

/**
 * Constants may still tell a literal from all before it, as in `has(Car, wheels), has(Car, roof)`. So may those of
 * the next literal, if that reads what a look-up found, as in `part(Cup, Part), shape(Part, handle)`.
 */
function mayRepeat(entries: readonly Entry[], position: number): boolean {
  if (position > MOST_COMPARED) return true;
  const isLikeEarlier = ({ literal }: Entry): boolean =>
    entries.some((earlier, at) => at < position && !clash(unnegated(earlier.literal), unnegated(literal)));
  if (!isLikeEarlier(entries[position])) return false;
  const { isBuiltIn, hasRules } = entries[position].node.predicate;
  const next = isBuiltIn || hasRules ? undefined : entries[position + 1];
  return (
    !next || !unknownsIn(next.literal).some(({ outputOf }) => outputOf === position) || isLikeEarlier(next)
  );
}

const unnegated = (literal: Term): Term => (hasFunctor(literal, "\\+", 1) ? literal.arg0 : literal);

/** Whether a variable has a value, or may have one, by the time of the literal that is being looked at. */
const isInput = (term: Term): boolean => isUnknown(term) && (term.places !== 0 || term.seenAt === 0);

/** Whether only the case can tell if the two sides unify. */
const isOpenQuestion = (left: Term, right: Term): boolean =>
  isInput(left) && left !== right && (typeof right !== "object" || isInput(right));

/** Notes the place of each variable in a part of the literal at `position`. */
function look(term: Compound, first: number, position: number, depth: number): number {
  let found = 0;
  for (let index = 0; index < term.arity; index++) {
    const value = deref(argAt(term, index));
    // The second argument of a comparison is on the other side.
    const place = depth > 0 ? first : first < 0 ? first ^ index : first + index;
    if (typeof value !== "object") {
      found |= CONSTANT;
    } else if (value.tag === COMPOUND) {
      found |= depth === DEEPEST ? TOO_DEEP : look(value, place, position, depth + 1);
    } else if (value.tag === VAR) {
      const unknown = value as Unknown;
      const bit = 1 << (place < 0 ? 18 + place : place & 15);
      if (!isInput(unknown)) unknown.outputOf = position;
      if (unknown.outputOf !== position) found |= unknown.places & bit ? INPUT : INPUT | NEW_PLACE;
      unknown.places |= bit;
    }
  }
  return found;
}
