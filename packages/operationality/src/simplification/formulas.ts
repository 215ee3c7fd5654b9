import {
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  someSubterm,
  substitute,
  type Term,
  type Var,
} from "@ebl/logic";
import { READS_WORLD } from "@ebl/prover/internal";
import type { Program } from "../program/program.ts";
import { collectVariables, placesOf } from "../terms.ts";

/** A longer formula reads better with a name for a part of it. */
const LONGEST_FORMULA = 24;

function sizeOf(expression: Term): number {
  let size = 0;
  someSubterm(expression, () => ++size > LONGEST_FORMULA);
  return size;
}

/**
 * The literals of a clause with one formula for each figure: a value that only one later `is` reads is worked out
 * there, and a mere copy is not made. Each operation keeps its operands, so the result is the same to the last bit.
 */
export function withWholeFormulas<Item extends { readonly goal: Term }>(
  program: Program,
  head: Term,
  literals: readonly Item[],
  onlyCopies = false,
): readonly Item[] {
  const first = literals.findIndex(({ goal }) => hasFunctor(goal, "is", 2));
  if (first < 0 || first === literals.length - 1) return literals;
  const kept: (Item | undefined)[] = [...literals];
  const places = placesOf(
    head,
    literals.map(({ goal }) => goal),
  );
  for (let place = first; place < kept.length; place++) {
    const { goal } = kept[place] as Item;
    if (!hasFunctor(goal, "is", 2)) continue;
    const [result, formula] = [deref(goal.arg0), deref(goal.arg1)];
    const [start, ...uses] = (isVar(result) && places.get(result)) || [];
    const operands = collectVariables<Var>(formula, []);
    if (start !== place || uses.length === 0 || operands.includes(result as Var)) continue;
    const readers = uses.map((at) => (kept[at] as Item).goal);
    const isRead = (reader: Term): boolean => {
      if (!program.definitionOf(reader).isArithmetic) return false;
      const { name, arg0, arg1 } = reader as Compound;
      if (name === "is" && collectVariables<Var>(arg0, []).includes(result as Var)) return false;
      if (!isCompound(formula)) return true;
      const isOnlyUse =
        uses.length === 1 && collectVariables<Var>(arg1, []).filter((each) => each === result).length === 1;
      return !onlyCopies && name === "is" && isOnlyUse && sizeOf(arg1) + sizeOf(formula) <= LONGEST_FORMULA;
    };
    // A goal in between might give a value to an operand for which the theory raises an error.
    const mayBind = (at: number): boolean => {
      const other = kept[at] && program.definitionOf(kept[at].goal);
      return other !== undefined && !other.isArithmetic && other.behaviour.binds !== "nothing";
    };
    const isBetween = (at: number): boolean => at > place && at < (uses.at(-1) as number);
    const mayChange = (each: Var): boolean | undefined =>
      places.get(each)?.some((at) => isBetween(at) && mayBind(at));
    if (!readers.every(isRead) || operands.some(mayChange) || program.effectsOf(goal) & READS_WORLD) continue;
    kept[place] = undefined;
    const values = new Map([[result as Var, formula]]);
    for (const [index, at] of uses.entries())
      kept[at] = { ...(kept[at] as Item), goal: substitute(readers[index], values) };
  }
  return kept.filter((literal) => literal !== undefined);
}
