import type { Boundary } from "@ebl/operationality";
import type { Clause } from "@ebl/prover";
import type { Candidate, Splicer } from "./splicer.ts";
import { isStep, type Stage, selects } from "./stages.ts";

/**
 * Step 2 of IMEX: the steps that straddle a boundary and may have another derivation, from the bottom up. Each stage
 * goes on until it finds nothing, and the first starts again whenever a step has been expanded.
 */
export function* straddlingSteps(splicer: Splicer, stages: readonly Stage[]): Generator<Candidate> {
  const { knowledge } = splicer.setting;
  const hasRivals = ({ line }: Boundary): boolean =>
    line.opened.some(({ clause }) => clause !== undefined && knowledge.rivalsOf(clause).length > 0);
  // Most proofs have nothing to expand.
  if (!stages.includes("everything") && !splicer.boundaries.all.some(hasRivals)) return;

  /** Returns whether the explanation has changed, or is about to. */
  function* pass(line: number, stage: Stage): Generator<Candidate, boolean> {
    const { boundaries, effort } = splicer;
    const index = splicer.indexes[line];
    const tried = splicer.triedAt(line);
    for (let position = index.nodes.length - 1; position >= 0 && !effort.exhausted; position--) {
      const step = index.nodes[position];
      const clause = step.clause as Clause;
      if (splicer.hasChanges) index.proofs.refresh(step);
      if (!isStep(index, position, stage) || tried.has(step.proof)) continue;
      const rivals = index.rivalsOf(clause, knowledge);
      if (rivals.length === 0) continue;
      if (!knowledge.mayProveOtherwise(step.goal, rivals, (fact) => index.hasBelow(position, fact))) {
        tried.add(step.proof);
        // The top clause of a long rule may have only helpers as its antecedents, and the boundary lies below those.
      } else if (selects(index, position, stage) || (stage === "partial" && splicer.guideFor(clause))) {
        yield splicer.candidateAt(line, position, stage);
        // Undoing a splice also draws the boundary anew.
        if (splicer.boundaries !== boundaries) return true;
      }
    }
    return splicer.spliceBatch(index);
  }

  for (let at = 0, line = 0; at < stages.length && !splicer.effort.exhausted;) {
    if (yield* pass(line, stages[at])) [at, line] = [0, 0];
    else if (++line === splicer.indexes.length) [at, line] = [at + 1, 0];
  }
}
