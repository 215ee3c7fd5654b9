import {
  argsOf,
  type Compound,
  compare,
  compound,
  deref,
  hasFunctor,
  isCompound,
  list,
  type Numeric,
  substitute,
  type Term,
  termVariables,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";
import type { Aggregate, Answers, Builtin, Builtins, Context } from "../builtin.ts";
import { MOST_PREFIXES, stripModule, USER } from "../modules/names.ts";
import { pair, typeError } from "./check.ts";
import { iso, meta } from "./define.ts";
import { evaluate } from "./numbers/evaluate.ts";
import { add, compareValues } from "./numbers/operations.ts";
import { sortUnique } from "./sorting.ts";

/** Takes one look at each solution. It has no result if, say, there is no maximum. */
interface Accumulator {
  readonly kept?: readonly Term[];
  each(): void;
  result(): Term | undefined;
}

function collecting(context: Context, template: Term, finish: (items: Term[]) => Term): Accumulator {
  const items: Term[] = [];
  return { kept: items, each: () => items.push(context.copy(template)), result: () => finish(items) };
}

function summing(context: Context, expression: Term): Accumulator {
  let sum: Numeric = 0;
  return {
    each() {
      sum = add(sum, evaluate(context, expression));
    },
    result: () => sum,
  };
}

function extreme(context: Context, spec: Compound): Accumulator {
  const sign = spec.name === "max" ? 1 : -1;
  let best: Numeric | undefined;
  let result: Term | undefined;
  return {
    each() {
      const value = evaluate(context, spec.arg0);
      if (best !== undefined && compareValues(value, best) * sign <= 0) return;
      best = value;
      result = spec.arity === 1 ? value : compound(spec.name, [value, context.copy(spec.arg1)]);
    },
    result: () => result,
  };
}

function simpleAccumulator(context: Context, spec: Term): Accumulator | undefined {
  if (spec === "count" || hasFunctor(spec, "count", 1)) return summing(context, 1);
  if (hasFunctor(spec, "sum", 1)) return summing(context, spec.arg0);
  if (hasFunctor(spec, "bag", 1)) return collecting(context, spec.arg0, list);
  if (hasFunctor(spec, "set", 1)) return collecting(context, spec.arg0, (items) => list(sortUnique(items)));
  const isExtreme = isCompound(spec) && (spec.name === "max" || spec.name === "min");
  return isExtreme && (spec.arity === 1 || spec.arity === 2) ? extreme(context, spec) : undefined;
}

/** A spec such as `r(count, sum(X))` runs several accumulators at once. */
function accumulator(context: Context, spec: Term): Accumulator {
  const simple = simpleAccumulator(context, spec);
  if (simple) return simple;
  if (!isCompound(spec)) throw typeError("aggregate_template", spec);
  const parts = argsOf(spec).map((part) => {
    const inner = simpleAccumulator(context, deref(part));
    if (!inner) throw typeError("aggregate_template", deref(part));
    return inner;
  });
  return {
    each() {
      for (const part of parts) part.each();
    },
    result() {
      const results = parts.map((part) => part.result());
      return results.includes(undefined) ? undefined : compound(spec.name, results as Term[]);
    },
  };
}

function over(context: Context, goal: Term, { kept, each, result }: Accumulator, target: Term): Aggregate {
  return {
    goal,
    kept,
    each,
    finish() {
      const value = result();
      return value !== undefined && context.unify(target, value);
    },
  };
}

/** The goal without its `Var^`, and its variables that are neither quantified nor in the template. */
function freeVariables(template: Term, quantified: Term): { goal: Term; free: Var[] } {
  const bound = [template];
  let [module, goal] = stripModule(quantified);
  const isQualified = goal !== quantified;
  for (; hasFunctor(goal, "^", 2); [module, goal] = stripModule(goal.arg1, module)) {
    if (bound.push(goal.arg0) > MOST_PREFIXES) throw typeError("acyclic_term", goal);
  }
  if (isQualified || module !== USER) goal = compound(":", [module, goal]);
  const hidden = new Set(termVariables(bound));
  return { goal, free: termVariables(goal).filter((each) => !hidden.has(each)) };
}

/** Groups `Witness-Item` pairs whose witnesses are variants, in the standard order of the witnesses. */
function groupByWitness(solutions: Compound[]): Compound[][] {
  // Each solution has its own variables, whose ages say nothing. The witnesses are ordered as if they shared them.
  const shared = new Map<number, Var>();
  const sharedAt = (index: number): Var => shared.getOrInsertComputed(index, () => variable());
  const aligned = (witness: Term): Term =>
    substitute(witness, new Map(termVariables(witness).map((each, index) => [each, sharedAt(index)])));
  const groups = Map.groupBy(solutions, ({ arg0 }) => variantKey(arg0));
  return Array.from(groups.values(), (group) => ({ group, witness: aligned(group[0].arg0) }))
    .sort((left, right) => compare(left.witness, right.witness))
    .map(({ group }) => group);
}

function grouping(arrange: (items: Term[]) => Term[]): Builtin {
  const definition = meta((context, template, quantified, result): Aggregate => {
    const { goal, free } = freeVariables(template, quantified);
    const witness = compound("v", free);
    const solution = pair(witness, template);
    const solutions: Compound[] = [];
    const answer = (group: Compound[]): boolean =>
      group.every(({ arg0 }) => context.unify(witness, arg0)) &&
      context.unify(result, list(arrange(group.map(({ arg1 }) => deref(arg1)))));
    function* answers(): Answers {
      const groups = free.length === 0 ? [solutions] : groupByWitness(solutions);
      const last = groups.pop() as Compound[];
      for (const group of groups) yield answer(group);
      return answer(last);
    }
    return {
      goal,
      kept: solutions,
      each: () => solutions.push(context.copy(solution) as Compound),
      finish: () => solutions.length > 0 && answers(),
    };
  });
  return { ...iso(definition), goals: "?,^,-" };
}

export const aggregates: Builtins = {
  "bagof/3": grouping((items) => items),
  "setof/3": grouping(sortUnique),
  "aggregate_all/3": {
    ...meta((context, spec, goal, result) => over(context, goal, accumulator(context, spec), result)),
    goals: "?,0,-",
    effects: ["evaluates"],
    modes: ["@,@,? is semidet"],
  },
  "findall/4": {
    ...meta((context, template, goal, found, tail) =>
      over(
        context,
        goal,
        collecting(context, template, (items) => list(items, tail)),
        found,
      ),
    ),
    goals: "?,0,-,?",
    modes: ["@,@,? is semidet"],
  },
};
