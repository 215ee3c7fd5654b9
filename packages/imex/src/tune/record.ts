import { argumentsOf, type Callable, deref, struct, type Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { Addition, Assembly, Role } from "./assemble.ts";
import type { Definition } from "./redefine.ts";

/*
 * A tuned theory records what was added to it, so that it can be tuned again:
 *
 *     ebl_justified(Name, ClauseNumber, Justification).
 *     ebl_tuned(FormatVersion).
 *     ebl_added(Role, Name, Arity, ServedName, ServedArity, Mode).
 */
const FORMAT_VERSION = 1;
const JUSTIFIED = { name: "ebl_justified", arity: 3 };
const TUNED = { name: "ebl_tuned", arity: 1 };
const ADDED = { name: "ebl_added", arity: 6 };
export const RECORD_PREDICATES = [JUSTIFIED, TUNED, ADDED];

export interface TuningRecord {
  readonly additions: readonly Addition[];
  readonly justifications: readonly [name: string, clauseNumber: number, justification: Term][];
}

export function writeRecord({ additions, holders }: Assembly): Definition[] {
  if (additions.length === 0) return [];
  const facts = (predicate: typeof TUNED, rows: Term[][]): Definition => ({
    ...predicate,
    clauses: rows.map((row) => ({ head: struct(predicate.name, ...row), body: "true" })),
  });
  const justifications = [...holders].flatMap(([lesson, name]) =>
    lesson.kind === "rules"
      ? lesson.rules.map(({ justification }, index) => [name, index + 1, justification])
      : [],
  );
  const added = additions.map(({ role, name, arity, serves }) => [
    role,
    name,
    arity,
    serves.name,
    serves.arity,
    serves.mode,
  ]);
  return [facts(JUSTIFIED, justifications), facts(TUNED, [[FORMAT_VERSION]]), facts(ADDED, added)];
}

/** Undefined for a theory that was never tuned. */
export function readRecord(theory: Theory): TuningRecord | undefined {
  const rowsOf = <Row>({ name, arity }: typeof TUNED): Row[] =>
    theory.clauses(name, arity).map(({ head }) => argumentsOf(head as Callable).map(deref) as Row);
  const [[version] = []] = rowsOf<[Term]>(TUNED);
  if (version === undefined) return undefined;
  if (version !== FORMAT_VERSION) {
    throw new Error(
      `the theory was tuned in format ${version}, and this ebl reads format ${FORMAT_VERSION}: upgrade ebl`,
    );
  }
  const additions = rowsOf<[Role, string, number, string, number, string]>(ADDED).map(
    ([role, name, arity, served, servedArity, mode]) => ({
      role,
      name,
      arity,
      serves: { name: served, arity: servedArity, mode },
    }),
  );
  return { additions, justifications: rowsOf(JUSTIFIED) };
}
