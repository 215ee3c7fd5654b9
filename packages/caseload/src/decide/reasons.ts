import { scratchLayer } from "@ebl/prover/internal";
import { type Reason, type Report, why } from "@ebl/prover/why";
import type { CaseRunner } from "./runner.ts";

const wordsOf = ({ sentence, goal }: Reason): string => sentence ?? goal.replace(/^\\\+ ?/, "not ");
const cited = (text: string, citation: string | undefined): string =>
  citation === undefined ? text : `${text} [${citation}]`;

/** A line for each rule of the proof, from the top down, with the conditions that it met. */
function proofLines({ reasons }: Report): string[] {
  const lines = new Set<string>();
  const pending = [reasons[0]];
  for (let reason = pending.pop(); reason !== undefined; reason = pending.pop()) {
    const conditions = reason.children.map((index) => reasons[index]).filter(({ holds }) => holds);
    const because = conditions.length > 0 ? `, as ${conditions.map(wordsOf).join(" and ")}` : "";
    lines.add(cited(wordsOf(reason), reason.citation) + because);
    const opened = conditions.filter(({ kind, children }) => kind !== "negation" && children.length > 0);
    pending.push(...opened.reverse());
  }
  return [...lines];
}

/** Why the goal holds for the case that is loaded, or every reason why not. */
export function reasonsOf({ layer, mapping, key, budget }: CaseRunner): string[] {
  // The case has been decided once, so this run must not print or act again.
  const report = why(scratchLayer(layer), mapping.goalOf(key), { budget });
  const lines = report.holds
    ? proofLines(report)
    : report.blockers.map(({ message, citation }) => cited(message, citation));
  return report.complete ? lines : [...lines, "(the explanation was cut short)"];
}
