import {
  type Blocker,
  isShort,
  joinNotes,
  placeText,
  printable,
  type Reason,
  type Report,
} from "./report.ts";

const LISTED_BLOCKERS = 12;
const LISTED_CHANGES = 5;
/** Deeper lines give their level as a number, or the text would grow with the square of the depth. */
const DEEPEST_INDENT = 40;
const LONGEST_CONJUNCTION = 80;
const BOUNDARY = "◆";

/** What is said of a goal that fails. */
export function denialOf({ goal, sentence, missing }: Reason): string {
  if (sentence !== undefined) return sentence;
  return `${goal} is ${missing ? "missing" : "false"}`;
}

/** What a reason says, without its marks. */
export function wordsOf(reason: Reason): string {
  const { kind, goal, sentence, figure, via } = reason;
  if (kind === "attempt") return "an attempt fails";
  if (kind === "cut") return `a cut rules out the clause for ${goal}`;
  if (figure !== undefined) {
    const sum = figure.formula === undefined ? figure.value : `${figure.value} = ${figure.formula}`;
    const words = sentence ?? (kind === "rule" && isShort(figure.name) && !via ? goal : undefined);
    if (words !== undefined && figure.formula === undefined) return words;
    if (words !== undefined)
      return words.endsWith(` ${figure.value}`) ? `${words} = ${figure.formula}` : `${words}  (${sum})`;
    const last = via?.at(-1)?.goal.replace(/\(.*/s, "");
    return `${figure.name}: ${sum}${kind === "rule" ? `  by ${goal}` : ""}${last ? ` › ${last}` : ""}`;
  }
  if (sentence !== undefined) return sentence;
  const denied = goal.startsWith("\\+") ? goal.slice(2).trimStart() : undefined;
  if (kind === "failure")
    return denied === undefined ? denialOf(reason) : `${firstConjuncts(denied, reason)} must not hold`;
  if (denied === undefined) return goal;
  return `not ${firstConjuncts(denied, reason)}`;
}

/** The start of a long conjunction, which stands for the whole if that is folded or was cut. */
function firstConjuncts(goal: string, { folded }: Reason): string {
  if (folded === undefined && !goal.endsWith("...")) return goal;
  if (goal.length <= LONGEST_CONJUNCTION || goal[0] !== "(") return goal;
  const start = goal.slice(0, goal.lastIndexOf("), ", LONGEST_CONJUNCTION) + 1);
  return start === ""
    ? goal
    : `${start}, …${")".repeat(Math.max(1, start.split("(").length - start.split(")").length))}`;
}

function lineOf(reason: Reason, index: number, marks: boolean): string {
  const { kind, holds, operational, note, citation, folded, omitted, sameAs } = reason;
  const place = reason.via?.at(-1)?.place ?? reason.place;
  const parts = [
    `${holds ? "" : "✗ "}${operational && marks ? `${BOUNDARY} ` : ""}${wordsOf(reason)}`,
    note && `(${note})`,
    citation && `[${citation}]`,
    place && !note?.includes(placeText(place)) && placeText(place),
    sameAs !== undefined && (sameAs < index ? "(see above)" : "(see below)"),
    folded === "time"
      ? "(cut short)"
      : folded && (omitted && (kind === "aggregate" || kind === "builtin") ? `… ${omitted} more` : "…"),
  ];
  return printable(parts.filter(Boolean).join("  "));
}

function treeLines(reasons: readonly Reason[], marks: boolean): string[] {
  const lines: string[] = [];
  const pending = [{ index: 0, level: 0, indent: "", last: true }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { index, level, indent, last } = next;
    let reason = reasons[index];
    // A failed negation and the proof that defeats it read alike, so one line does for both.
    const only = reason.children.length === 1 ? reasons[reason.children[0]] : undefined;
    if (!reason.holds && reason.goal.startsWith("\\+") && reason.sentence && only?.sentence)
      reason = { ...only, holds: false, note: joinNotes(only.note, reason.note) };
    const branch = level > DEEPEST_INDENT ? `${level}: ` : last ? "└─ " : "├─ ";
    lines.push(`${indent}${level === 0 ? "" : branch}${lineOf(reason, index, marks)}`);
    const deeper = level === 0 || level > DEEPEST_INDENT ? indent : indent + (last ? "   " : "│  ");
    for (const [position, child] of reason.children.toReversed().entries()) {
      pending.push({ index: child, level: level + 1, indent: deeper, last: position === 0 });
    }
  }
  return lines;
}

/** All the nearest blockers that fit, and then the others, in their own order. */
function listedOf(blockers: readonly Blocker[]): readonly Blocker[] {
  if (blockers.length <= LISTED_BLOCKERS) return blockers;
  let spare = LISTED_BLOCKERS - blockers.filter(({ nearest }) => nearest).length;
  return blockers.filter(({ nearest }) => nearest || spare-- > 0).slice(0, LISTED_BLOCKERS);
}

/** The blockers, under a heading for each attempt and for each goal that could hold in several ways. */
function blockerLines({ blockers, moreBlockers = 0, unchecked }: Omit<Report, "reasons">): string[] {
  const listed = listedOf(blockers);
  const attempts = new Set(listed.map(({ attempt }) => attempt)).size;
  const isHeaded = attempts > 1 && attempts < listed.length;
  const lines = listed.flatMap(({ message, citation, given, attempt, requirement }, index) => {
    const indent = isHeaded ? "    " : "  ";
    const isNew = listed[index - 1]?.attempt !== attempt;
    const opens = requirement !== undefined && (isNew || listed[index - 1].requirement !== requirement);
    const parts = [message, given && `(given ${given.join(" and ")})`, citation && `[${citation}]`];
    return [
      ...(isHeaded && isNew ? [index === 0 ? "  In the nearest attempt:" : "  In another attempt:"] : []),
      ...(opens ? [`${indent}${requirement}, as each way fails:`] : []),
      `${indent}${requirement === undefined ? "" : "  "}${parts.filter(Boolean).join("  ")}`,
    ];
  });
  const unlisted = blockers.length - listed.length + moreBlockers;
  if (unlisted > 0) lines.push(`  and ${unlisted} more`);
  if (unchecked)
    lines.push(`  ${unchecked} later ${unchecked === 1 ? "condition" : "conditions"} could not be checked`);
  return lines;
}

function changeLines({ changes, noChange }: Omit<Report, "reasons">): string[] {
  if (changes === undefined) return [];
  if (noChange === "none exists") return ["No change to the changeable facts can make it hold."];
  if (noChange === "none found") return ["No change that makes it hold was found. One may still exist."];
  const lines = changes
    .slice(0, LISTED_CHANGES)
    .map(({ message }, index) => `  ${index > 0 ? "or " : ""}${message}`);
  return [
    "What would make it hold:",
    ...lines,
    ...(changes.length > lines.length ? [`  or ${changes.length - lines.length} more`] : []),
  ];
}

/** No fewer than the lines that stand above the tree. */
export function linesAboveTree({ blockers, changes }: Omit<Report, "reasons">): number {
  const listed = listedOf(blockers);
  let lines = listed.length + (changes === undefined ? 0 : 3 + Math.min(changes.length, LISTED_CHANGES));
  for (let index = 0; index < listed.length; index++) {
    if (listed[index].attempt !== listed[index - 1]?.attempt) lines++;
    if (listed[index].requirement !== listed[index - 1]?.requirement) lines++;
  }
  return lines + (listed.length > 0 ? 4 : 2);
}

/** The options of `whyText`. */
export interface WhyTextOptions {
  /** False leaves out the line that says that the goal holds or fails, for a page that has said so itself. */
  readonly verdict?: boolean | undefined;
}

/** The report for a terminal: the verdict, what blocks a failing goal, what would change that, and the tree. */
export function whyText(report: Report, options: WhyTextOptions = {}): string {
  const { goal, holds, complete, instead, reasons } = report;
  // A part of the boundary would mislead.
  const marks = !reasons.some(({ folded }) => folded === "size");
  const legend = [
    marks &&
      reasons.some(({ operational }) => operational) &&
      `${BOUNDARY} stands on the boundary of operationality.`,
    reasons.some(({ folded }) => folded && folded !== "time") && "… is folded; a greater depth opens it.",
    !complete && "The explanation was cut short by its limit of time, memory or size.",
  ].filter(Boolean);
  const verdict = holds ? `${goal} holds.` : `${goal} fails${instead ? `: ${instead}` : ""}. What blocks it:`;
  const sections = [
    [...(options.verdict === false ? [] : [verdict]), ...blockerLines(report)].map(printable),
    changeLines(report).map(printable),
    treeLines(reasons, marks),
    legend,
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;
}
