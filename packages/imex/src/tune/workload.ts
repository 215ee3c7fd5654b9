import {
  argAt,
  type Callable,
  type Compound,
  conjunction,
  deref,
  indicator,
  isCyclic,
  struct,
  type Term,
  variantKey,
} from "@ebl/logic";
import { signsOf } from "@ebl/operationality/internal";
import type { Theory } from "@ebl/prover";
import { keyOf } from "@ebl/prover/internal";
import { type Part, replaceParts } from "./macros/parts.ts";
import type { OriginalTheory } from "./original.ts";
import type { Usage } from "./plan.ts";
import { redefine } from "./redefine.ts";
import type { Run, Runner } from "./runner.ts";

/** A call that the sample made, up to the names of its variables. */
export interface Call {
  readonly goal: Callable;
  /** For each goal of the sample that made it, by its place in the sample, how often. */
  readonly madeBy: Map<number, number>;
}

export interface Workload extends Usage {
  readonly calls: readonly Call[];
}

/** An inner loop can make millions of calls. The first few from each goal stand for them. */
const CALLS_PER_GOAL = 48;
const WATCH = "$tune_watch";

/** The arguments of a goal that its mode marks with `sign`. */
export function argumentsIn(goal: Callable, mode: string, sign: "+" | "-"): Term[] {
  const found: Term[] = [];
  for (let index = mode.indexOf(sign); index >= 0; index = mode.indexOf(sign, index + 1))
    found.push(deref(argAt(goal as Compound, index)));
  return found;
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
export function recordWorkloads(original: OriginalTheory, goals: readonly Term[], runner: Runner): Recording {
  const usages = new Map<string, Usage & { calls: Map<string, Call> }>();
  const watchedSoFar = new Map<Term, number>();
  let current = 0;

  function record(goal: Callable, key: string): void {
    const mode = signsOf(goal);
    if (mode.includes("?") || isCyclic(goal)) return;
    const { name, arity } = original.predicate(key);
    const usage = usages.getOrInsertComputed(key + mode, () => ({ name, arity, mode, calls: new Map() }));
    const call = usage.calls.getOrInsertComputed(variantKey(goal), () => ({ goal, madeBy: new Map() }));
    call.madeBy.set(current, (call.madeBy.get(current) ?? 0) + 1);
  }

  const watched = watching(original).define({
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
    return runner.run(watched, watch(original, goal));
  });
  const workloads = [...usages.values()].map((usage) =>
    restricted({ ...usage, calls: [...usage.calls.values()] }, (index) => runs[index].error === undefined),
  );
  return { workloads, runs };
}

function watch(original: OriginalTheory, body: Term, caller?: string): Term {
  return original.analysis.mapCalls(body, ({ callee }, goal) => {
    // A closure is not yet a call.
    if (callee === undefined || keyOf(callee) !== indicator(goal as Callable) || keyOf(callee) === caller)
      return goal;
    const isTunable = original.isStatic(keyOf(callee)) && original.predicate(keyOf(callee)).hasRules;
    return isTunable ? conjunction([struct(WATCH, keyOf(callee), goal), goal]) : goal;
  });
}

function watching(original: OriginalTheory): Theory {
  const watchPart = ({ head, body }: Part): Term => conjunction([struct(WATCH, indicator(head), head), body]);
  const definitions = [...original.predicates]
    .filter(([, { hasRules, isCase }]) => hasRules && !isCase)
    .map(([key, { name, arity }]) => ({
      name,
      arity,
      clauses: original.clauses(key).map((clause) => ({
        ...clause,
        body: watch(original, replaceParts(clause.body, original.partsIn(clause), watchPart), key),
      })),
    }));
  return redefine(original.theory, definitions);
}
