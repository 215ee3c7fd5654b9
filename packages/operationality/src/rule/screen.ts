import { argAt, COMPOUND, type Compound, deref, isCompound, VAR } from "@ebl/logic";
import { OPEN_ENDED } from "../definition.ts";
import { foldArithmetic } from "./decide.ts";
import type { Entry } from "./draft.ts";
import type { Unknown } from "./unknown.ts";

const DEEPEST = 4;
/** `Unknown.places` has a bit for each argument of each predicate, modulo this. Comparisons share the next. */
const PLACES = 28;

/* What a look at a literal finds. */
const INPUT = 1;
const NEW_PLACE = 2;
const CONSTANT = 4;
const TOO_DEEP = 8;

/**
 * A quick look at a pure rule, since most have nothing to simplify. A literal can repeat an earlier one only if
 * each of its inputs has stood in the same place before. It can be run now only if it has no inputs.
 */
export function mayBeSimplified(entries: readonly Entry[]): boolean {
  let withoutInputs = 0;
  for (let position = 0; position < entries.length; position++) {
    const { literal, node, kind } = entries[position];
    const { isBuiltIn, isArithmetic, name, number, program } = node.predicate;
    if (kind !== "standing" || (isBuiltIn && !isArithmetic)) return true;
    const first = (5 * number) % PLACES;
    const place = isArithmetic && name !== "is" ? PLACES : first;
    const found = isCompound(literal) ? look(literal, place, position, 0) : 0;
    if (found & TOO_DEEP) return true;
    if (found & INPUT) {
      if (!(found & NEW_PLACE)) return true;
    } else {
      if (withoutInputs & (1 << first) || !(node.predicate.reach & OPEN_ENDED)) return true;
      withoutInputs |= 1 << first;
    }
    if (isArithmetic && found & CONSTANT && foldArithmetic(program.theory, literal as Compound) !== literal)
      return true;
  }
  return false;
}

/** Notes the place of each variable in a part of the literal at `position`. */
function look(term: Compound, first: number, position: number, depth: number): number {
  let found = 0;
  for (let index = 0; index < term.arity; index++) {
    const value = deref(argAt(term, index));
    const place = depth > 0 || first === PLACES ? first : (first + index) % PLACES;
    if (typeof value !== "object") {
      found |= CONSTANT;
    } else if (value.tag === COMPOUND) {
      found |= depth === DEEPEST ? TOO_DEEP : look(value, place, position, depth + 1);
    } else if (value.tag === VAR) {
      const unknown = value as Unknown;
      if (unknown.places === 0 && unknown.isFresh) unknown.outputOf = position;
      if (unknown.outputOf !== position) found |= unknown.places & (1 << place) ? INPUT : INPUT | NEW_PLACE;
      unknown.places |= 1 << place;
    }
  }
  return found;
}
