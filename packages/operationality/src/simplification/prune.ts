import { type Compound, deref, hasFunctor, occurrences, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { hasCut } from "../program/control.ts";
import { type AnalysedProgram, OBSERVABLE } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { isNegation, matchesAmong, placesOf } from "../terms.ts";
import type { BodyLiteral, SimplifiedRule } from "./place.ts";

/* Simplifications that turn on what the rest of a conjunction uses, and so wait until it is whole. */

const LARGEST_GROUP = 12;
const WINDOW = 60;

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
  program: AnalysedProgram,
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
    const values = new Map<Var, Term>();
    for (const index of group) {
      if (group.size > LARGEST_GROUP) break;
      for (const symbol of variablesIn(body[index])) {
        const used = placesOfVariable(symbol);
        if (used[0] < start) values.set(symbol, symbol);
        else for (const place of used.slice(0, LARGEST_GROUP + 1)) group.add(place);
      }
    }
    const literals = [...group].map((index) => body[index]);
    if (group.size > LARGEST_GROUP || !literals.every((literal) => staysTrue(program, literal))) continue;
    const before = body
      .slice(earlier, Math.min(start, earlier + WINDOW))
      .filter((_, at) => !dropped.has(earlier + at));
    if (!matchesAmong(literals, before, values)) continue;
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
const staysTrue = (program: AnalysedProgram, literal: Term): boolean =>
  program.isLogical(isNegation(literal) ? literal.arg0 : literal);

/** The literals without each list that nothing reads, where making it cannot fail: that of a `findall/3`, or one appended to such a list. */
export function withoutUnreadLists(
  program: AnalysedProgram,
  { head, literals }: SimplifiedRule,
): readonly BodyLiteral[] {
  const isFindall = (goal: Term): goal is Compound => hasFunctor(goal, "findall", 3);
  const goals = literals.map(({ goal }) => goal);
  if (!goals.some(isFindall)) return literals;
  const counts = occurrences([head, ...goals]);
  const kept = literals.toReversed().filter(({ goal }) => {
    const isAfterFindall = (items: Term): boolean =>
      goals.slice(0, goals.indexOf(goal)).some((each) => isFindall(each) && deref(each.arg2) === items);
    const isCertain = hasFunctor(goal, "append", 3)
      ? program.definitionOf(goal).declared?.kind === "library" && isAfterFindall(deref(goal.arg0))
      : isFindall(goal) && !(program.effectsOf(goal) & OBSERVABLE);
    if (!isCertain || counts.get(deref((goal as Compound).arg2) as Var) !== 1) return true;
    for (const each of variablesIn(goal)) counts.set(each, (counts.get(each) as number) - 1);
    return false;
  });
  return kept.reverse();
}
