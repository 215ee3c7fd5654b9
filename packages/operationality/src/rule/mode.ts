import {
  argAt,
  arityOf,
  type Callable,
  type Compound,
  deref,
  isCompound,
  isGround,
  isVar,
  someSubterm,
  type Var,
  writeAtom,
} from "@ebl/logic";
import type { Definition } from "../definition.ts";
import { unknownsIn } from "./store.ts";
import type { Unknown } from "./unknown.ts";

/** How a rule may be called. */
export interface Mode {
  readonly predicate: Definition;
  /** As `signsOf` gives them. */
  readonly signs: string;
  /** Such as `fee(+, -)`. */
  readonly text: string;
  readonly remark: string;
}

const MEANINGS = Object.entries({ "+": "ground", "-": "unbound", "?": "anything" });

/** A sign for each argument: `+` is ground, `-` is a variable that occurs nowhere else in the goal, `?` is neither. */
export function signsOf(goal: Callable): string {
  let signs = "";
  for (let index = 0; index < arityOf(goal); index++) {
    const arg = deref(argAt(goal as Compound, index));
    if (isVar(arg)) signs += occursElsewhere(arg, goal as Compound, index, signs) ? "?" : "-";
    else signs += isGround(arg) ? "+" : "?";
  }
  return signs;
}

/** `signs` are those of the arguments before `position`. */
function occursElsewhere(variable: Var, goal: Compound, position: number, signs: string): boolean {
  for (let index = 0; index < goal.arity; index++) {
    const arg = deref(argAt(goal, index));
    if (index === position || typeof arg !== "object" || (index < position && signs[index] === "+")) continue;
    if (arg === variable || (isCompound(arg) && someSubterm(arg, (part) => part === variable))) return true;
  }
  return false;
}

export function modeOf(predicate: Definition, goal: Callable): Mode {
  const signs = signsOf(goal);
  let mode = predicate.modes.get(signs);
  if (mode === undefined) {
    const text = writeAtom(predicate.name) + (signs && `(${[...signs].join(", ")})`);
    const meanings = MEANINGS.filter(([sign]) => signs.includes(sign));
    const legend = meanings.map((meaning) => meaning.join(" is ")).join(" and ");
    mode = { predicate, signs, text, remark: `Mode: ${text}${legend && `, where ${legend}`}.` };
    predicate.modes.set(signs, mode);
  }
  return mode;
}

/** Notes what a call in this mode makes known about the variables of the head. */
export function enterHead(head: Callable, { signs }: Mode): void {
  let shared: Unknown | undefined;
  for (let index = signs.indexOf("+"); index >= 0; index = signs.indexOf("+", index + 1)) {
    for (const unknown of unknownsIn(argAt(head as Compound, index))) unknown.seenAt = unknown.groundAt = 0;
  }
  for (let index = signs.indexOf("?"); index >= 0; index = signs.indexOf("?", index + 1)) {
    for (const unknown of unknownsIn(argAt(head as Compound, index))) {
      if (unknown.isGround || unknown === shared) continue;
      unknown.seenAt = 0;
      unknown.alias = shared;
      shared ??= unknown;
    }
  }
}
