import { variantKey } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import type { Clause } from "@ebl/prover";
import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";

/** A clause in two versions of the rules. One that was added has no `before`, and one that was removed no `after`. */
export interface Pair {
  readonly before?: Clause;
  readonly after?: Clause;
  readonly isSame?: true;
}

/** Past this many clauses removed or added in one place, they are paired in order, which takes no search. */
const LONGEST_SEARCH = 100;

const keyOf = ({ head, body }: Clause): string => variantKey(clauseTerm(head, body));

/** Pairs the most alike of the clauses that were removed and added in one place, and keeps both orders. */
function paired(removed: readonly Clause[], added: readonly Clause[]): Pair[] {
  const length = Math.max(removed.length, added.length);
  if (removed.length === added.length || removed.length * added.length === 0 || length > LONGEST_SEARCH)
    return Array.from({ length }, (_, at) => ({ before: removed[at], after: added[at] }));
  const keys = added.map(keyOf);
  let best = { old: 0, now: 0, unlike: Number.POSITIVE_INFINITY };
  for (const [old, one] of removed.map(keyOf).entries()) {
    for (const [now, other] of keys.entries()) {
      const unlike = distance(one, other) / Math.max(one.length, other.length);
      if (unlike < best.unlike) best = { old, now, unlike };
    }
  }
  const { old, now } = best;
  return [
    ...paired(removed.slice(0, old), added.slice(0, now)),
    { before: removed[old], after: added[now] },
    ...paired(removed.slice(old + 1), added.slice(now + 1)),
  ];
}

/** Lines up two versions of a predicate's clauses. Layout, comments and the names of variables make no difference. */
export function align(before: readonly Clause[], after: readonly Clause[]): Pair[] {
  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  // Clauses that only one version has are kept from the search, which would take quadratic time on a rewritten table.
  const shared = new Set(oldKeys).intersection(new Set(newKeys));
  const [olds, news] = [oldKeys, newKeys].map((keys) =>
    [...keys.keys()].filter((at) => shared.has(keys[at])),
  );
  const parts = diffArrays(
    olds.map((at) => oldKeys[at]),
    news.map((at) => newKeys[at]),
  );
  const pairs: Pair[][] = [];
  let [old, now, oldEnd, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of parts) {
    for (let at = 0; at < count && !added && !removed; at++) {
      const [oldAt, newAt] = [olds[old + at], news[now + at]];
      pairs.push(paired(before.slice(oldEnd, oldAt), after.slice(newEnd, newAt)));
      pairs.push([{ before: before[oldAt], after: after[newAt], isSame: true }]);
      [oldEnd, newEnd] = [oldAt + 1, newAt + 1];
    }
    if (!added) old += count;
    if (!removed) now += count;
  }
  return [...pairs.flat(), ...paired(before.slice(oldEnd), after.slice(newEnd))];
}
