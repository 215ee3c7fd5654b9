// Unification and the standard order, for terms with parts that only a case settles.
import {
  compare,
  deref,
  hasFunctor,
  identical,
  isGround,
  isVar,
  NIL,
  struct,
  type Term,
  termVariables,
  variable,
} from "@ebl/logic";
import { all, any, comparison, type Expression, FALSE, opposite, TRUE } from "../plan/expressions.ts";
import { and, FAIL, type Goal, SUCCEED, test } from "../plan/goals.ts";
import { argumentPairs, type Collected } from "./bindings.ts";
import type { Context, Later } from "./context.ts";
import { memberOf } from "./lists.ts";
import { DATE, equality, FLOAT, NUMBER, SIGNED_ZERO, TEXT, type Value } from "./values.ts";

const mayBeZero = ({ number }: Value): boolean => number?.op !== "constant" || number.value === 0;

function sameValues(context: Context, left: Value, right: Value): Expression {
  if (
    left.kinds & right.kinds & FLOAT &&
    (left.kinds | right.kinds) & SIGNED_ZERO &&
    mayBeZero(left) &&
    mayBeZero(right)
  )
    throw context.refuse(
      "it matches a computed float, and Prolog tells 0.0 from -0.0",
      "Compare the numbers with =:=",
    );
  return equality(left, right, (value) => context.floatness(value));
}

/** For a term that goes into a set. 1 and 1.0 are two members, so each number must say which it is. */
export function checkDistinguishable(context: Context, term: Term): void {
  for (const each of termVariables(term)) {
    const value = context.bindings.valueOf(each);
    if (value && value.kinds & SIGNED_ZERO)
      throw context.refuse("it makes a set of computed floats", "Round them to integers");
    if (value) context.floatness(value);
  }
}

function unifyList(context: Context, list: Collected, other: Term, later: Later): Goal {
  const { bindings } = context;
  if (other === NIL) return context.lower(struct("\\+", memberOf(context, variable(), list)), later);
  if (hasFunctor(other, "[|]", 2) && bindings.isFree(deref(other.arg1))) {
    const head = variable();
    const isUsed =
      !bindings.isFree(deref(other.arg0)) || bindings.variablesIn(later).has(deref(other.arg0) as never);
    if (!list.isSet || !isUsed) {
      const first = context.lowerFirst(memberOf(context, head, list), isUsed ? [head] : []);
      if (first === FAIL) return FAIL;
      const rest = bindings.standIn("unusable");
      return and(first, unify(context, other, struct("[|]", head, rest), later));
    }
  }
  throw context.refuse(
    "it takes apart a list that depends on the case",
    "Use aggregate_all, length, sum_list or member",
  );
}

/** Unifies two terms, or with `binds` false tests that they are identical. */
export function unify(context: Context, one: Term, other: Term, later: Later, binds = true): Goal {
  const { bindings } = context;
  const [left, right] = [deref(one), deref(other)];
  if (identical(left, right)) return SUCCEED;
  for (const [free, term] of [
    [right, left],
    [left, right],
  ]) {
    if (!bindings.isFree(free)) continue;
    if (!binds) return FAIL;
    if (termVariables(term).includes(free))
      throw context.refuse("it makes a cyclic term", "Use another variable");
    bindings.bind(free, term);
    return SUCCEED;
  }
  for (const [side, term] of [
    [left, right],
    [right, left],
  ]) {
    const list = bindings.listOf(side);
    if (list && (binds || term === NIL)) return unifyList(context, list, term, later);
    if (isVar(side) && !bindings.valueOf(side))
      throw context.refuse(
        "it compares a list that depends on the case",
        "Use aggregate_all, length, sum_list or member",
      );
  }

  const [a, b] = [bindings.valueOf(left), bindings.valueOf(right)];
  if (a && b) return test(sameValues(context, a, b));
  if ((a ?? b)?.kinds === undefined || (a ?? b)?.kinds === DATE || !isVar(a ? left : right)) {
    const pairs = argumentPairs(bindings.expanded(left), bindings.expanded(right));
    const goals: Goal[] = [];
    for (const [index, [x, y]] of pairs?.entries() ?? []) {
      goals.push(unify(context, x, y, [...later, ...(pairs?.slice(index + 1).flat() ?? [])], binds));
      if (goals.at(-1) === FAIL) break;
    }
    return pairs ? and(...goals) : FAIL;
  }
  const constant = a ? right : left;
  const isUnheld =
    typeof constant === "bigint" || (((a ?? b) as Value).kinds & DATE && hasFunctor(constant, "date", 3));
  if (isUnheld)
    throw context.refuse(
      "it matches a value of a case with a term that no target holds",
      "Test its kind first",
    );
  return FAIL;
}

/** When one term comes before another in the standard order, and when they are the same. */
export function order(context: Context, one: Term, other: Term): { before: Expression; same: Expression } {
  const { bindings } = context;
  if (isGround(one) && isGround(other)) {
    const sign = compare(one, other);
    return { before: sign < 0 ? TRUE : FALSE, same: sign === 0 ? TRUE : FALSE };
  }
  const [a, b] = [bindings.valueOf(one), bindings.valueOf(other)];
  const kinds = a && b ? a.kinds | b.kinds : 0;
  if (a?.text && b?.text && (kinds & TEXT) === kinds && kinds !== TEXT)
    return { before: comparison("<", a.text, b.text), same: comparison("=", a.text, b.text) };
  if (a?.number && b?.number && (kinds === DATE || !(kinds & ~(NUMBER | SIGNED_ZERO)))) {
    const same = sameValues(context, a, b);
    // Between equals, the float comes first.
    const byKind = all(
      context.floatness(a),
      opposite(context.floatness(b)),
      comparison("=", a.number, b.number),
    );
    return { before: any(comparison("<", a.number, b.number), byKind), same };
  }
  const pairs = argumentPairs(bindings.expanded(one), bindings.expanded(other));
  if (!pairs)
    throw context.refuse(
      "it orders terms that may be of different kinds",
      "Compare like with like, such as two dates",
    );
  return pairs
    .map(([x, y]) => order(context, x, y))
    .reduceRight((rest, first) => ({
      before: any(first.before, all(first.same, rest.before)),
      same: all(first.same, rest.same),
    }));
}
