import type { Term } from "@ebl/logic";
import { explain, findBoundary, type Operationality, operationalityOf } from "@ebl/operationality";
import { isBudgetError, isPrologError, type Proof, type Theory } from "@ebl/prover";
import { type Report, theoryHash, why, whyDocument, whyText, whyTree } from "@ebl/prover/why";
import { type OpenTheory, useTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

interface WhyFlags extends TheoryFlags {
  readonly goal: string;
  readonly depth?: number;
  readonly change?: string[];
  readonly terms?: boolean;
  readonly effort?: number;
  readonly json?: boolean;
  readonly svg?: boolean;
}

/** The steps on the boundary of operationality. A proof is worth showing even where it has none. */
function boundaryOf(
  theory: Theory,
  operationality: Operationality,
  proof: Proof,
  goal: Term,
): Proof[] | undefined {
  // A conjunction or a built-in is the head of no rule.
  if (proof.clause === undefined) return undefined;
  try {
    const { literals, faults } = findBoundary(explain(theory, proof, goal), operationality);
    if (faults.length === 0) return literals.map((literal) => literal.proof);
    console.error("No boundary is marked, as this proof has no operational rule. ebl learn says why.");
  } catch (error) {
    if (!isPrologError(error) && !isBudgetError(error)) throw error;
    console.error(`No boundary is marked: ${error.message}`);
  }
  return undefined;
}

async function rendered(report: Report, { theory }: OpenTheory, flags: WhyFlags): Promise<string> {
  if (flags.json) return `${JSON.stringify(whyDocument(report, theoryHash(theory)))}\n`;
  if (!flags.svg) return whyText(report);
  const { drawTree } = await import("@ebl/draw");
  return drawTree(whyTree(report), `Why ${report.goal} ${report.holds ? "holds" : "fails"}`);
}

export function explainGoal(files: string[], flags: WhyFlags): Promise<void> {
  return useTheory(files, flags, async (open) => {
    const { withCase } = open;
    const operationality = operationalityOf(withCase, open.operationality);
    const report = why(withCase, open.goal(flags.goal).goal, {
      depth: flags.depth,
      change: flags.change,
      budget: open.budget,
      effort: flags.effort && flags.effort * 1000,
      sentences: !flags.terms,
      boundary: (proof, goal) => boundaryOf(withCase, operationality, proof, goal),
    });
    process.exitCode = report.holds ? 0 : 1;
    process.stdout.write(await rendered(report, open, flags));
  });
}
