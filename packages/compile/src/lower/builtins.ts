// The built-ins that the plan has itself. The prelude has those that are made of them.
import { isCompound, isVar, listItems, type Term, writeTerm } from "@ebl/logic";
import {
  all,
  type Comparison,
  comparison,
  type Expression,
  FALSE,
  operation,
  opposite,
  TRUE,
} from "../plan/expressions.ts";
import { and, FAIL, type Goal, isDeadEnd, not, raise, SUCCEED, test } from "../plan/goals.ts";
import { sourceOf } from "../refusal.ts";
import { AGGREGATES } from "./aggregates.ts";
import { Evaluator } from "./arithmetic.ts";
import { AT_MOST_ONCE } from "./branches.ts";
import { order, unify } from "./compare.ts";
import type { Context, Later } from "./context.ts";
import { ATOM, DATE, isTextOf, NUMBER, STRING, TEXT, type Value } from "./values.ts";

type Lowering = (context: Context, args: Term[], later: Later) => Goal;

const COMPARISONS: Record<string, Comparison> = {
  "=:=": "=",
  "=\\=": "<>",
  "<": "<",
  "=<": "<=",
  ">": ">",
  ">=": ">=",
};

const comparing =
  (op: Comparison): Lowering =>
  (context, args) => {
    const evaluator = new Evaluator(context);
    const [left, right] = args.map((arg) => evaluator.evaluate(arg).number);
    return and(...evaluator.goals, test(comparison(op, left, right)));
  };

const is: Lowering = (context, [result, expression], later) => {
  const evaluator = new Evaluator(context);
  const name = (isVar(result) && result.name) || "Result";
  const value = evaluator.named(evaluator.evaluate(expression), name);
  const goal = and(...evaluator.goals);
  return isDeadEnd(goal)
    ? goal
    : and(goal, unify(context, result, context.bindings.standIn(value, name), later));
};

const negation: Lowering = (context, [goal]) =>
  not(context.bindings.trying(() => context.lowerFirst(goal, [])));

function hasKind(value: Value, kinds: number): Expression {
  if (!(value.kinds & kinds)) return FALSE;
  return kinds & TEXT ? isTextOf(value) : opposite(isTextOf(value));
}

/** A test of a term's type. `ofOther` answers for a compound or a list. */
const typeTest =
  (
    ofValue: (value: Value, context: Context) => Expression,
    ofOther: (term: Term, context: Context) => boolean = () => false,
  ): Lowering =>
  (context, [term]) => {
    const { bindings } = context;
    const value = bindings.valueOf(term);
    if (isVar(term) && !value)
      throw context.refuse("it tests the type of a list that depends on the case", "Leave the test out");
    return test(value ? ofValue(value, context) : ofOther(term, context) ? TRUE : FALSE);
  };

const concatenation: Lowering = (context, [left, right, result], later) => {
  const [a, b] = [left, right].map((term) => context.bindings.valueOf(term));
  if (!a?.text || !b?.text || a.number || b.number)
    throw context.refuse("atom_concat is not given two atoms", "Use it only to join them");
  const joined = context.bindings.standIn({ kinds: ATOM, text: operation("concat", "text", a.text, b.text) });
  return unify(context, result, joined, later);
};

/** Those that the prover cannot be asked for, even when their arguments do not depend on the case. */
export const CONTROL: Record<string, Lowering | undefined> = {
  ...AGGREGATES,
  ...Object.fromEntries(Object.entries(COMPARISONS).map(([name, op]) => [`${name}/2`, comparing(op)])),
  "is/2": is,
  "true/0": () => SUCCEED,
  "otherwise/0": () => SUCCEED,
  "fail/0": () => FAIL,
  "false/0": () => FAIL,
  "\\+/1": negation,
  "not/1": negation,
  "once/1": (context, [goal], later) => context.lowerFirst(goal, later),
  "=/2": (context, [left, right], later) => unify(context, left, right, later),
  "var/1": ({ bindings }, [term]) => (bindings.isFree(term) ? SUCCEED : FAIL),
  "throw/1": ({ setting: { place } }, [ball]) =>
    raise(TRUE, `${place.predicate} throws ${writeTerm(ball, { quoted: true })} ${sourceOf(place)}`.trim()),
  [`${AT_MOST_ONCE}/1`]: (context, [goal], later) => {
    const plan = context.lower(goal, later);
    if (!plan.many) return plan;
    throw context.refuse(
      "a cut stands inside a branch, after a goal with several solutions",
      "Move that branch into a predicate of its own",
    );
  },
  "$in_utc/0": (context) => {
    if (new Intl.DateTimeFormat().resolvedOptions().timeZone.endsWith("UTC")) return SUCCEED;
    throw context.refuse(
      "the stamp of date/3 depends on the time zone, which is not UTC here",
      "Give the offset, as in date(Y, M, D, 0, 0, 0, 0, -, -)",
    );
  },
};

/** Those for arguments that depend on the case. */
export const PRIMITIVES: Record<string, Lowering | undefined> = {
  "==/2": (context, [left, right], later) => unify(context, left, right, later, false),
  "@</2": (context, [left, right]) => test(order(context, left, right).before),
  "number/1": typeTest((value) => hasKind(value, NUMBER)),
  "float/1": typeTest((value, context) => all(hasKind(value, NUMBER), context.floatness(value))),
  "atom/1": typeTest((value) => hasKind(value, ATOM)),
  "string/1": typeTest((value) => hasKind(value, STRING)),
  "atomic/1": typeTest((value) => opposite(hasKind(value, DATE))),
  "compound/1": typeTest((value) => hasKind(value, DATE), isCompound),
  "is_list/1": typeTest(
    () => FALSE,
    (term) => listItems(term) !== undefined,
  ),
  "ground/1": ({ bindings }, [term]) =>
    bindings
      .variablesIn([term])
      .values()
      .some((each) => bindings.isFree(each))
      ? FAIL
      : SUCCEED,
  "atom_concat/3": concatenation,
};
