import {
  argumentsOf,
  type Callable,
  deref,
  isVar,
  nameOf,
  struct,
  termVariables,
  writeAtom,
} from "@ebl/logic";
import { unknownsIn } from "./store.ts";

/** `+` is ground, `-` is a variable that occurs nowhere else in the goal, and `?` is anything. */
export type ArgumentMode = "+" | "-" | "?";

export function modesOf(goal: Callable): ArgumentMode[] {
  const args = argumentsOf(goal).map(deref);
  const variables = args.map((arg) => termVariables(arg));
  return args.map((arg, index) => {
    if (variables[index].length === 0) return "+";
    return isVar(arg) && variables.every((other, at) => at === index || !other.includes(arg)) ? "-" : "?";
  });
}

export function showMode(goal: Callable, modes: readonly ArgumentMode[]): string {
  return writeAtom(nameOf(goal)) + (modes.length === 0 ? "" : `(${modes.join(", ")})`);
}

/** Notes what a call in this mode makes known about the variables of the head. */
export function enterHead(head: Callable, modes: readonly ArgumentMode[]): void {
  const within = (mode: ArgumentMode) =>
    unknownsIn(struct("args", ...argumentsOf(head).filter((_, index) => modes[index] === mode)));
  for (const unknown of within("+")) unknown.seenAt = unknown.groundAt = 0;
  const [first, ...others] = new Set(within("?").filter((unknown) => !unknown.isGround));
  if (first !== undefined) first.seenAt = 0;
  for (const unknown of others) {
    unknown.seenAt = 0;
    unknown.alias = first;
  }
}
