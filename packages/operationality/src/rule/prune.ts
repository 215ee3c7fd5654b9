import { type Compound, hasFunctor, matchAll, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { hasCut } from "../control.ts";
import { Reach } from "../definition.ts";
import type { Program } from "../program.ts";
import { unknownsIn } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/* Simplifications that turn on what the rest of a conjunction uses, and so wait until it is whole. */

const LARGEST_GROUP = 12;
const WINDOW = 60;

/** For each variable, the places of the literals that have it. The head's place is -1. */
function placesOf(head: Term, body: readonly Term[]): Map<Unknown, number[]> {
  const places = new Map<Unknown, number[]>();
  [head, ...body].forEach((literal, index) => {
    for (const unknown of new Set(unknownsIn(literal))) {
      if (!places.get(unknown)?.push(index - 1)) places.set(unknown, [index - 1]);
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
  outputs: ReadonlyMap<Term, readonly Unknown[]>,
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
 * a second `age(P, Y2), Y2 >= 65` does. Each echo pairs a literal with an earlier one that it matches.
 */
export function repeatedGroups(
  program: Program,
  head: Term,
  body: readonly Term[],
  echoes: readonly (readonly [later: number, earlier: number])[],
): Set<number> {
  const places = placesOf(head, body);
  const placesOfVariable = (unknown: Unknown): number[] => places.get(unknown) ?? [];
  const dropped = new Set<number>();
  for (const [start, earlier] of echoes) {
    if (dropped.has(start) || dropped.has(earlier)) continue;
    const group = new Set([start]);
    const fixed = new Map<Var, Term>();
    for (const index of group) {
      if (group.size > LARGEST_GROUP) break;
      for (const unknown of unknownsIn(body[index])) {
        const used = placesOfVariable(unknown);
        if (used[0] < start) fixed.set(unknown, unknown);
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
      term !== undefined && isUnknown(term) && placesOfVariable(term).length === 1;
    const own = literals
      .filter(isNegation)
      .flatMap((literal) => [...new Set(unknownsIn(literal))].filter(isOwn));
    const images = new Set(own.map((unknown) => values.get(unknown)));
    if (images.size === own.length && [...images].every(isOwn)) for (const index of group) dropped.add(index);
  }
  return dropped;
}

const isNegation = (literal: Term): boolean => hasFunctor(literal, "\\+", 1);

/** Whether binding more of its variables cannot make a literal false. */
function staysTrue(program: Program, literal: Term): boolean {
  return (program.reachOf(hasFunctor(literal, "\\+", 1) ? literal.arg0 : literal) & Reach.IMPURE) === 0;
}
