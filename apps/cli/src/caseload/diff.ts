import {
  type Cause,
  type Change,
  diff as compare,
  type Difference,
  type Edit,
  type Impact,
  type Key,
} from "@ebl/caseload";
import { counted } from "../counts.ts";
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

interface DiffFlags extends CaseFlags {
  readonly with?: string[];
  readonly json?: boolean;
}

const LISTED = { causes: 20, cases: 3, edits: 10 };

const figure = (value: number, signDisplay?: "exceptZero"): string =>
  value.toLocaleString("en", { maximumFractionDigits: 6, signDisplay });
const signed = (value: number): string => figure(value, "exceptZero");

function impactText({ gained, lost, higher, lower, other }: Impact, name: string | undefined): string {
  const parts = [
    [gained, "newly granted"],
    [lost, "newly refused"],
    [higher, `with a higher ${name}`],
    [lower, `with a lower ${name}`],
    [other, "with another outcome"],
  ] as const;
  return parts.flatMap(([count, words]) => (count > 0 ? `${figure(count)} ${words}` : [])).join(", ");
}

const editLines = ({ before, after }: Edit): string[] => [
  ...(before ? [`- ${placed(before)}`] : []),
  ...(after ? [`+ ${placed(after)}`] : []),
];

function causeText(cause: Cause, name: string | undefined, changes: ReadonlyMap<Key, Change>): string[] {
  const example = (key: Key): string => {
    const { before, after } = changes.get(key) as Change;
    return oneLine(`${key}: was ${outcomeText(before)}, now ${outcomeText(after)}`);
  };
  const total = name === undefined ? "" : `; ${signed(cause.net)} in total`;
  const edits = cause.edits.flatMap(editLines);
  return section(`${counted(cause.cases.length, "case")}: ${impactText(cause, name)}${total}`, [
    ...(edits.length > 0
      ? edits
      : ["No clause made the difference. Look at the declarations and case_fields."]),
    ...someOf(cause.cases, LISTED.cases, example),
  ]);
}

function diffText({ total, changed, impact, amount, causes, idleEdits }: Difference): string {
  const name = amount?.name;
  const summary = [
    changed.length === 0
      ? `No outcome changes, in ${counted(total, "record")}.`
      : `${figure(changed.length)} of ${counted(total, "record")} change: ${impactText(impact, name)}.`,
  ];
  if (amount && changed.length > 0) {
    const parts = `${signed(impact.increase)} and ${signed(impact.decrease)}`;
    summary.push(
      `${name} in total: ${figure(amount.before)} before, ${figure(amount.after)} after, ${signed(impact.net)} (${parts}).`,
    );
  }
  const changes = new Map(changed.map((change) => [change.case, change]));
  const sections = [
    summary.join("\n"),
    ...someOf(causes, LISTED.causes, (cause) => causeText(cause, name, changes).join("")),
    ...section(
      "Edits that no change needs:",
      someOf(idleEdits, LISTED.edits, (edit) => editLines(edit).join("\n  ")),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

function diffJson(result: Difference): string {
  const changed = result.changed.map((change) => ({
    case: change.case,
    before: decisionJson(change.before),
    after: decisionJson(change.after),
  }));
  return jsonLine({ ...result, changed, errors: result.errors.map(decisionJson) });
}

export function diff(oldFile: string, newFile: string, flags: DiffFlags): Promise<void> {
  const shared = flags.with ?? [];
  return useTheory([oldFile, ...shared], flags, (before) =>
    useTheory([newFile, ...shared], flags, async (after) => {
      const result = withOptions(flags, after.budget, (options) =>
        compare(before.withCase, after.withCase, recordFile(flags.cases, flags), options),
      );
      reportFaults(flags, result.warnings, result.errors);
      await writeOut(flags.json ? diffJson(result) : diffText(result));
    }),
  );
}
