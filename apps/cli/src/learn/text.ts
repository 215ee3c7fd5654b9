import {
  type Attempt,
  formatRules,
  type Learned,
  type LearnedRule,
  type ShownClause,
  type Snapshot,
} from "@ebl/imex";
import type { Theory } from "@ebl/prover";
import { ruleSentence } from "@ebl/prover/why";

/** Every line gets its own `%`, so that no text from a theory or a file name can turn into code. */
export const comment = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map((line) => `${`% ${line}`.trimEnd()}\n`)
    .join("");

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const indented = (text: string): string => text.replace(/^/gm, "    ");
const oneLine = ({ text, source }: ShownClause): string =>
  `${text.replace(/\n\s*/g, " ")}${source === undefined ? "" : `  (${source})`}`;

function showRules(title: string, { rules }: Snapshot): string[] {
  return rules.length === 0 ? [`${title}: none is operational.`] : [`${title}:`, ...rules.map(indented)];
}

function showAttempt(
  { stage, goal, clause, outcome, into, justified, after }: Attempt,
  index: number,
): string[] {
  const lines = [`${index + 1}. ${stage}: ${goal}: ${outcome}${justified ? ", by its justification" : ""}`];
  lines.push(`    step: ${oneLine(clause)}`);
  if (outcome === "expanded") {
    const used = into.length > 0 ? into.map(oneLine) : ["the proof of the same goal below it"];
    lines.push(...used.map((each, at) => `    ${at === 0 ? "into:" : "     "} ${each}`));
  }
  return after === undefined ? lines : [...lines, ...showRules("Rule now", after)];
}

export function traceText({ traces, attempts, expansions }: Learned): string {
  const lines = traces.flatMap((trace, index) => [
    ...showRules(`Rule from ${traces.length > 1 ? `proof ${index + 1}` : "the proof"} as found`, trace.start),
    ...trace.attempts.flatMap(showAttempt),
  ]);
  return comment(
    [...lines, `${counted(attempts, "attempt")}, ${counted(expansions, "expansion")}.`].join("\n"),
  );
}

/** The rules as one file, each clause below its words if the theory has `reads_as/2`. */
export function rulesText(
  rules: readonly LearnedRule[],
  theory: Theory,
  heading?: (index: number) => string,
): string {
  return formatRules(rules, theory, {
    heading,
    describe: ({ head, body }) => ruleSentence(theory, head, body),
  });
}
