import { placeText, printable, type Reason, type Report } from "./report.ts";

const LISTED_BLOCKERS = 8;
/** Deeper lines give their level as a number, or the text would grow with the square of the depth. */
const DEEPEST_INDENT = 40;
const BOUNDARY = "◆";

/** What a reason says, without its marks. */
export function wordsOf({ kind, goal, sentence }: Reason): string {
  if (kind === "attempt") return "an attempt fails";
  if (kind === "cut") return `a cut rules out the clause for ${goal}`;
  if (sentence !== undefined) return sentence;
  const denied = /^\\\+ ?(.*)/s.exec(goal)?.[1];
  if (kind === "failure") return denied === undefined ? `${goal} is false` : `${denied} must not hold`;
  return denied === undefined ? goal : `not ${denied}`;
}

function lineOf(reason: Reason, index: number): string {
  const { holds, operational, note, citation, place, folded, omitted, sameAs } = reason;
  const parts = [
    `${holds ? "" : "✗ "}${operational ? `${BOUNDARY} ` : ""}${wordsOf(reason)}`,
    note && `(${note})`,
    citation && `[${citation}]`,
    place && placeText(place),
    sameAs !== undefined && (sameAs < index ? "(see above)" : "(see below)"),
    folded === "time" ? "(cut short)" : folded && (omitted ? `… ${omitted} more` : "…"),
  ];
  return printable(parts.filter(Boolean).join("  "));
}

function treeLines(reasons: readonly Reason[]): string[] {
  const lines: string[] = [];
  const pending = [{ index: 0, level: 0, indent: "", last: true }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { index, level, indent, last } = next;
    let reason = reasons[index];
    // A failed negation and the proof that defeats it read alike, so one line does for both.
    const only = reason.children.length === 1 ? reasons[reason.children[0]] : undefined;
    if (!reason.holds && reason.goal.startsWith("\\+") && reason.sentence && only?.sentence)
      reason = { ...only, holds: false };
    const branch = level > DEEPEST_INDENT ? `${level}: ` : last ? "└─ " : "├─ ";
    lines.push(`${indent}${level === 0 ? "" : branch}${lineOf(reason, index)}`);
    const deeper = level === 0 || level > DEEPEST_INDENT ? indent : indent + (last ? "   " : "│  ");
    for (const [position, child] of reason.children.toReversed().entries()) {
      pending.push({ index: child, level: level + 1, indent: deeper, last: position === 0 });
    }
  }
  return lines;
}

function blockerLines({ blockers }: Report): string[] {
  const lines = blockers
    .slice(0, LISTED_BLOCKERS)
    .map(({ message, citation }) => printable(`  ${message}${citation ? `  [${citation}]` : ""}`));
  const unlisted = blockers.length - lines.length;
  return unlisted > 0 ? [...lines, `  and ${unlisted} more, from attempts that got less far`] : lines;
}

/** The report for a terminal: the verdict, what blocks a failing goal, and the tree. */
export function whyText(report: Report): string {
  const { goal, holds, complete, reasons } = report;
  const legend = [
    reasons.some(({ operational }) => operational) && `${BOUNDARY} stands on the boundary of operationality.`,
    reasons.some(({ folded }) => folded && folded !== "time") && "… is folded; a greater depth opens it.",
    !complete && "The explanation was cut short by its limit of time, memory or size.",
  ].filter(Boolean);
  const sections = [
    holds ? [`${goal} holds.`] : [`${goal} fails. What blocks it:`, ...blockerLines(report)],
    treeLines(reasons),
    legend,
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;
}
