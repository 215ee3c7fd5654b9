import { type Compound, deref, hasFunctor, matchAll, occurrences, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import { hasCut } from "../program/control.ts";
import { OBSERVABLE, type Program } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { isNegation } from "../terms.ts";

/* Simplifications that turn on what the rest of a conjunction uses, and so wait until it is whole. */

const LARGEST_GROUP = 12;
const WINDOW = 60;

/** For each variable, the places of the literals that have it. The head's place is -1. */
export function placesOf(head: Term, body: readonly Term[]): Map<Var, number[]> {
  const places = new Map<Var, number[]>();
  [head, ...body].forEach((literal, index) => {
    for (const symbol of new Set(variablesIn(literal))) {
      if (!places.get(symbol)?.push(index - 1)) places.set(symbol, [index - 1]);
    }
  });
  return places;
}

/**
 * For each literal, what to write in its place: the goals of a `once` whose outputs nothing reads, as any of its
 * answers is as good as the first. `outputs` has each `once` whose other variables are ground.
 */
export function withoutIdleOnce(
  head: Term,
  body: readonly Term[],
  outputs: ReadonlyMap<Term, readonly SymbolicVar[]>,
): Term[][] {
  const places = placesOf(head, body);
  return body.map((literal) => {
    const isIdle = outputs
      .get(literal)
      ?.every((each) => each.ref === undefined && places.get(each)?.length === 1);
    return isIdle && !hasCut((literal as Compound).arg0) ? childGoals((literal as Compound).arg0) : [literal];
  });
}

/**
 * The places of the groups of literals that only say again what earlier ones say, with variables of their own, as
 * a second `age(P, Y2), Y2 >= 65` does. Each candidate pairs a literal with an earlier one that it matches.
 */
export function repeatedGroups(
  program: Program,
  head: Term,
  body: readonly Term[],
  repeatCandidates: readonly (readonly [later: number, earlier: number])[],
): Set<number> {
  const places = placesOf(head, body);
  const placesOfVariable = (symbol: SymbolicVar): number[] => places.get(symbol) ?? [];
  const dropped = new Set<number>();
  for (const [start, earlier] of repeatCandidates) {
    if (dropped.has(start) || dropped.has(earlier)) continue;
    const group = new Set([start]);
    const fixed = new Map<Var, Term>();
    for (const index of group) {
      if (group.size > LARGEST_GROUP) break;
      for (const symbol of variablesIn(body[index])) {
        const used = placesOfVariable(symbol);
        if (used[0] < start) fixed.set(symbol, symbol);
        else for (const place of used.slice(0, LARGEST_GROUP + 1)) group.add(place);
      }
    }
    const literals = [...group].map((index) => body[index]);
    if (group.size > LARGEST_GROUP || !literals.every((literal) => staysTrue(program, literal))) continue;
    const before = body
      .slice(earlier, Math.min(start, earlier + WINDOW))
      .filter((_, at) => !dropped.has(earlier + at));
    const values = new Map(fixed);
    if (!matchAll(literals, before, values)) continue;
    // A negation says more as it has more variables of its own, so those must stay its own.
    const isOwn = (term: Term | undefined): boolean =>
      term !== undefined && isSymbolic(term) && placesOfVariable(term).length === 1;
    const own = literals
      .filter(isNegation)
      .flatMap((literal) => [...new Set(variablesIn(literal))].filter(isOwn));
    const images = new Set(own.map((symbol) => values.get(symbol)));
    if (images.size === own.length && [...images].every(isOwn)) for (const index of group) dropped.add(index);
  }
  return dropped;
}

/** Whether binding more of its variables cannot make a literal false. */
function staysTrue(program: Program, literal: Term): boolean {
  return (
    (program.effectsOf(hasFunctor(literal, "\\+", 1) ? literal.arg0 : literal) & Effect.NONLOGICAL) === 0
  );
}

/** The literals without each `findall/3` whose list nothing reads. */
export function withoutUnreadLists<Item extends { readonly goal: Term }>(
  program: Program,
  head: Term,
  literals: readonly Item[],
): readonly Item[] {
  let counts: Map<Var, number> | undefined;
  return literals.filter(({ goal }) => {
    if (!hasFunctor(goal, "findall", 3)) return true;
    counts ??= occurrences([head, ...literals.map((each) => each.goal)]);
    return counts.get(deref(goal.arg2) as Var) !== 1 || program.effectsOf(goal) & OBSERVABLE;
  });
}
