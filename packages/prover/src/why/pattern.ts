import { argsOf, deref, isCompound, isGround, isVar, type Term, type Var } from "@ebl/logic";
import { roomAfter } from "@ebl/logic/internal";

/** The value of each variable of a body, by its slot. Nothing in it is ever left bound, so it outlives backtracking. */
export type Values = (Term | undefined)[];

/** A term of more compounds may be deep or cyclic, and so is not taken apart. */
const SMALL = 256;

/** A term of a body, with a slot for each of its variables. */
export class Pattern {
  /** For a variable. Otherwise it is -1. */
  slot = -1;
  /** For a small compound that has variables. */
  args: readonly Pattern[] | undefined = undefined;
  /** For a large one. */
  slots: ReadonlyMap<Var, number> | undefined = undefined;
  readonly term: Term;

  constructor(source: Term, slots: ReadonlyMap<Var, number>) {
    const term = deref(source);
    this.term = term;
    if (isVar(term)) this.slot = slots.get(term) as number;
    else if (!isCompound(term) || isGround(term)) return;
    else if (roomAfter(term, SMALL) < 0) this.slots = slots;
    else this.args = argsOf(term).map((arg) => new Pattern(arg, slots));
  }
}
