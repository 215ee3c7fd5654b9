import { copyTerm, deref, isGround, type Substitution, type Term } from "@ebl/logic";

/**
 * Copies values, but not those that it knows to be ground and free of bindings. Without that, following
 * a failure down a long list would walk the rest of the list at every element.
 */
export class Copier {
  private readonly settled = new WeakSet<object>();

  copy(value: Term, renaming: Substitution): Term {
    const term = deref(value);
    if (this.isSettled(term)) return term;
    const copy = copyTerm(term, renaming);
    if (isGround(copy)) this.settle(copy);
    return copy;
  }

  isSettled(value: Term): boolean {
    const term = deref(value);
    return typeof term !== "object" || this.settled.has(term);
  }

  /** For a part of a settled term. */
  settle(value: Term): void {
    const term = deref(value);
    if (typeof term === "object") this.settled.add(term);
  }
}
