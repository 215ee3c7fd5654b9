import type { Clause, Solution } from "@ebl/prover";
import { isLocal, type Operationality } from "../operationality.ts";
import type { Program, Step } from "../program.ts";
import { Draft } from "./draft.ts";
import { build, type Frame } from "./frame.ts";
import type { Mode } from "./mode.ts";
import { ensureRoomFor, NODES_UNWATCHED } from "./size.ts";

/** A body that is under way, and the one to go back to. */
interface Body {
  readonly step: Step;
  readonly frame: Frame;
  readonly index: number;
  readonly caller: Body | undefined;
}

/**
 * Regression straight from the list of a proof's clauses, with no proof, explanation or boundary in between. It
 * writes the draft that `Regression` would, and counts the nodes down to the boundary. It gives up, with undefined,
 * on meeting what needs more than that list: a branch, a cut, or a verdict that turns on the example's values.
 */
export function replay(
  solution: Solution,
  mode: Mode,
  operationality: Operationality,
): { draft: Draft; reached: number } | undefined {
  const root = mode.predicate;
  const clauses =
    root.procedural || root.isStateful || !isLocal(operationality) ? undefined : solution.clauses;
  if (clauses === undefined) return undefined;
  const { program } = root;
  const draft = new Draft({ predicate: root, clause: clauses[0], role: "step" }, mode, false);
  let step = root.stepOf(clauses[0]);
  let frame = draft.enter(step.template, draft.head);
  let index = 0;
  let caller: Body | undefined;
  let next = 1;
  let reached = 1;
  while (step.isStraight && next >= 0) {
    if (index === step.callees.length) {
      if (caller === undefined) return next === clauses.length ? { draft, reached } : undefined;
      ({ step, frame, index, caller } = caller);
    }
    if (++reached % NODES_UNWATCHED === 0) ensureRoomFor(reached, root);
    const predicate = step.callees[index];
    const goal = build(draft.store, step.template.goalPatterns[index++], frame);
    const stands = predicate.standsUnder(operationality);
    if (stands === undefined) break;
    if (stands) {
      const clause = predicate.isBuiltIn ? undefined : clauses[next];
      draft.at({ predicate, clause, role: "step" });
      draft.call(goal, predicate, "standing", false);
      if (clause !== undefined) next = predicate.hasRules ? endOfProof(program, clauses, next) : next + 1;
    } else {
      if (index < step.callees.length) caller = { step, frame, index, caller };
      step = predicate.stepOf(clauses[next++]);
      frame = draft.enter(step.template, goal);
      index = 0;
    }
  }
  return undefined;
}

/** Where the clauses end of the proof that starts at `start`; -1 if they alone do not tell. */
function endOfProof(program: Program, clauses: readonly Clause[], start: number): number {
  let next = start;
  for (let end = start + 1; next < end; next++) {
    const calls = clauses[next].body === "true" ? 0 : program.stepOf(clauses[next]).calls;
    if (calls === undefined) return -1;
    end += calls;
  }
  return next;
}
