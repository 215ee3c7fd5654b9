import type { Goal } from "../compile/goal.ts";
import { FAILED } from "../runtime/status.ts";
import type { Writer } from "./source.ts";

/** A choice that lives in the locals of the function being written. Each field is an expression. */
export interface LocalChoice {
  /** Breaking out of the block with this label backtracks to the choice. */
  readonly label: string;
  /** -1 when there turns out to be no other alternative. */
  readonly age: string;
  readonly barrier: string;
  readonly trailTop: string;
  readonly logTop: string;
  /** The step that takes the other alternative, with its arguments. */
  alternative(): string;
}

/** What the code for one kind of goal asks of `BodyWriter`, which documents each member. */
export interface Body {
  readonly out: Writer;
  leave(status: string, choices: readonly LocalChoice[]): void;
  call(goal: Goal, choices: readonly LocalChoice[]): void;
  goOn(next: Goal | undefined, choices: readonly LocalChoice[]): void;
  live(goal: Goal | undefined): string[];
  functionFor(role: string, goal: Goal, parameters: readonly string[], fill: (body: Body) => void): string;
}

export const failure = (choices: readonly LocalChoice[]): string =>
  choices.length > 0 ? `break ${choices.at(-1)?.label};` : `return ${FAILED};`;

export function backtrack(out: Writer, choice: LocalChoice): void {
  out.line(`m.boundary = ${choice.barrier};`);
  out.line(`if (m.trailTop !== ${choice.trailTop}) m.undo(${choice.trailTop});`);
  if (out.unit.recording) out.line(`m.logTop = ${choice.logTop};`);
}
