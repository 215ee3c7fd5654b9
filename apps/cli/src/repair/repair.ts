import {
  type Alternative,
  repair as mend,
  type Range,
  type Repair,
  type RepairEdit,
  type Suspect,
} from "@ebl/caseload/repair";
import { mismatchJson, mismatchText } from "../caseload/check.ts";
import type { CaseFlags } from "../caseload/flags.ts";
import { recordFile } from "../caseload/records.ts";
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
} from "../caseload/report.ts";
import { counted, withCommas } from "../counts.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";

interface RepairFlags extends CaseFlags {
  readonly expect: string;
  readonly tolerance?: number;
  readonly fixed?: string[];
  readonly maxEdits?: number;
  readonly effort?: number;
  readonly output?: string;
  readonly json?: boolean;
}

const SUSPECTS = 5;
const EXPLAINED = 3;
const KEYS = 12;
const WIDEST = 100;
/** Up to this many wrong cases, or this share of all, may have been recorded wrongly. */
const SLIPS = { count: 5, share: 0.05 };

const keys = (all: Repair["wrong"]): string =>
  someOf(all, KEYS, oneLine)
    .join(", ")
    .replace(/, and (?=[\d,]+ more$)/, " and ");
const clipped = (text: string): string => (text.length > WIDEST ? `${text.slice(0, WIDEST - 3)}...` : text);

function suspectText({ score, missing, predicate, condition, ...clause }: Suspect): string {
  const text = missing
    ? `${predicate} may lack a clause`
    : condition
      ? `${condition}, in ${predicate}`
      : clause.text;
  return oneLine(clipped(`${score.toFixed(2)}  ${placed({ ...clause, text })}`));
}

function rangeText({ value, low, high }: Range): string {
  if (low === high)
    return low === undefined ? `No case limits the figure ${value}.` : `Only ${value} fits the cases.`;
  const range =
    low === undefined ? `up to ${high}` : `from ${low} ${high === undefined ? "up" : `to ${high}`}`;
  return `Any value ${range} fits the cases as well as ${value}.`;
}

function alternativeText({ summary, line, witness }: Alternative): string[] {
  const title = `The cases cannot tell it from this, at line ${line}: ${summary}.`;
  if (witness === undefined) return [title, "  No case was found on which the two differ."];
  const { retract, assert, chosen, alternative } = witness;
  const change =
    assert.length > 0
      ? `with ${assert.join(", ")}${retract.length > 0 ? ` in place of ${retract.join(", ")}` : ""}`
      : `without ${retract.join(", ")}`;
  return [
    title,
    `  Case ${witness.case} ${change} would: the first gives ${outcomeText(chosen)}, and this gives ${outcomeText(alternative)}.`,
  ];
}

function editText(
  { summary, line, ranges, mends, breaks, heldOut, alternatives }: RepairEdit,
  index: number,
): string[] {
  return section(oneLine(`Edit ${index + 1}, at line ${line}: ${summary}.`), [
    ...ranges.map(rangeText),
    `It mends ${counted(mends.length, "case")}: ${keys(mends)}.`,
    breaks.length > 0 ? `It breaks ${counted(breaks.length, "case")}: ${keys(breaks)}.` : "It breaks none.",
    `Of the cases held out from the search, it mended ${heldOut.mends} and broke ${heldOut.breaks}.`,
    ...alternatives.flatMap(alternativeText).map(oneLine),
  ]);
}

function unexplainedTitle(count: number, total: number): string {
  return count > Math.max(SLIPS.count, SLIPS.share * total)
    ? "No edit explains these. They are too many for slips in the records, so the rules may need a larger change:"
    : "No edit explains these, so they may be errors in the records:";
}

function evidenceText({
  total,
  wrong,
  disagreements,
  ranking,
  edits,
  unexplained,
  complete,
}: Repair): string {
  if (wrong.length === 0)
    return `${counted(total, "record")}: none is wrong, so there is nothing to repair.\n`;
  const explained = disagreements
    .slice(0, EXPLAINED)
    .flatMap((each) => [
      mismatchText(each),
      ...each.waive.map((condition) => oneLine(clipped(`  It would hold but for ${placed(condition)}`))),
      ...each.steps.slice(0, 1).map((step) => oneLine(clipped(`  Its proof uses ${placed(step)}`))),
    ]);
  const sections = [
    `${counted(total, "record")}: ${withCommas(wrong.length)} wrong${edits.length > 0 ? `, and ${withCommas(unexplained.length)} after ${counted(edits.length, "edit")}` : ""}.`,
    ...section(wrong.length > EXPLAINED ? "The first wrong cases:" : "The wrong cases:", explained),
    ...section(
      "Suspects, by how well they separate the wrong cases from the right ones:",
      ranking.slice(0, SUSPECTS).map(suspectText),
    ),
    ...edits.flatMap(editText),
    ...(edits.length === 0 && complete
      ? ["No edit mends more than it breaks, on enough cases and on those held out. The rules are unchanged."]
      : []),
    ...(complete ? [] : ["The search was stopped by --max-edits or --effort."]),
    ...section(
      complete ? unexplainedTitle(unexplained.length, total) : "Still wrong:",
      unexplained.length > 0 ? [keys(unexplained)] : [],
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

function repairJson({ text, ...result }: Repair): string {
  const alternativeJson = ({ witness, ...rest }: Alternative): object => ({
    ...rest,
    witness: witness && {
      ...witness,
      chosen: decisionJson(witness.chosen),
      alternative: decisionJson(witness.alternative),
    },
  });
  return jsonLine({
    ...result,
    disagreements: result.disagreements.map(mismatchJson),
    edits: result.edits.map((edit) => ({ ...edit, alternatives: edit.alternatives.map(alternativeJson) })),
    errors: result.errors.map(decisionJson),
  });
}

export function repair(files: string[], flags: RepairFlags): Promise<void> {
  return useTheory(files, flags, async ({ withCase, budget, sources, operationality }) => {
    const { expect, tolerance, fixed, maxEdits, effort, output } = flags;
    checkOutputs([output], [flags.cases, ...Object.values(flags.table ?? {})]);
    const source = sources.read(files[0]);
    const result = withOptions(flags, budget, (options) =>
      mend(withCase, recordFile(flags.cases, flags), {
        ...options,
        ...operationality,
        source,
        expect,
        tolerance,
        fixed,
        maxEdits,
        effort,
      }),
    );
    const hasFailed = result.wrong.length > 0 && result.edits.length === 0;
    if (hasFailed) process.exitCode = 1;
    reportFaults(flags, result.warnings, result.errors);
    if (output && !hasFailed) await writeOut(result.text, output);
    // `patch` and `git apply` pass over the text that stands before a diff.
    const report = flags.json
      ? repairJson(result)
      : evidenceText(result) + (result.diff && `\n${result.diff}`);
    if (output === "-") console.error(report.trimEnd());
    else await writeOut(report);
  });
}
