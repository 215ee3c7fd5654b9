import { describeReport, tune } from "@ebl/imex/tune";
import { deref, hasFunctor, isCallable, readClauses, type SourceTerm } from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";
import { readText, writeWhole } from "../files.ts";
import { useTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

export interface TuneFlags extends TheoryFlags {
  readonly goals: string;
  readonly output?: string;
  readonly method: "ebg" | "imex";
  readonly operational?: string[];
  readonly keepAll?: boolean;
  readonly json?: boolean;
}

function readGoals(theory: Theory, file: string, encoding: string | undefined): SourceTerm[] {
  const goals = [...readClauses(readText(file, encoding), { file, operators: operatorsOf(theory) })].map(
    (read) => {
      const term =
        hasFunctor(read.term, "?-", 1) || hasFunctor(read.term, ":-", 1) ? deref(read.term.arg0) : read.term;
      if (!isCallable(term) || hasFunctor(term, ":-", 2))
        throw new Error(`${file}:${read.line}: this is not a goal`);
      return { ...read, term };
    },
  );
  if (goals.length === 0) throw new Error(`${file} has no goals`);
  return goals;
}

export function run(files: string[], flags: TuneFlags): Promise<void> {
  return useTheory(files, flags, async ({ withCase, plugins, budget }) => {
    const goals = readGoals(withCase, flags.goals, flags.encoding);
    const { operational, method, keepAll } = flags;
    const operationality = plugins.flatMap((plugin) => plugin.operationality ?? []);
    const sample = goals.map(({ term }) => term);
    const { text, report } = tune(withCase, sample, { method, keepAll, operational, operationality, budget });

    for (const { index, reason } of report.leftOut)
      console.error(`${flags.goals}:${goals[index].line}: left out: ${reason}`);
    if (report.goals === 0) throw new Error(`no goal of ${flags.goals} could be run`);
    console.error(describeReport(report).join("\n"));
    if (flags.output) await writeWhole(flags.output, text);
    if (flags.json) console.log(JSON.stringify({ ...report, theory: flags.output ? undefined : text }));
    else if (!flags.output) process.stdout.write(text);
  });
}
