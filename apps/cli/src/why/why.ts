import { type Report, theoryHash, why, whyDocument, whyText, whyTree } from "@ebl/prover/why";
import { type OpenTheory, useTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

interface WhyFlags extends TheoryFlags {
  readonly goal: string;
  readonly depth?: number;
  readonly terms?: boolean;
  readonly effort?: number;
  readonly json?: boolean;
  readonly svg?: boolean;
}

async function rendered(report: Report, { theory }: OpenTheory, flags: WhyFlags): Promise<string> {
  if (flags.json) return `${JSON.stringify(whyDocument(report, theoryHash(theory)))}\n`;
  if (!flags.svg) return whyText(report);
  const { drawTree } = await import("@ebl/draw");
  return drawTree(whyTree(report), `Why ${report.goal} ${report.holds ? "holds" : "fails"}`);
}

export function explainGoal(files: string[], flags: WhyFlags): Promise<void> {
  return useTheory(files, flags, async (open) => {
    const report = why(open.withCase, open.goal(flags.goal).goal, {
      depth: flags.depth,
      budget: open.budget,
      effort: flags.effort && flags.effort * 1000,
      sentences: !flags.terms,
    });
    process.exitCode = report.holds ? 0 : 1;
    process.stdout.write(await rendered(report, open, flags));
  });
}
