import type { Example } from "@ebl/imex";
import { type Term, writeTerm } from "@ebl/logic";
import { operatorsOf } from "@ebl/prover";
import { CommandError } from "../errors.ts";
import type { OpenTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

export interface ExampleFlags extends TheoryFlags {
  readonly goal?: string[];
  readonly goals?: string;
  readonly case?: string[];
}

/** An example, with the words that name it in a report. */
export interface NamedExample extends Example {
  readonly goal: Term;
  readonly name: string;
}

function goalsOf(open: OpenTheory, flags: ExampleFlags): Term[] {
  const typed = (flags.goal ?? []).map((text) => open.goal(text).goal);
  if (flags.goals === undefined) return typed;
  return [...typed, ...open.goals(flags.goals).map(({ goal }) => goal)];
}

/** Pairs the goals with the cases. The `--example` files are part of every case. */
export function examplesOf(open: OpenTheory, flags: ExampleFlags): NamedExample[] {
  const goals = goalsOf(open, flags);
  const show = (goal: Term): string =>
    writeTerm(goal, { operators: operatorsOf(open.withCase), spaced: true });
  const cases = flags.case;
  if (cases === undefined) return goals.map((goal) => ({ theory: open.withCase, goal, name: show(goal) }));
  if (goals.length > 1 && goals.length !== cases.length) {
    throw new CommandError(
      "bad-flags",
      `there are ${goals.length} goals for ${cases.length} --case. Give one goal for all, or one for each`,
    );
  }
  return cases.map((file, index) => {
    const goal = goals[index] ?? goals[0];
    return {
      theory: open.loadCase([...(flags.example ?? []), file]),
      goal,
      name: `${show(goal)} in ${file}`,
    };
  });
}
