import { arityOf, type Callable, nameOf } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { withoutModule } from "../indicator.ts";
import { ownState, setOwnState } from "../layer-state.ts";
import { moduleTables } from "../modules/table.ts";
import type { Clause } from "../types.ts";

/** A learned rule that has been loaded, with what its theory had in its place. */
export interface LearnedClause {
  readonly clause: Clause;
  readonly replaced: readonly Clause[];
  /** The theory's predicate, if the rule is named apart from it or hides its import. */
  readonly standsFor: string | undefined;
}

/** A learned rule is known by the comment that states its mode, so that its text is plain Prolog. */
export const MODE_COMMENT = "Mode:";
/** It may have been indented, or pasted with spaces of another kind. */
const MODE = new RegExp(
  String.raw`%\s*${MODE_COMMENT}\s+(?:'(.+)'|([^\s(]+))(?:\(([-+?,\s]+)\),\s+where\s+[-+?]\s+is\s|\.\s*$)`,
  "m",
);
const LEARNED = "learned rules";

/** The name of the predicate that a clause was learned for, if the comments above it state that one's mode. */
export function learnedFor(comments: string, head: Callable): string | undefined {
  const [, quoted, plain, signs = ""] = MODE.exec(comments) ?? [];
  const name = quoted ?? plain;
  if (name === undefined || signs.replace(/[,\s]/g, "").length !== arityOf(head)) return undefined;
  return nameOf(head) === withoutModule(name) || nameOf(head) === apart(name) ? name : undefined;
}

const apart = (name: string): string => `learned_${withoutModule(name)}`;

/** What a run of clauses has put out of use: an earlier file's clauses, or the imported predicate of this stored name. */
export interface Displaced {
  readonly replaced: readonly Clause[];
  readonly hidden: string | undefined;
}

export function noteLearned(
  theory: TheoryApi,
  clause: Clause,
  name: string,
  { replaced, hidden }: Displaced,
): void {
  const known = ownState<LearnedClause[]>(theory, LEARNED) ?? [];
  const earlier = known.filter((each) => replaced.includes(each.clause));
  const standsFor =
    nameOf(clause.head as Callable) === apart(name) ? name : (hidden ?? earlier[0]?.standsFor);
  const others = known.filter((each) => !earlier.includes(each));
  setOwnState(theory, LEARNED, [
    ...others,
    { clause, replaced: withoutLearned(theory, replaced), standsFor },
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
