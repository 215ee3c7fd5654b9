import {
  type Group,
  type GroupBlocker,
  type Grouping,
  groupPage,
  type Match,
  type RuleGroup,
  group as sort,
} from "@ebl/caseload";
import { counted } from "../counts.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";
import type { CaseFlags } from "./flags.ts";
import { recordFile, tableFiles } from "./records.ts";
import {
  decisionJson,
  jsonLine,
  oneLine,
  outcomeText,
  reportFaults,
  section,
  someOf,
  withOptions,
} from "./report.ts";

interface GroupFlags extends CaseFlags {
  readonly groups?: number;
  readonly open?: string[];
  readonly match?: string;
  readonly json?: boolean;
  readonly html?: string | true;
  readonly title?: string;
  readonly output?: string;
}

const LISTED = { cases: 8, blockers: 5 };

const withCount = ({ message, count }: GroupBlocker): string => `${message} (${count.toLocaleString("en")})`;
const placeOf = ({ goal, file, line }: GroupBlocker): string =>
  `${goal}${line === undefined ? "" : `  ${file}:${line}`}`;
const below = (title: string, lines: readonly string[]): string[] =>
  section(title, lines).flatMap((text) => text.split("\n"));

function amountText({ total, least, most }: NonNullable<RuleGroup["amount"]>, size: number): string {
  if (size === 1) return `${total}`;
  return `${total} in total, ${least === most ? `${least} each` : `from ${least} to ${most}`}`;
}

function groupText(group: Group, { total, amountName, shared, groups }: Grouping): string[] {
  const { number, size, holds, title, example } = group;
  // A rule's title says what sets it apart from the other rules.
  const isOnlyRule = holds && groups.filter((each) => each.holds).length === 1;
  const heading = `${number}. ${counted(size, "case")} (${Math.round((100 * size) / total)}%) ${holds ? "granted" : "refused"}${isOnlyRule ? "" : `: ${title}`}`;
  const lines = group.holds
    ? [
        ...group.words.conditions
          .filter((each) => !shared.includes(each))
          .flatMap((each) => `- ${each.replaceAll("\n", "\n  ")}`.split("\n")),
        ...group.listing.trimEnd().split("\n"),
        ...(group.amount ? [`${amountName}: ${amountText(group.amount, size)}`] : []),
      ]
    : [
        ...group.blockers.map((blocker) => `Blocked by ${placeOf(blocker)}`),
        ...below("In detail:", someOf(group.details, LISTED.blockers, withCount)),
        ...below("Some also:", someOf(group.also, LISTED.blockers, withCount)),
      ];
  return section(oneLine(heading), [
    ...lines.map(oneLine),
    oneLine(
      `Example: ${example.case}${Object.keys(example.values).length > 0 ? `, with ${outcomeText(example)}` : ""}`,
    ),
    `Cases: ${someOf(group.cases, LISTED.cases, oneLine).join(", ")}`,
  ]);
}

function groupingText(grouping: Grouping): string {
  const { total, groups, opened, shared } = grouping;
  const count = (holds: boolean): string => {
    const some = groups.filter((each) => each.holds === holds);
    const size = some.reduce((sum, each) => sum + each.size, 0).toLocaleString("en");
    return `${size} ${holds ? "granted" : "refused"} in ${counted(some.length, "group")}`;
  };
  const summary = [
    `${counted(total, "record")}: ${count(true)}, ${count(false)}.`,
    ...Object.entries(opened).flatMap(([side, names]) =>
      names.length > 0 ? `Opened for the ${side}: ${names.join(", ")}.` : [],
    ),
  ];
  const sections = [
    summary.join("\n"),
    ...section(
      "In every granted case:",
      shared.flatMap((each) => each.split("\n")),
    ),
    ...groups.flatMap((group) => groupText(group, grouping)),
  ];
  return `${sections.join("\n\n")}\n`;
}

function matchText(match: Match, { groups }: Grouping): string {
  const place =
    match.group === undefined ? "in no group" : `group ${match.group}: ${groups[match.group - 1].title}`;
  return `${oneLine(`${match.case}: ${outcomeText(match)}; ${place}`)}\n`;
}

function groupingJson(grouping: Grouping, matches: Match[] | undefined): string {
  return jsonLine({
    ...grouping,
    groups: grouping.groups.map((each) => ({
      ...each,
      listing: undefined,
      example: decisionJson(each.example),
    })),
    errors: grouping.errors.map(decisionJson),
    matches: matches?.map((match) => ({ ...decisionJson(match), group: match.group ?? null })),
  });
}

export function group(files: string[], flags: GroupFlags): Promise<void> {
  const output = typeof flags.html === "string" ? flags.html : flags.output;
  checkOutputs([output], [...files, flags.cases, flags.match, ...Object.values(flags.table ?? {})]);
  return useTheory(files, flags, async ({ withCase, budget }) => {
    const { groups, open, operational, match } = flags;
    const grouping = withOptions(flags, budget, (options) =>
      sort(withCase, recordFile(flags.cases, flags), { ...options, groups, open, operational }),
    );
    const matches =
      match === undefined
        ? undefined
        : grouping.match(recordFile(match, flags), { tables: tableFiles(flags) });
    const errors = [...grouping.errors, ...(matches ?? []).filter((each) => each.error !== undefined)];
    reportFaults(flags, grouping.warnings, errors);
    if (flags.html) await writeOut(groupPage(grouping, flags.title), output);
    else if (flags.json) await writeOut(groupingJson(grouping, matches), output);
    else
      await writeOut(
        matches?.map((each) => matchText(each, grouping)).join("") ?? groupingText(grouping),
        output,
      );
  });
}
