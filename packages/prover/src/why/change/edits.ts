import { argAt, type Compound, deref, float, isFloat, struct, type Term, variantKey } from "@ebl/logic";
import type { Theory } from "../../theory.ts";
import type { Clause } from "../../types.ts";
import type { Entry } from "../catalog.ts";
import { withArgument } from "../goals.ts";

const FINEST_DECIMALS = 6;

/** One fact taken away, added, or given another value. */
export interface Edit {
  readonly predicate: Entry;
  readonly old?: Clause | undefined;
  readonly fact?: Term | undefined;
  /** The argument that gets a number. */
  readonly position?: number | undefined;
  /** Of changes that have the same keys, only the smallest is of interest. */
  readonly key: string;
  /** It adds a second value where there was one, which is a last resort. */
  readonly isExtra?: boolean;
}

/** An integer or a float as a number of JavaScript. */
export function numberOf(source: Term): number | undefined {
  const term = deref(source);
  return typeof term === "number" ? term : isFloat(term) ? term.value : undefined;
}

export const valueIn = (fact: Term, position: number): Term =>
  deref(argAt(deref(fact) as Compound, position));

/** How many of the smallest steps make 1: an integer moves by 1, and a float by its last decimal or a hundredth. */
export function scaleOf(...values: readonly Term[]): number {
  if (!isFloat(values[0])) return 1;
  const decimals = values.map((value) => String(numberOf(value)).split(".")[1]?.length ?? 0);
  return 10 ** Math.min(FINEST_DECIMALS, Math.max(2, ...decimals));
}

/** The edit with another number, of the same type. */
export function withNumber(edit: Edit, value: number): Edit {
  const [fact, position] = [deref(edit.fact as Term) as Compound, edit.position as number];
  return {
    ...edit,
    fact: withArgument(fact, position, isFloat(valueIn(fact, position)) ? float(value) : value + 0),
  };
}

/** From 0 to 1 for a number, by how far it moves for its size. Anything else is more. */
export function sizeOf({ old, fact, position, isExtra }: Edit): number {
  if (old === undefined || fact === undefined || position === undefined) return isExtra ? 2 : 1.01;
  const [from, to] = [old.head, fact].map((each) => numberOf(valueIn(each, position)) as number);
  return Math.abs(to - from) / (Math.abs(from) + Math.abs(to));
}

export const textOf = ({ key, fact }: Edit): string => `${key} ${fact === undefined ? "" : variantKey(fact)}`;

/** A layer that is as if the old facts had been retracted, and the new ones asserted. */
export function edited(base: Theory, edits: readonly Edit[]): Theory {
  const layer = base.layer();
  for (const [{ name, arity }, own] of Map.groupBy(edits, ({ predicate }) => predicate)) {
    const clauses = base.clauses(name, arity);
    layer.wipe(name, arity);
    for (const clause of clauses) {
      const { head, body } = clause;
      if (!own.some(({ old }) => old === clause))
        layer.add(body === "true" ? head : struct(":-", head, body), clause);
    }
    for (const { fact } of own) if (fact !== undefined) layer.add(fact);
  }
  return layer;
}
