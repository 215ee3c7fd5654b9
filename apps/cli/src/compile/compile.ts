import { compile as compileGoal, type SqlOptions } from "@ebl/compile";
import type { CaseFlags } from "../caseload/flags.ts";
import { recordFile, tableFiles } from "../caseload/records.ts";
import { jsonLine, reportFaults } from "../caseload/report.ts";
import { namingFile } from "../errors.ts";
import { readText } from "../files.ts";
import { writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";

interface CompileFlags
  extends CaseFlags,
    Pick<SqlOptions, "to" | "where" | "names" | "types" | "parameters" | "group"> {
  readonly groups?: string;
  readonly json?: boolean;
  readonly output?: string;
}

export function compile(files: string[], flags: CompileFlags): Promise<void> {
  return useTheory(files, flags, async ({ withCase }) => {
    const path = flags.groups;
    const text = path === undefined ? undefined : readText(path);
    const groups = text && namingFile(path as string, () => JSON.parse(text));
    const sample = { cases: recordFile(flags.cases, flags), tables: tableFiles(flags) };
    const { code, warnings } = compileGoal(withCase, { ...flags, ...sample, groups });
    reportFaults(flags, warnings, []);
    if (!process.exitCode) await writeOut(flags.json ? jsonLine({ code, warnings }) : code, flags.output);
  });
}
