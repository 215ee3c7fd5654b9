import { argumentsOf, type Callable, isCompound, isGround } from "@ebl/logic";
import { type Analysis, analysisOf } from "../analysis/analysis.ts";
import type { PredicateName } from "../analysis/calls.ts";
import { Effect } from "../analysis/effects.ts";
import type { ClauseCall } from "../analysis/graph.ts";
import type { Site } from "../compile/goal.ts";
import type { Clause } from "../types.ts";
import { resume } from "./interpreter.ts";
import type { Frame, Machine } from "./machine.ts";

/* Finds the rule to blame when a search has spent its budget. */

const SAMPLED_FRAMES = 16;
/** So many waiting frames suggest a recursion with no end. */
const MANY_FRAMES = 1000;
/** A shorter search is no evidence of a loop. */
const MANY_STEPS = 5000;

/** The innermost frames at some moment of a search. */
export interface Sample {
  readonly frames: WeakSet<Frame>;
  readonly isWhole: boolean;
}

export function sampleOf(continuation: Frame | undefined): Sample {
  const frames = new WeakSet<Frame>();
  let frame = continuation;
  for (let count = 0; frame !== undefined && count < SAMPLED_FRAMES; count++, frame = frame.next)
    frames.add(frame);
  return { frames, isWhole: frame === undefined };
}

const clauseOf = (frame: Frame): Clause | undefined =>
  ((frame.step === resume ? frame.a : frame.step) as Partial<Site> | undefined)?.clause;

/** The clause with most of the waiting frames, if there are many. */
function busiestClause(continuation: Frame | undefined): Clause | undefined {
  const counts = new Map<Clause | undefined, number>();
  let sampled = 0;
  for (
    let frame = continuation;
    frame !== undefined && sampled < MANY_FRAMES;
    frame = frame.next, sampled++
  ) {
    counts.set(clauseOf(frame), (counts.get(clauseOf(frame)) ?? 0) + 1);
  }
  counts.delete(undefined);
  return sampled < MANY_FRAMES ? undefined : [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A loop of last calls leaves no frames. It is the outermost predicate that runs above a frame which has waited since long ago. */
function longestRunning(
  machine: Machine,
  continuation: Frame | undefined,
  earlier: Sample,
): PredicateName | undefined {
  let running: PredicateName | undefined = machine.running;
  let frame = continuation;
  for (; frame !== undefined && !earlier.frames.has(frame); frame = frame.next) {
    const clause = clauseOf(frame);
    if (clause !== undefined) running = machine.layer.procedureOf(clause.head);
  }
  return frame !== undefined || earlier.isWhole ? running : undefined;
}

/** Whether the call may have arguments that no call before it had. A table cannot end that. */
function makesNewValues(analysis: Analysis, call: ClauseCall): boolean {
  if (argumentsOf(call.term as Callable).some((arg) => isCompound(arg) && !isGround(arg))) return true;
  const calls = analysis.callsOf(call.caller);
  return calls
    .slice(0, calls.indexOf(call))
    .some(({ clause, term }) => clause === call.clause && analysis.effectsOf(term, Effect.EVALUATES) !== 0);
}

/** The recursive rule that seems to have no end, if there is one. `earlier` is from the first half of the search. */
export function findLoop(
  machine: Machine,
  continuation: Frame | undefined,
  earlier: Sample | undefined,
): { clause: Clause; needsTable: boolean } | undefined {
  const { layer, theory, loops, inferences } = machine;
  const busiest = busiestClause(continuation);
  const isLong = earlier !== undefined && inferences >= MANY_STEPS;
  const suspect = busiest
    ? layer.procedureOf(busiest.head)
    : isLong && longestRunning(machine, continuation, earlier);
  if (!suspect || theory.predicate(suspect.name, suspect.arity)?.kind !== "user") return undefined;
  const analysis = analysisOf(theory);
  const { recursiveCalls } = analysis.componentOf(suspect);
  const own = recursiveCalls.find(
    ({ caller }) => caller.name === suspect.name && caller.arity === suspect.arity,
  );
  const clause = busiest ?? own?.clause;
  if (clause === undefined) return undefined;
  const needsTable =
    loops === undefined &&
    !theory.predicate(suspect.name, suspect.arity)?.tabled &&
    analysis.cuttableCycleOf(suspect) !== undefined &&
    !recursiveCalls.some((call) => makesNewValues(analysis, call));
  return { clause, needsTable };
}
