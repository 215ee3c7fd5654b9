import {
  argAt,
  compare,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  list,
  NIL,
  struct,
  type Term,
} from "@ebl/logic";
import { measureList } from "@ebl/logic/internal";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { asAtom, asIndex, asList, asNatural, domainError, typeError } from "./check.ts";
import { converts, iso, logical, meta, moded, pure, SEMIDET } from "./define.ts";
import { freshList } from "./terms.ts";

/** A key of 32 bits and a place below this fit in the 53 bits of a double. */
const PLACES = 2 ** 21;
/** A list this short is not worth a typed array. */
const SHORT = 32;

const isSmallInteger = (key: Term): boolean => typeof key === "number" && key === (key | 0);

/** The places of the keys in ascending order, or descending if `direction` is -1. Equal keys keep their order. */
function ranking(keys: readonly Term[], direction: number): number[] {
  const places = keys.map((_, place) => place);
  if (keys.length < SHORT || keys.length > PLACES || !keys.every(isSmallInteger)) {
    return places.sort((left, right) => direction * compare(keys[left], keys[right]));
  }
  // A typed array sorts without calling back, so each key is packed with its place.
  const packed = new Float64Array(keys.length);
  for (const place of places) packed[place] = direction * (keys[place] as number) * PLACES + place;
  packed.sort();
  return places.map((rank) => packed[rank] & (PLACES - 1));
}

/** Like `ranking`, with only the first of equal keys. */
function uniqueRanking(keys: readonly Term[], direction: number): number[] {
  return ranking(keys, direction).filter(
    (place, rank, places) => rank === 0 || compare(keys[places[rank - 1]], keys[place]) !== 0,
  );
}

const pick = (items: readonly Term[], places: readonly number[]): Term[] =>
  places.map((place) => items[place]);

/** The items in the standard order, without duplicates. */
export const sortUnique = (items: readonly Term[]): Term[] => pick(items, uniqueRanking(items, 1));

function sorting(sort: (items: Term[]) => Term[]): Builtin {
  return { ...converts((input) => list(sort(asList(input)))), purity: "meta", modes: [SEMIDET, "+,-"] };
}

/** The argument of each item at this position. Position 0 is the whole item. */
function keysAt(position: number, items: Term[]): Term[] {
  if (position === 0) return items;
  return items.map((item) => {
    if (!isCompound(item)) throw typeError("compound", item);
    if (item.arity < position) throw isoError(struct("existence_error", "argument", position, item));
    return deref(argAt(item, position - 1));
  });
}

function keysort(items: Term[]): Term[] {
  const stray = items.find((item) => !hasFunctor(item, "-", 2));
  if (stray !== undefined) throw typeError("pair", stray);
  return pick(items, ranking(keysAt(1, items), 1));
}

function* longerLists(context: Context, tail: Term, known: number, length: Term): Answers {
  for (let extra = 0; ; extra++) {
    yield context.unify(tail, freshList(context, extra)) && context.unify(length, known + extra);
  }
}

/** The list predicates that are not written in Prolog. */
export const sorts: Builtins = {
  "length/2": logical(
    moded(
      iso(
        pure((context, items, length) => {
          const wanted = isVar(length) ? undefined : asIndex(length);
          if (wanted !== undefined && wanted < 0) throw domainError("not_less_than_zero", length);
          const { length: known, tail } = measureList(items);
          if (tail === NIL) return context.unify(length, known);
          if (!isVar(tail)) throw typeError("list", items);
          if (tail === length) return false;
          if (wanted === undefined) return longerLists(context, tail, known, length);
          return wanted >= known && context.unify(tail, freshList(context, wanted - known));
        }),
      ),
      "?,-",
      "+,- is semidet",
      "?,+ is semidet",
    ),
  ),
  "sort/2": iso(sorting(sortUnique)),
  "msort/2": sorting((items) => pick(items, ranking(items, 1))),
  "keysort/2": iso(sorting(keysort)),
  "sort/4": moded(
    meta((context, key, direction, input, output) => {
      const name = asAtom(direction).replace(/^@/, "");
      if (!["<", "=<", ">", ">="].includes(name)) throw domainError("order", direction);
      const items = asList(input);
      const rank = name.includes("=") ? ranking : uniqueRanking;
      const places = rank(keysAt(asNatural(key), items), name.includes("<") ? 1 : -1);
      return context.unify(output, list(pick(items, places)));
    }),
    SEMIDET,
    "+,+,+,-",
  ),
  "list_to_set/2": sorting((items) => {
    if (items.every((item) => typeof item !== "object")) return [...new Set(items)];
    const firsts = new Set(uniqueRanking(items, 1));
    return items.filter((_, index) => firsts.has(index));
  }),
};
