import { nameOf, struct, writeTerm } from "@ebl/logic";
import { signsOf } from "@ebl/operationality/internal";
import type { Lesson, Macro, Usage, Utility } from "./plan.ts";
import { argumentsIn } from "./workload.ts";

export interface TuneReport {
  /** The goals of the sample that ran to an answer or to failure. */
  readonly goals: number;
  /** How many of those the cost was measured on, with rules learned from the others. */
  readonly heldOut: number;
  /** Mean inferences to the first answer of a held-out goal, or to its failure. */
  readonly before: number;
  readonly after: number;
  /** What was kept for each predicate, such as `route(+, +, -)`. A table counts as macros. Empty if the theory is unchanged. */
  readonly learned: readonly { predicate: string; kind: "rules" | "macros"; count: number; level?: number }[];
  /** Goals that raised an error or spent their budget, by their place in the sample. */
  readonly leftOut: readonly { index: number; reason: string }[];
  /** What in the theory or the sample limited tuning. */
  readonly notes: readonly string[];
}

function describeUsage({ name, mode }: Usage): string {
  return `${writeTerm(name)}${mode && `(${[...mode].join(", ")})`}`;
}

export function summarize(lesson: Lesson): TuneReport["learned"][number] {
  const predicate = describeUsage(lesson);
  if (lesson.kind === "rules") return { predicate, kind: "rules", count: lesson.rules.length };
  if (lesson.kind === "table") return { predicate, kind: "macros", count: lesson.macros.length };
  const level = lesson.macros.reduce((highest, macro) => Math.max(highest, macro.level), 1);
  return { predicate, kind: "macros", count: lesson.macros.length, level };
}

export function describeMacro({ level, lines, builtFrom }: Macro): string {
  const parts = builtFrom.map(({ call }) =>
    writeTerm(struct(nameOf(call), ...argumentsIn(call, signsOf(call), "+"))),
  );
  const source = lines.length > 0 ? `, by the clause at ${lines.join(", ")}` : "";
  return `Level ${level}${source}${parts.length > 0 ? `, from ${parts.join(", ")}` : ""}.`;
}

export function describeUtility({ tried, applied, saved, wasted }: Utility): string {
  const [each, miss] = [saved / applied, wasted / Math.max(1, tried - applied)].map(Math.round);
  const failing = tried > applied ? ` and costing ${miss} where it failed` : "";
  return `Applied to ${applied} of ${tried} other calls, saving ${each} inferences on each${failing}.`;
}

/** The report, for people. */
export function describeReport({ goals, heldOut, before, after, learned, notes }: TuneReport): string[] {
  const [old, now] = [before, after].map((cost) => Math.round(cost).toLocaleString("en"));
  const measured = `on ${heldOut} of the ${goals} goals, held out from learning`;
  return [
    learned.length > 0
      ? `Inferences for a goal: ${old} before, ${now} after (${(before / after).toFixed(1)}x fewer), ${measured}.`
      : heldOut > 0
        ? `Nothing that was learned pays, so the theory is unchanged: ${old} inferences for a goal.`
        : "The theory is unchanged.",
    ...learned.map(({ predicate, kind, count, level }) => {
      const what = `${count} ${count === 1 ? kind.slice(0, -1) : kind}`;
      return `  ${predicate}: ${what}${level ? `, up to level ${level}` : kind === "macros" ? ", one for each call that has an answer" : ""}`;
    }),
    ...notes,
  ];
}
