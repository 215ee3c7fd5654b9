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
import type { Definition } from "../program/program.ts";
import { variablesIn } from "./store.ts";
import type { SymbolicVar } from "./variable.ts";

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
  const text = writeAtom(predicate.name) + (signs && `(${[...signs].join(", ")})`);
  const meanings = MEANINGS.filter(([sign]) => signs.includes(sign));
  const legend = meanings.map((meaning) => meaning.join(" is ")).join(" and ");
  return { predicate, signs, text, remark: `Mode: ${text}${legend && `, where ${legend}`}.` };
}

/** Notes what a call in this mode makes known about the variables of the head. */
export function enterHead(head: Callable, { signs }: Mode): void {
  let shared: SymbolicVar | undefined;
  for (let index = signs.indexOf("+"); index >= 0; index = signs.indexOf("+", index + 1)) {
    for (const symbol of variablesIn(argAt(head as Compound, index))) symbol.seenAt = symbol.groundAt = 0;
  }
  for (let index = signs.indexOf("?"); index >= 0; index = signs.indexOf("?", index + 1)) {
    for (const symbol of variablesIn(argAt(head as Compound, index))) {
      if (symbol.isGround || symbol === shared) continue;
      symbol.seenAt = 0;
      symbol.alias = shared;
      shared ??= symbol;
    }
  }
}
