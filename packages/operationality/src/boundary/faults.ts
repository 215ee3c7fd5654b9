import { notOperational } from "../errors.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { quoted } from "../terms.ts";
import type { Boundary } from "./boundary.ts";

const FAULTS_NAMED = 5;

function describeFault(node: ExplanationNode): string {
  let user = node.parent;
  while (user !== undefined && user.clause === undefined) user = user.parent;
  const { file, line } = user?.clause ?? {};
  const place = file !== undefined && line !== undefined ? ` at ${file}:${line}` : "";
  return `${quoted(node.goal)}, used by ${user?.predicate.indicator}${place}`;
}

/** A message that names the literals at fault, for a boundary that has some. */
export function describeFaults({ explanation: { root }, faults, exhausted }: Boundary): string {
  const start = `No operational rule for ${quoted(root.goal)}`;
  if (faults.includes(root)) {
    return root.clause !== undefined && root.clause.origin !== "theory"
      ? `${start}: the example itself states it, and an example's clauses are never built into a rule.`
      : `${start}: the goal must be a single call that one of the theory's clauses proves, and that can be opened.`;
  }
  const named = [...new Set(faults.slice(0, 10 * FAULTS_NAMED).map(describeFault))].slice(0, FAULTS_NAMED);
  const budget = exhausted ? " was found before the search ran out of budget" : "";
  const subject = named.length === 1 ? "This fact of the example is" : "These facts of the example are";
  const more = named.length === FAULTS_NAMED && faults.length > FAULTS_NAMED ? ["and more"] : [];
  return [`${start}${budget}. ${subject} not operational, and cannot be built in:`, ...named, ...more].join(
    "\n  ",
  );
}

/** Throws, naming them, if the boundary has faults. */
export function requireOperational(boundary: Boundary): void {
  if (boundary.faults.length === 0) return;
  throw notOperational(
    describeFaults(boundary),
    boundary.faults.map(({ goal }) => quoted(goal)),
  );
}
