// Aggregates, and the lists that are made only to be counted, summed or searched.
import {
  argsOf,
  conjunction,
  deref,
  hasFunctor,
  isCompound,
  NIL,
  struct,
  type Term,
  variable,
  writeTerm,
} from "@ebl/logic";
import { choose, comparison, type Expression, real, slot, whole } from "../plan/expressions.ts";
import { and, type Goal, goalOf, isDeadEnd, SUCCEED } from "../plan/goals.ts";
import { Evaluator, type Numeric } from "./arithmetic.ts";
import type { Collected } from "./bindings.ts";
import { checkDistinguishable, unify } from "./compare.ts";
import type { Context, Later } from "./context.ts";
import { freshCopy, memberOf } from "./lists.ts";
import { FLOAT, INTEGER, isFloatOf, NUMBER, SIGNED_ZERO } from "./values.ts";

function aggregate(
  context: Context,
  op: "sum" | "min" | "max",
  template: Term,
  search: Term,
  result: Term,
  later: Later,
): Goal {
  const { bindings, setting } = context;
  const [goal, item] = bindings.trying(() =>
    context.within({ counted: op === "sum" }, (): [Goal, Numeric] => {
      const found = context.lower(search, [template]);
      const evaluator = new Evaluator(context);
      const value = evaluator.evaluate(isDeadEnd(found) ? 0 : template);
      return [and(found, ...evaluator.goals), value];
    }),
  );
  const name = (deref(result) as { name?: string }).name ?? "Total";
  const over = (value: Expression, kind = op) =>
    goalOf({ op: kind, goal, value, slots: [slot(name, value.sort)], place: setting.place });
  const total = over(item.number);
  // An empty sum is the integer 0.
  const kinds = op === "sum" && item.kinds & FLOAT ? NUMBER | SIGNED_ZERO : item.kinds;
  const flag = op === "sum" && kinds !== INTEGER && context.tracksFloats ? isFloatOf(item) : undefined;
  const floats = flag && over(choose(flag, whole(1), whole(0)));
  const isFloat = floats && comparison(">", floats.slots[0], whole(0));
  const value = bindings.standIn(
    { kinds, number: kinds & FLOAT ? real(total.slots[0]) : total.slots[0], isFloat },
    name,
  );
  return and(total, floats ?? SUCCEED, unify(context, result, value, later));
}

/** The whole search runs where the list is made, so that is where its errors are raised. */
function collect(context: Context, source: Collected, result: Term, later: Later): Goal {
  const list = freshCopy(context, source);
  const count = aggregate(context, "sum", 1, list.goal, variable(), []);
  return and(count.raises ? count : SUCCEED, unify(context, result, context.bindings.standIn(list), later));
}

function aggregateAll(context: Context, [spec, goal, result]: Term[], later: Later): Goal {
  if (spec === "count" || hasFunctor(spec, "count", 1))
    return aggregate(context, "sum", 1, goal, result, later);
  const [template, witness] = isCompound(spec) && spec.arity <= 2 ? argsOf(spec) : [];
  const name = template !== undefined && isCompound(spec) ? spec.name : "";
  if ((name === "max" || name === "min") && witness !== undefined) {
    const best = variable("Best");
    const copy = freshCopy(context, { template: spec, goal });
    const [value, who] = argsOf(copy.template as never);
    const found = variable();
    const first = conjunction([
      struct("call", copy.goal),
      struct("is", found, value),
      struct("=:=", found, best),
    ]);
    const steps = [struct("aggregate_all", struct(name, template), goal, best), struct("once", first)];
    return context.lower(conjunction([...steps, struct("=", result, struct(name, found, who))]), later);
  }
  if (witness === undefined && (name === "sum" || name === "max" || name === "min"))
    return aggregate(context, name, template, goal, result, later);
  if (witness === undefined && (name === "bag" || name === "set"))
    return collect(context, { template, goal, isSet: name === "set" }, result, later);
  throw context.refuse(
    `it has the aggregate ${writeTerm(spec)}`,
    "Use count, sum, max, min, bag and set, one at a time",
  );
}

