import { argAt, type Callable, deref, isCompound, isVar, nameOf, type Term, unifiable } from "@ebl/logic";

/** Stands for a variable, which matches anything. */
const OPEN = Symbol();
const KEY_DEPTH = 2;

/** Terms that unify have the same key, unless one of them is a variable. */
function keyOf(argument: Term, depth = 0): unknown {
  const term = deref(argument);
  if (typeof term !== "object") return term;
  if (isVar(term)) return OPEN;
  // Lists all have one name, so their first items tell them apart.
  if (isCompound(term)) return depth < KEY_DEPTH && term.arity > 0 ? keyOf(term.arg0, depth + 1) : term.name;
  return "value" in term ? term.value : term.numerator;
}

/** The index of the first of the ascending `positions` that is at least `least`. */
function lowerBound(positions: readonly number[], least: number): number {
  let low = 0;
  let high = positions.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (positions[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Fewer goals than this are scanned, not indexed. */
const FEW = 16;

/**
 * Goals that are taken as proved. They are listed in preorder, so those below a step are one range, and a
 * look-up costs about the same however deep the step's proof is.
 */
export class Lemmas<Lemma extends { readonly goal: Term }> {
  private byName: Map<string, number[]> | undefined;
  private readonly byArgument = new Map<readonly number[], Map<unknown, number[]>[]>();
  private readonly all: readonly Lemma[];

  constructor(all: readonly Lemma[]) {
    this.all = all;
  }

  /** The lemmas from `start` up to `end` that might unify with the goal, in order. */
  *matching(goal: Callable, start = 0, end = this.all.length): Generator<Lemma> {
    if (end - start < FEW) {
      const name = nameOf(goal);
      for (let at = start; at < end; at++) if (this.nameAt(at) === name) yield this.all[at];
      return;
    }
    const positions = this.positionsFor(goal);
    for (let at = lowerBound(positions, start); at < positions.length && positions[at] < end; at++) {
      yield this.all[positions[at]];
    }
  }

  /** Whether a lemma in the range might unify with the goal. */
  has(goal: Callable, start: number, end: number): boolean {
    const positions = this.positionsFor(goal);
    const first = lowerBound(positions, start);
    for (let at = first; at < positions.length && positions[at] < end; at++) {
      if (at - first === FEW || unifiable(goal, this.all[positions[at]].goal)) return true;
    }
    return false;
  }

  private nameAt(position: number): string {
    return nameOf(deref(this.all[position].goal) as Callable);
  }

  /** The positions of the lemmas that have this name. */
  named(name: string): readonly number[] {
    this.byName ??= Map.groupBy(this.all.keys(), (at) => this.nameAt(at));
    return this.byName.get(name) ?? [];
  }

  private positionsFor(goal: Callable): readonly number[] {
    const named = this.named(nameOf(goal));
    let fewest = named;
    for (let index = 0; isCompound(goal) && index < goal.arity && fewest.length >= FEW; index++) {
      const key = keyOf(argAt(goal, index));
      if (key === OPEN) continue;
      const groups = this.indexOn(named, index);
      const group = groups.has(OPEN) ? named : (groups.get(key) ?? []);
      if (group.length < fewest.length) fewest = group;
    }
    return fewest;
  }

  private indexOn(named: readonly number[], index: number): Map<unknown, number[]> {
    const indexes = this.byArgument.getOrInsert(named, []);
    // One with fewer arguments matches nothing, so any key will do for it.
    indexes[index] ??= Map.groupBy(named, (position) => {
      const goal = deref(this.all[position].goal);
      return isCompound(goal) && index < goal.arity && keyOf(argAt(goal, index));
    });
    return indexes[index];
  }
}
