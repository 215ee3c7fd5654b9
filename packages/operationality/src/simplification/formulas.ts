import { type Compound, deref, hasFunctor, isCompound, isVar, type Term, type Var } from "@ebl/logic";
import { roomAfter } from "@ebl/logic/internal";
import { READS_WORLD } from "@ebl/prover/internal";
import type { Definition } from "../program/program.ts";
import { binary, collectVariables, placesOf, rewrite } from "../terms.ts";

/** A formula of more operations reads better with a name for a part of it. */
const LONGEST_FORMULA = 11;

/**
 * The literals of a clause with one formula for each figure: a value that only one later `is` reads is worked out
 * there, and a mere copy is not made. Each operation keeps its operands, so the result is the same to the last bit.
 */
export function withWholeFormulas<Item extends { readonly goal: Term }>(
  { program, effects }: Definition,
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
    const result = deref(goal.arg0);
    const formula = deref(goal.arg1);
    const all = isVar(result) ? places.get(result) : undefined;
    if (all?.[0] !== place) continue;
    const uses = all.slice(1);
    const operands = collectVariables<Var>(formula, []);
    if (uses.length === 0 || operands.includes(result as Var)) continue;
    const isRead = (at: number): boolean => {
      const reader = (kept[at] as Item).goal;
      if (!program.definitionOf(reader).isArithmetic) return false;
      const { name, arg0, arg1 } = reader as Compound;
      if (name === "is" && collectVariables<Var>(arg0, []).includes(result as Var)) return false;
      if (!isCompound(formula)) return true;
      const isOnlyUse =
        uses.length === 1 && collectVariables<Var>(arg1, []).filter((each) => each === result).length === 1;
      return (
        !onlyCopies &&
        name === "is" &&
        isOnlyUse &&
        roomAfter(binary("-", arg1, formula), LONGEST_FORMULA + 1) >= 0
      );
    };
    // A goal in between might give a value to an operand for which the theory raises an error.
    const mayBind = (at: number): boolean => {
      const other = kept[at] && program.definitionOf(kept[at].goal);
      return other !== undefined && !other.isArithmetic && other.behaviour.binds !== "nothing";
    };
    const isBetween = (at: number): boolean => at > place && at < (uses.at(-1) as number);
    const mayChange = (each: Var): boolean | undefined =>
      places.get(each)?.some((at) => isBetween(at) && mayBind(at));
    if (!uses.every(isRead) || operands.some(mayChange)) continue;
    if (effects & READS_WORLD && program.effectsOf(goal) & READS_WORLD) continue;
    kept[place] = undefined;
    for (const at of uses) {
      const reader = kept[at] as Item;
      kept[at] = { ...reader, goal: rewrite(reader.goal, (each) => (each === result ? formula : each)) };
    }
  }
  return kept.filter((literal) => literal !== undefined);
}
