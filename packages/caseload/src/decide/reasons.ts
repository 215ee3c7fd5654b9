import { scratchLayer, wordsOf } from "@ebl/prover/internal";
import { type Blocker, type Report, why } from "@ebl/prover/why";
import type { CaseRunner } from "./runner.ts";

const cited = (text: string, citation: string | undefined): string =>
  citation === undefined ? text : `${text} [${citation}]`;

/** The account that `why` gives, with each step indented below the one that it supports. */
function proofLines({ reasons }: Report): string[] {
  const lines: string[] = [];
  const pending = [{ reason: reasons[0], indent: "" }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { reason, indent } = next;
    const words = reason.leftOut === undefined ? wordsOf(reason) : `${wordsOf(reason)} (${reason.note})`;
    lines.push(indent + cited(words, reason.citation) + (reason.folded ? " …" : ""));
    for (const child of reason.children.toReversed())
      pending.push({ reason: reasons[child], indent: `${indent}  ` });
  }
  return lines;
}

function blockerLine({ message, given, citation, requirement }: Blocker): string {
  const line = cited(given ? `${message} (given ${given.join(" and ")})` : message, citation);
  return requirement === undefined ? line : `${requirement}: ${line}`;
}

/** Why the goal holds for the case that is loaded, or every reason why not. */
export function reasonsOf(
  { layer, mapping, key, budget, hasEffects }: CaseRunner,
  isRefused: boolean,
): string[] {
  // The case has been decided once, so this run must not print or act again.
  const report = why(hasEffects ? scratchLayer(layer) : layer, mapping.goalOf(key), {
    budget,
    change: false,
    // Only the blockers of a refusal are listed, so its tree is not needed.
    depth: isRefused && !hasEffects ? 0 : undefined,
  });
  const { holds, blockers, moreBlockers, complete } = report;
  return [
    ...(holds ? proofLines(report) : blockers.map(blockerLine)),
    ...(moreBlockers ? [`and ${moreBlockers} more`] : []),
    ...(complete ? [] : ["(the explanation was cut short)"]),
  ];
}
