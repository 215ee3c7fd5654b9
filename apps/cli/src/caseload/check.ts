import {
  type CheckResult,
  type Coverage,
  check as compare,
  type Excerpt,
  type Mismatch,
} from "@ebl/caseload";
import { cellOf, jsonOf } from "@ebl/caseload/internal";
import { counted, withCommas } from "../counts.ts";
import { writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";
import type { CaseFlags } from "./flags.ts";
import { recordFile } from "./records.ts";
import {
  decisionJson,
  jsonLine,
  oneLine,
  outcomeText,
  placed,
  reportFaults,
  section,
  someOf,
  withOptions,
} from "./report.ts";

interface CheckFlags extends CaseFlags {
  readonly expect: string;
  readonly tolerance?: number;
  readonly coverage: boolean;
  readonly json?: boolean;
}

const LISTED = 20;

export function mismatchText(mismatch: Mismatch): string {
  const { holds, value } = mismatch.expected;
  const recorded = value === undefined ? (holds ? "yes" : "no") : cellOf(value);
  return oneLine(`${mismatch.case}: the rules give ${outcomeText(mismatch)}; on record is ${recorded}`);
}

function coverageText({
  clauses,
  conditions,
  unusedClauses,
  neverFail,
  neverHold,
  unreached,
  unmeasured,
}: Coverage): string[] {
  const varied = conditions - neverFail.length - neverHold.length;
  const listed = (excerpts: Excerpt[]): string[] => someOf(excerpts, LISTED, placed);
  const missed = unmeasured > 0 ? ` ${counted(unmeasured, "record")} could not be measured.` : "";
  return [
    `Coverage: ${clauses - unusedClauses.length} of ${counted(clauses, "clause")} used; ${varied} of ${counted(conditions, "condition")} both held and failed.${missed}`,
    ...section("Clauses that never decide anything:", listed(unusedClauses)),
    ...section("Conditions that never fail:", listed(neverFail)),
    ...section("Conditions that never hold:", listed(neverHold)),
    ...section("Rules that the goal does not call:", someOf(unreached, LISTED, String)),
  ];
}

function checkText({ total, mismatches, errors, coverage }: CheckResult): string {
  const counts = [
    `${withCommas(total - mismatches.length - errors.length)} right`,
    `${withCommas(mismatches.length)} wrong`,
    ...(errors.length > 0 ? [`${withCommas(errors.length)} not decided`] : []),
  ];
  const sections = [
    `${counted(total, "record")}: ${counts.join(", ")}.`,
    ...section("Wrong:", someOf(mismatches, LISTED, mismatchText)),
    ...(coverage ? coverageText(coverage) : []),
  ];
  return `${sections.join("\n\n")}\n`;
}

export function mismatchJson(mismatch: Mismatch): object {
  const { holds, value } = mismatch.expected;
  return {
    ...decisionJson(mismatch),
    expected: { holds, value: value === undefined ? value : jsonOf(value) },
  };
}

function checkJson(result: CheckResult): string {
  return jsonLine({
    ...result,
    mismatches: result.mismatches.map(mismatchJson),
    errors: result.errors.map(decisionJson),
  });
}

export function check(files: string[], flags: CheckFlags): Promise<void> {
  return useTheory(files, flags, async ({ withCase, budget }) => {
    const { expect, tolerance, coverage } = flags;
    const result = withOptions(flags, budget, (options) =>
      compare(withCase, recordFile(flags.cases, flags), { ...options, expect, tolerance, coverage }),
    );
    if (result.wrong.length > 0) process.exitCode = 1;
    reportFaults(flags, result.warnings, result.errors);
    await writeOut(flags.json ? checkJson(result) : checkText(result));
  });
}
