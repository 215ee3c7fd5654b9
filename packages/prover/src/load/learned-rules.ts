import { type Callable, nameOf } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { withoutModule } from "../indicator.ts";
import { ownState, setOwnState } from "../layer-state.ts";
import { moduleTables } from "../modules/table.ts";
import type { Clause } from "../types.ts";

/** A learned rule that has been loaded, with what its theory had in its place. */
export interface LearnedClause {
  readonly clause: Clause;
  readonly replaced: readonly Clause[];
  /** For a rule that is named apart, the name of the theory's predicate. */
  readonly standsFor: string | undefined;
}

/** A learned rule is known by the comment that states its mode, so that its text is plain Prolog. */
export const MODE_COMMENT = "% Mode: ";
const MODE = new RegExp(`^${MODE_COMMENT}(?:'(.+)'|([^\\s(]+))(?:\\([-+?, ]+\\), where [-+?] is |\\.$)`, "m");
const LEARNED = "learned rules";

/** The predicate that a clause was learned for, if the comments above it say so. */
export function learnedFor(comments: string): string | undefined {
  const [, quoted, plain] = MODE.exec(comments) ?? [];
  return quoted ?? plain;
}

export function noteLearned(
  theory: TheoryApi,
  clause: Clause,
  name: string,
  replaced: readonly Clause[],
): void {
  const isApart = nameOf(clause.head as Callable) === `learned_${withoutModule(name)}`;
  const known = ownState<LearnedClause[]>(theory, LEARNED) ?? [];
  setOwnState(theory, LEARNED, [
    ...known.filter((each) => !replaced.includes(each.clause)),
    { clause, replaced: withoutLearned(theory, replaced), standsFor: isApart ? name : undefined },
  ]);
}

const NONE: readonly LearnedClause[] = [];

/** The learned rules of a theory, and of those below it. */
export function learnedClausesOf(theory: TheoryApi): readonly LearnedClause[] {
  const own = ownState<LearnedClause[]>(theory, LEARNED);
  const below = theory.base ? learnedClausesOf(theory.base) : NONE;
  return own === undefined ? below : below === NONE ? own : [...below, ...own];
}

/** The clauses, with each learned rule giving way to those that it replaced. */
export function withoutLearned(theory: TheoryApi, clauses: readonly Clause[]): Clause[] {
  const table = moduleTables.read(theory);
  const learned = new Map(
    learnedClausesOf(theory).map((each) => [table.current(each.clause), each.replaced]),
  );
  return clauses.flatMap((clause) => learned.get(clause) ?? clause);
}
