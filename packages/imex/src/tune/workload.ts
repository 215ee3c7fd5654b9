import { argumentsOf, type Callable, compound, deref, struct, type Term, variantKey } from "@ebl/logic";
import { signsOf } from "@ebl/operationality/internal";
import type { Theory } from "@ebl/prover";
import { type CallGraph, keyOf } from "./call-graph.ts";
import { mapCalls } from "./call-sites.ts";
import type { Meter, Run } from "./meter.ts";
import { redefine } from "./redefine.ts";

/** A call that the sample made, up to the names of its variables. */
export interface Call {
  readonly goal: Callable;
  /** For each goal of the sample that made it, by its place in the sample, how often. */
  readonly madeBy: Map<number, number>;
}

/** A predicate as it is called: `mode` has `+` for each ground argument and `-` for each fresh variable. */
export interface Usage {
  readonly name: string;
  readonly arity: number;
  readonly mode: string;
}

export interface Workload extends Usage {
  readonly calls: readonly Call[];
}

/** An inner loop can make millions of calls. The first few from each goal stand for them. */
const CALLS_PER_GOAL = 48;
const WATCH = "$tune_watch";

export const usageKey = (usage: Usage): string => `${keyOf(usage)}${usage.mode}`;

/** The arguments of a goal that its mode marks with `sign`. */
export function argumentsIn(goal: Callable, mode: string, sign: "+" | "-"): Term[] {
  return argumentsOf(goal)
    .filter((_, index) => mode[index] === sign)
    .map(deref);
}

/** How often a call was made, leaving out one goal of the sample. */
export function timesMade(call: Call, except?: number): number {
  let times = 0;
  for (const [goal, count] of call.madeBy) if (goal !== except) times += count;
  return times;
}

/** The part of a workload that some goals of the sample made. */
export function restricted(workload: Workload, keep: (goal: number) => boolean): Workload {
  const calls = workload.calls
    .map(({ goal, madeBy }) => ({ goal, madeBy: new Map([...madeBy].filter(([index]) => keep(index))) }))
    .filter(({ madeBy }) => madeBy.size > 0);
  return { ...workload, calls };
}

export interface Recording {
  readonly workloads: readonly Workload[];
  /** One for each goal of the sample. */
  readonly runs: readonly Run[];
}

/** Runs the sample, and gathers its goals and subgoals by usage. A predicate's calls of itself are left out. */
export function recordWorkloads(graph: CallGraph, goals: readonly Term[], meter: Meter): Recording {
  const usages = new Map<string, Usage & { calls: Map<string, Call> }>();
  const watchedSoFar = new Map<Term, number>();
  let current = 0;

  function record(goal: Callable, key: string): void {
    const mode = signsOf(goal);
    const predicate = graph.predicates.get(key);
    if (mode.includes("?") || predicate === undefined) return;
    const usage = usages.get(key + mode) ?? {
      name: predicate.name,
      arity: predicate.arity,
      mode,
      calls: new Map(),
    };
    usages.set(key + mode, usage);
    const variant = variantKey(goal);
    const call: Call = usage.calls.get(variant) ?? { goal, madeBy: new Map() };
    usage.calls.set(variant, call);
    call.madeBy.set(current, (call.madeBy.get(current) ?? 0) + 1);
  }

  const watched = watching(graph).define({
    [`${WATCH}/2`]: {
      purity: "writes",
      run(context, key, goal): boolean {
        const count = watchedSoFar.get(key) ?? 0;
        if (count < CALLS_PER_GOAL) {
          watchedSoFar.set(key, count + 1);
          record(context.copy(goal) as Callable, key as string);
        }
        return true;
      },
    },
  });
  const runs = goals.map((goal, index) => {
    current = index;
    watchedSoFar.clear();
    return meter.run(watched, watch(graph, goal));
  });
  const workloads = [...usages.values()].map((usage) =>
    restricted({ ...usage, calls: [...usage.calls.values()] }, (index) => runs[index].error === undefined),
  );
  return { workloads, runs };
}

function watch(graph: CallGraph, body: Term, caller?: string): Term {
  return mapCalls(graph.theory, body, false, ({ callee, goal }) => {
    if (callee === undefined || keyOf(callee) === caller || !graph.tunable(keyOf(callee))) return goal;
    const isClosure = argumentsOf(goal as Callable).length < callee.arity;
    return isClosure ? goal : compound(",", [struct(WATCH, keyOf(callee), goal), goal]);
  });
}

function watching(graph: CallGraph): Theory {
  const definitions = [...graph.predicates]
    .filter(([, { hasRules, isCase }]) => hasRules && !isCase)
    .map(([key, { name, arity }]) => ({
      name,
      arity,
      clauses: graph.theory
        .clauses(name, arity)
        .map((clause) => ({ ...clause, body: watch(graph, clause.body, key) })),
    }));
  return redefine(graph.theory, definitions);
}
