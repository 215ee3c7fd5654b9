import {
  argsOf,
  type Compound,
  compound,
  isCompound,
  occurrences,
  type Term,
  termVariables,
} from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import type { Clause } from "@ebl/prover";
import { type Edit, predicateOf } from "./revision.ts";
import type { Round } from "./round.ts";
import { type Conjunction, conjunctionsIn, partAt, pathsTo, replacedAt, withGoals } from "./terms.ts";

const ORDERS = [">", ">=", "<", "=<"];
const isOrder = (term: Term): term is Compound =>
  isCompound(term) && term.arity === 2 && ORDERS.includes(term.name);

/** The edits that drop one goal, and those that also drop the look-ups that only it needed. */
function* drops(clause: Clause, place: Conjunction): Generator<Edit> {
  const { goals, owner } = place;
  const without = (dropped: readonly Term[]): Clause =>
    withGoals(
      clause,
      place,
      goals.filter((goal) => !dropped.includes(goal)),
    );
  for (const [index, goal] of goals.entries()) {
    if (goal === "!" || (owner && goals.length === 1)) continue;
    const earlier = new Set(
      termVariables([clause.head, withGoals(clause, place, goals.slice(0, index)).body]),
    );
    const later = new Set(termVariables(goals.slice(index + 1)));
    const binds =
      negated(goal) === undefined &&
      termVariables(goal).some((each) => later.has(each) && !earlier.has(each));
    if (binds) continue;
    let dropped = [goal];
    yield { kind: "drop-condition", before: clause, after: without(dropped), goals: dropped, size: 0.95 };
    for (const other of goals.slice(0, index).reverse()) {
      const { head, body } = without(dropped);
      const [counts, freed] = [occurrences([head, body]), termVariables(dropped)];
      const isIdle = termVariables(other).some((each) => counts.get(each) === 1 && freed.includes(each));
      if (isIdle) dropped = [other, ...dropped];
    }
    if (dropped.length > 1 && !(owner && dropped.length === goals.length))
      yield { kind: "drop-condition", before: clause, after: without(dropped), goals: dropped, size: 0.9 };
  }
}

/** The edits that need no search: a condition or a clause dropped, or one comparison for another. */
export function* simpleEdits(round: Round): Generator<Edit> {
  for (const clause of round.clauses) {
    for (const place of conjunctionsIn(round.analysis, clause)) yield* drops(clause, place);
    const dropped: Edit = { kind: "drop-clause", before: clause, size: 1.1 };
    if (round.revision.clausesOf(predicateOf(dropped)).length > 1) yield dropped;
    for (const path of pathsTo(clause, isOrder)) {
      const test = partAt(clause, path) as Compound;
      for (const name of ORDERS.filter((each) => each !== test.name)) {
        const after = replacedAt(clause, path, compound(name, argsOf(test)));
        yield { kind: "comparison", before: clause, after, goals: [test], changed: path, size: 1.05 };
      }
    }
  }
}
