import {
  argAt,
  argumentsOf,
  type Callable,
  type Compound,
  deref,
  isCompound,
  isGround,
  isVar,
  someSubterm,
  type Term,
  writeAtom,
} from "@ebl/logic";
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
}

const MEANINGS = Object.entries({ "+": "ground", "-": "unbound", "?": "anything" });

/** A sign for each argument: `+` is ground, `-` is a variable that occurs nowhere else in the goal, `?` is neither. */
export function signsOf(goal: Callable): string {
  const args = argumentsOf(goal).map(deref);
  const open = args.filter((arg) => !isGround(arg));
  const isAlone = (arg: Term): boolean =>
    isVar(arg) &&
    open.filter((other) => other === arg || (isCompound(other) && someSubterm(other, (part) => part === arg)))
      .length === 1;
  return args.reduce<string>(
    (signs, arg) => signs + (!open.includes(arg) ? "+" : isAlone(arg) ? "-" : "?"),
    "",
  );
}

/** Such as `fee(+, -)`, and the comment that explains it. */
export function describeMode({ predicate, signs }: Mode): { text: string; remark: string } {
  return predicate.modeTexts.getOrInsertComputed(signs, () => {
    const text = writeAtom(predicate.name) + (signs && `(${[...signs].join(", ")})`);
    const meanings = MEANINGS.filter(([sign]) => signs.includes(sign));
    const legend = meanings.map((meaning) => meaning.join(" is ")).join(" and ");
    return { text, remark: `Mode: ${text}${legend && `, where ${legend}`}.` };
  });
}

/** Notes what the mode makes known about the variables of the head. A caller may pass one variable for any that are not ground. */
export function enterHead(head: Callable, { signs, assumes }: Mode): void {
  let first: SymbolicVar | undefined;
  // A variable that is in several arguments is ground if one of them is, and an output only if all are.
  for (const sign of assumes === "all" ? "+?" : "+?-") {
    for (let index = signs.indexOf(sign); index >= 0; index = signs.indexOf(sign, index + 1)) {
      for (const symbol of variablesIn(argAt(head as Compound, index))) {
        if (sign === "+" && assumes !== "nothing") symbol.groundAt = 0;
        symbol.isOutput = sign === "-" && symbol.isUnboundInMode;
        symbol.seenAt = 0;
        if (symbol.isGround) continue;
        first ??= symbol;
        symbol.join(first);
      }
    }
  }
}
