import type { Attempt, Snapshot, Trace } from "@ebl/imex";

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
  implication: "straddles the boundary: all its conditions are directly below the line",
  instantiation: "lies above a leaf that is more specific than it need be",
  partial: "has some of its conditions directly below the line",
  everything: "is next",
};

const OUTCOMES: Record<Attempt["outcome"], string> = {
  expanded: "Its conclusion also follows without it, so it is a compiled rule.",
  irreducible: "Its conclusion does not follow without it, so it stays.",
  "no gain": "Its conclusion also follows without it, but that gives no more general rule, so it stays.",
  "out of budget": "The search for another derivation was given up.",
};

export function stepsOf({ start, attempts }: Trace): Step[] {
  const steps: Step[] = [
    {
      snapshot: start,
      caption: "The proof as it was found. Plain EBG reads its rule off the nodes just below the line.",
    },
  ];
  for (const { stage, goal, clause, node, outcome, into, after } of attempts) {
    const { snapshot } = steps[steps.length - 1];
    const rule = `The rule for ${goal}${clause.source ? ` (${clause.source})` : ""}`;
    steps.push({ snapshot, lit: node, caption: `${rule} ${PICKED[stage]}. ${OUTCOMES[outcome]}` });
    if (after === undefined) continue;
    const sources = into.flatMap(({ source }) => source ?? []).slice(0, 8);
    const caption = `It is expanded${sources.length > 0 ? ` into ${sources.join(", ")}` : ""}, and the boundary is drawn again.`;
    steps.push({
      snapshot: after,
      lit: node,
      caption,
      before: snapshot.rules[0] ?? "No rule is operational.",
    });
  }
  return steps;
}
