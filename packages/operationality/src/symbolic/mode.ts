import {
  argAt,
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  deref,
  isAtom,
  isCompound,
  isGround,
  isNumber,
  isVar,
  someSubterm,
  type Term,
  type Var,
  writeAtom,
} from "@ebl/logic";
import type { Explanation } from "../explanation/explanation.ts";
import type { Definition } from "../program/program.ts";
import { variablesIn } from "./store.ts";
import type { SymbolicVar } from "./variable.ts";

/** How the goal was asked, and how much of that a rule takes for granted. */
export interface Mode {
  readonly predicate: Definition;
  /** As `signsOf` gives them. */
  readonly signs: string;
  /** That the `+` arguments are ground and the `-` ones unbound; only the first; or neither. */
  readonly assumes: "all" | "inputs" | "nothing";
  /** For each argument, a group. One variable may be passed for several arguments of a group. */
  readonly groups: readonly string[];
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

const kindOf = (value: Term): string => (isAtom(value) ? "atom" : isNumber(value) ? "number" : "other");

/** No caller passes one variable for a name and for a number, so those arguments are in different groups. */
export function modeOf({ root, goal }: Explanation, assumes: Mode["assumes"]): Mode {
  const kinds = argumentsOf(root.goal as Callable).map((arg) => kindOf(deref(arg)));
  const signs = signsOf(goal as Callable);
  const groups = kinds.includes("other") || signs.includes("?") ? kinds.fill("other") : kinds;
  return { predicate: root.predicate, signs, assumes, groups };
}

/** Such as `fee(+, -)`, and the comment that explains it. */
export function describeMode({ predicate, signs }: Mode): { text: string; remark: string } {
  const text = writeAtom(predicate.name) + (signs && `(${[...signs].join(", ")})`);
  const meanings = MEANINGS.filter(([sign]) => signs.includes(sign));
  const legend = meanings.map((meaning) => meaning.join(" is ")).join(" and ");
  return { text, remark: `Mode: ${text}${legend && `, where ${legend}`}.` };
}

/** Notes what the mode makes known about the variables of the head. */
export function enterHead(head: Callable, { signs, assumes, groups }: Mode): void {
  const members: (SymbolicVar | undefined)[] = [];
  // A variable that is in several arguments is ground if one of them is, and an output only if all are.
  for (const sign of assumes === "all" ? "+?" : "+?-") {
    for (let index = signs.indexOf(sign); index >= 0; index = signs.indexOf(sign, index + 1)) {
      for (const symbol of variablesIn(argAt(head as Compound, index))) {
        if (sign === "+" && assumes !== "nothing") symbol.groundAt = 0;
        symbol.isOutput = sign === "-" && symbol.isUnboundInMode;
        symbol.seenAt = 0;
        if (symbol.isGround) continue;
        const group = groups.indexOf(groups[index]);
        members[group] ??= symbol;
        symbol.join(members[group]);
      }
    }
  }
}
