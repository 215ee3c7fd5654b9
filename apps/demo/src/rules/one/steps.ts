import type { Attempt, ShownClause, Snapshot, Trace } from "@ebl/imex";

/** One moment of IMEX, for the user to step to. */
export interface Step {
  readonly snapshot: Snapshot;
  /** The node that is being expanded, or has just been. */
  readonly lit?: number | undefined;
  readonly caption: string;
  /** The rule before this step, if the step is an expansion. */
  readonly before?: string | undefined;
}

const PICKED: Record<Attempt["stage"], string> = {
  implication: "straddles the boundary: all its conditions are just below the line",
  instantiation: "lies above a condition that is more specific than it need be",
  partial: "has some of its conditions just below the line",
  everything: "is next",
};

const OUTCOMES: Record<Attempt["outcome"], string> = {
  expanded: "The other rules reach its conclusion too, so it is a shortcut: a compiled rule.",
  irreducible: "No other rules reach its conclusion, so it stays.",
  "no gain": "The other rules reach its conclusion too, but give no more general rule, so it stays.",
  "out of budget": "The search for another way to its conclusion was given up.",
};

/** Such as ` (line 11)`, for clauses of the rules. */
function linesOf(clauses: readonly ShownClause[]): string {
  const lines = [
    ...new Set(clauses.flatMap(({ source = "" }) => /^rules:(\d+)$/.exec(source)?.[1] ?? [])),
  ].slice(0, 8);
  return lines.length === 0
    ? ""
    : ` (${lines.length > 1 ? "lines" : "line"} ${new Intl.ListFormat("en").format(lines)})`;
}

export function stepsOf({ start, attempts }: Trace): Step[] {
  const steps: Step[] = [
    {
      snapshot: start,
      caption:
        "This is the proof, with the goal at the top. The dashed line is the boundary, and the boxes just below it give a first rule. IMEX then looks for shortcuts above the line that make that rule too narrow.",
    },
  ];
  for (const { stage, goal, clause, node, outcome, into, after } of attempts) {
    const { snapshot } = steps[steps.length - 1];
    const rule = `The rule for ${goal}${linesOf([clause])}`;
    steps.push({ snapshot, lit: node, caption: `${rule} ${PICKED[stage]}. ${OUTCOMES[outcome]}` });
    if (after === undefined) continue;
    const caption = `The shortcut is replaced by the reasoning behind it${linesOf(into)}, and the boundary is drawn again.`;
    steps.push({
      snapshot: after,
      lit: node,
      caption,
      before: snapshot.rules[0] ?? "No rule is operational.",
    });
  }
  return steps;
}
