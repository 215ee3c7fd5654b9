import {
  compare,
  deref,
  identical,
  isAtom,
  isAtomic,
  isCallable,
  isCompound,
  isCyclic,
  isFloat,
  isGround,
  isInteger,
  isNumber,
  isRational,
  isText,
  isVar,
  NIL,
  subsumes,
  type Term,
  type Trail,
  termVariables,
  undo,
  unify,
  unifyWithOccursCheck,
  variant,
} from "@ebl/logic";
import { measureList } from "@ebl/logic/internal";
import type { Builtin, Builtins } from "../builtin.ts";
import { domainError, typeError, unsupported } from "./check.ts";
import { GROUND, iso, logical, meta, moded, pure, SEMIDET, TEST } from "./define.ts";

const test = (holds: (term: Term) => boolean): Builtin =>
  moded(
    meta((_, term) => holds(term)),
    TEST,
  );
/** A test that only a ground term passes. */
const groundTest = (holds: (term: Term) => boolean): Builtin => moded(test(holds), GROUND);
const relation = (holds: (left: Term, right: Term) => boolean): Builtin =>
  moded(
    meta((_, left, right) => holds(left, right)),
    TEST,
  );

const ORDERS: Term[] = ["<", "=", ">"];

/** Unlike `subsumes`, a variable that both terms hold must stay as it is. */
function subsumesTerm(general: Term, specific: Term): boolean {
  if (!subsumes(general, specific)) return false;
  const before = termVariables(specific);
  const trail: Trail = [];
  unify(general, specific, trail);
  const after = termVariables(before);
  const untouched = after.length === before.length && before.every((each) => isVar(deref(each)));
  undo(trail);
  return untouched;
}

function unifiesFinitely(left: Term, right: Term): boolean {
  const trail: Trail = [];
  const result = unifyWithOccursCheck(left, right, trail);
  undo(trail);
  return result;
}

/** Type tests, unification and the standard order. */
export const comparison: Builtins = {
  "var/1": iso(test(isVar)),
  "nonvar/1": iso(test((term) => !isVar(term))),
  "atom/1": iso(groundTest((term) => isAtom(term) && term !== NIL)),
  "number/1": iso(groundTest(isNumber)),
  "integer/1": iso(groundTest(isInteger)),
  "float/1": iso(groundTest(isFloat)),
  "atomic/1": iso(groundTest(isAtomic)),
  "compound/1": iso(test(isCompound)),
  "callable/1": iso(test((term) => isCallable(term) && term !== NIL)),
  "ground/1": iso(groundTest(isGround)),
  "acyclic_term/1": iso(test((term) => !isCyclic(term))),
  "cyclic_term/1": test(isCyclic),
  "rational/1": groundTest((term) => isInteger(term) || isRational(term)),
  "string/1": groundTest(isText),
  "is_list/1": test((term) => measureList(term).tail === NIL),
  "$is_partial_list/1": test((term) => isVar(measureList(term).tail)),
  "=/2": logical(
    moded(iso(pure((context, left, right) => context.unify(left, right))), SEMIDET, "+,-", "-,+"),
  ),
  "\\=/2": moded(iso(meta((context, left, right) => !context.unifiable(left, right))), TEST),
  "unify_with_occurs_check/2": moded(
    iso(pure((context, left, right) => unifiesFinitely(left, right) && context.unify(left, right))),
    SEMIDET,
  ),
  "?=/2": moded(
    meta((context, left, right) => identical(left, right) || !context.unifiable(left, right)),
    TEST,
  ),
  "dif/2": moded(
    meta((context, left, right) => {
      if (identical(left, right)) return false;
      if (context.unifiable(left, right)) throw unsupported("constraints, such as dif/2 on unbound terms,");
      return true;
    }),
    TEST,
  ),
  "==/2": iso(relation(identical)),
  "\\==/2": iso(relation((left, right) => !identical(left, right))),
  "@</2": iso(relation((left, right) => compare(left, right) < 0)),
  "@>/2": iso(relation((left, right) => compare(left, right) > 0)),
  "@=</2": iso(relation((left, right) => compare(left, right) <= 0)),
  "@>=/2": iso(relation((left, right) => compare(left, right) >= 0)),
  "=@=/2": relation(variant),
  "\\=@=/2": relation((left, right) => !variant(left, right)),
  "subsumes_term/2": iso(relation(subsumesTerm)),
  "compare/3": moded(
    iso(
      meta((context, order, left, right) => {
        if (!isVar(order) && !ORDERS.includes(order)) {
          throw isAtom(order) ? domainError("order", order) : typeError("atom", order);
        }
        return context.unify(order, ORDERS[compare(left, right) + 1]);
      }),
    ),
    "-,@,@ is semidet",
  ),
};