function grouping(isSet: boolean) {
  return (context: Context, [template, quantified, result]: Term[], later: Later): Goal => {
    const { bindings } = context;
    const hidden = [template];
    let goal = quantified;
    for (; hasFunctor(goal, "^", 2); goal = deref(goal.arg1)) hidden.push(goal.arg0);
    if (
      bindings
        .variablesIn([goal])
        .difference(bindings.variablesIn(hidden))
        .values()
        .some((each) => bindings.isFree(each))
    )
      throw context.refuse(
        "bagof or setof has a list for each value of a free variable",
        "Bind that variable first, or write Variable^Goal",
      );
    const list = variable();
    const collected = collect(context, { template, goal, isSet }, list, [result, ...later]);
    return and(
      collected,
      context.lower(conjunction([struct("\\==", list, NIL), struct("=", result, list)]), later),
    );
  };
}

/** A search whose solutions each give another value of the witness. Their order is not kept. */
export function distinct(context: Context, [witness, search]: Term[], later: Later): Goal {
  const { bindings, setting } = context;
  const dropped = bindings
    .variablesIn([search])
    .intersection(bindings.variablesIn(later))
    .difference(bindings.variablesIn([witness]));
  if (dropped.values().some((each) => bindings.isFree(each)))
    throw context.refuse(
      "it keeps the first of several solutions for each value",
      "Use only the variables that must be distinct",
    );
  const [found, shape] = bindings.trying(() => {
    const goal = context.within({ counted: false }, () => context.lower(search, [witness]));
    checkDistinguishable(context, witness);
    return [goal, isDeadEnd(goal) ? undefined : context.shape([witness], { crosses: true })];
  });
  if (isDeadEnd(found)) return found;
  if (!shape)
    throw context.refuse(
      "it collects terms that are not wholly bound",
      "Bind every variable of the template",
    );
  const lets = shape.slots.map((each, index) =>
    goalOf({ op: "let", slots: [each], value: shape.results[0][index] }),
  );
  const goal = and(found, ...lets);
  const unique = goal.many
    ? goalOf({ op: "distinct", goal, slots: shape.slots, place: setting.place })
    : goal;
  return and(unique, unify(context, witness, shape.term, later));
}

export const AGGREGATES: Record<string, (context: Context, args: Term[], later: Later) => Goal> = {
  "aggregate_all/3": aggregateAll,
  "findall/3": (context, [template, goal, result], later) =>
    collect(context, { template, goal }, result, later),
  "bagof/3": grouping(false),
  "setof/3": grouping(true),
  "distinct/2": distinct,
};

/** The plan of a built-in that is given a list that depends on the case. Undefined for any other goal. */
export function listUse(context: Context, indicator: string, args: Term[], later: Later): Goal | undefined {
  const isSearch = indicator === "member/2" || indicator === "memberchk/2";
  const list = args.length > 0 ? context.bindings.listOf(args[isSearch ? 1 : 0]) : undefined;
  if (!list) return undefined;
  const item = variable("Item");
  const over = (op: "sum" | "min" | "max", value: Term = item): Goal =>
    aggregate(context, op, value, memberOf(context, item, list), args[1], later);
  switch (indicator) {
    case "length/2":
      return over("sum", 1);
    case "sum_list/2":
    case "sumlist/2":
      return over("sum");
    case "max_list/2":
      return over("max");
    case "min_list/2":
      return over("min");
    case "sort/2":
      return unify(context, args[1], context.bindings.standIn({ ...list, isSet: true }), later);
    case "member/2":
      return context.lower(memberOf(context, args[0], list), later);
    case "memberchk/2":
      return context.lowerFirst(memberOf(context, args[0], list), later);
    default:
      return undefined;
  }
}
