import { describeReport, tune } from "@ebl/imex/tune";
import { CommandError } from "../errors.ts";
import { inFlags } from "../flags.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

interface TuneFlags extends TheoryFlags {
  readonly goals: string;
  readonly output?: string;
  readonly method: "ebg" | "imex";
  readonly anyOrder?: boolean;
  readonly keepAll?: boolean;
  readonly json?: boolean;
}

export function tuneTheory(files: string[], flags: TuneFlags): Promise<void> {
  return useTheory(files, flags, async (open) => {
    const { withCase, operationality, budget } = open;
    const goals = open.goals(flags.goals);
    checkOutputs([flags.output]);
    const { anyOrder, method, keepAll } = flags;
    const sample = goals.map(({ goal }) => goal);
    const { text, report } = tune(withCase, sample, { anyOrder, method, keepAll, budget, ...operationality });

    for (const { index, reason } of report.leftOut)
      console.error(`${flags.goals}:${goals[index].line}: left out: ${reason}`);
    if (report.goals === 0) throw new CommandError("no-goals", `no goal of ${flags.goals} could be run`);
    console.error(inFlags(describeReport(report).join("\n")));
    if (flags.output) await writeOut(text, flags.output);
    if (flags.json) console.log(JSON.stringify({ ...report, theory: flags.output ? undefined : text }));
    else if (!flags.output) process.stdout.write(text);
  });
}
