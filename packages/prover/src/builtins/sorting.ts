import {
  argAt,
  type Compound,
  compare,
  hasFunctor,
  isCompound,
  isVar,
  list,
  measureList,
  NIL,
  struct,
  type Term,
} from "@ebl/logic";
import type { Answers, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { asAtom, asIndex, asList, asNatural, domainError, typeError } from "./check.ts";
import { converts, type Definition, type Definitions, iso, meta, pure } from "./define.ts";
import { freshVariables } from "./terms.ts";

type Order = (left: Term, right: Term) => number;

function sortAll(items: Term[], order: Order = compare): Term[] {
  // A typed array sorts without calling back.
  const areSmall =
    order === compare &&
    items.length > 64 &&
    items.every((item) => typeof item === "number" && item === (item | 0));
  return areSmall ? [...Int32Array.from(items as number[]).sort()] : items.sort(order);
}

/** Sorts stably, and keeps the first of equal items. It may reorder the array that it is given. */
export function sortUnique(items: Term[], order: Order = compare): Term[] {
  return sortAll(items, order).filter(
    (item, index, sorted) => index === 0 || order(sorted[index - 1], item) !== 0,
  );
}

function sorting(sort: (items: Term[]) => Term[]): Definition {
  return { ...converts((input) => list(sort(asList(input)))), purity: "meta" };
}

function byArgument(position: number, items: Term[]): Order {
  if (position === 0) return compare;
  for (const item of items) {
    if (!isCompound(item)) throw typeError("compound", item);
    if (item.arity < position) throw isoError(struct("existence_error", "argument", position, item));
  }
  return (left, right) =>
    compare(argAt(left as Compound, position - 1), argAt(right as Compound, position - 1));
}

function keysort(items: Term[]): Term[] {
  const stray = items.find((item) => !hasFunctor(item, "-", 2));
  if (stray !== undefined) throw typeError("pair", stray);
  return items.sort(byArgument(1, items));
}

function* longerLists(context: Context, tail: Term, known: number, length: Term): Answers {
  for (let extra = 0; ; extra++) {
    yield context.unify(tail, list(freshVariables(context, extra))) && context.unify(length, known + extra);
  }
}

/** The list predicates that are not written in Prolog. */
export const sorts: Definitions = {
  "length/2": iso(
    pure((context, items, length) => {
      const wanted = isVar(length) ? undefined : asIndex(length);
      if (wanted !== undefined && wanted < 0) throw domainError("not_less_than_zero", length);
      const { length: known, tail } = measureList(items);
      if (tail === NIL) return context.unify(length, known);
      if (!isVar(tail)) throw typeError("list", items);
      if (tail === length) return false;
      if (wanted === undefined) return longerLists(context, tail, known, length);
      return wanted >= known && context.unify(tail, list(freshVariables(context, wanted - known)));
    }),
  ),
  "sort/2": iso(sorting((items) => sortUnique(items))),
  "msort/2": sorting((items) => sortAll(items)),
  "keysort/2": iso(sorting(keysort)),
  "sort/4": meta((context, key, direction, input, output) => {
    const name = asAtom(direction).replace(/^@/, "");
    if (!["<", "=<", ">", ">="].includes(name)) throw domainError("order", direction);
    const items = asList(input);
    const ascending = byArgument(asNatural(key), items);
    const order: Order = name.includes("<") ? ascending : (left, right) => ascending(right, left);
    return context.unify(output, list(name.includes("=") ? items.sort(order) : sortUnique(items, order)));
  }),
  "list_to_set/2": sorting((items) => {
    if (items.every((item) => typeof item !== "object")) return [...new Set(items)];
    const byItem: Order = (left, right) => compare(items[left as number], items[right as number]);
    const firsts = new Set(sortUnique([...items.keys()], byItem));
    return items.filter((_, index) => firsts.has(index));
  }),
};
