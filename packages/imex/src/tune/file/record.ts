import { argumentsOf, type Callable, deref, EblError, struct, type Term, writeTerm } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { keyOf, type PredicateName } from "@ebl/prover/internal";
import type { Definition } from "../redefine.ts";
import type { Addition, Assembly, Role } from "./assemble.ts";

/*
 * A tuned theory records what was added to it, so that it can be tuned again:
 *
 *     ebl_justified(Name, ClauseNumber, Justification).
 *     ebl_tuned(FormatVersion).
 *     ebl_added(Role, Name, Arity, ServedName, ServedArity, Mode).
 *     ebl_built_in(Name, Arity).
 *
 * Format 1 had fewer roles and no `ebl_built_in/2`, and gave each thing learned a clause of its own.
 */
const FORMAT_VERSION = 2;
const JUSTIFIED = { name: "ebl_justified", arity: 3 };
const TUNED = { name: "ebl_tuned", arity: 1 };
const ADDED = { name: "ebl_added", arity: 6 };
const BUILT_IN = { name: "ebl_built_in", arity: 2 };
export const RECORD_PREDICATES = [JUSTIFIED, TUNED, ADDED];

export interface TuningRecord {
  readonly additions: readonly Addition[];
  readonly justifications: readonly [name: string, clauseNumber: number, justification: Term][];
}

const rowsIn = <Row>(theory: Theory, { name, arity }: PredicateName): Row[] =>
  theory.clauses(name, arity).map(({ head }) => argumentsOf(head as Callable).map(deref) as Row);

export function writeRecord(
  { additions, rules, builtIn }: Assembly,
  theory: Theory,
): { definitions: Definition[]; declarations: Term[] } {
  const facts = (predicate: PredicateName, rows: Term[][]): Definition => ({
    ...predicate,
    clauses: rows.map((row) => ({ head: struct(predicate.name, ...row), body: "true" })),
  });
  const justifications = [...rules].flatMap(([set, name]) =>
    set.rules.map(({ justification }, index) => [name, index + 1, justification as Term]),
  );
  const added = additions.map(({ role, name, arity, serves }) => [
    role,
    name,
    arity,
    serves.name,
    serves.arity,
    serves.mode,
  ]);
  // Learned rules in the theory have such facts too, so an earlier one stays until its predicate is declared to vary.
  const fixed = rowsIn<[string, number]>(theory, BUILT_IN)
    .map(([name, arity]) => ({ name, arity }))
    .filter(({ name, arity }) => !theory.predicate(name, arity)?.dynamic);
  const all = new Map([...fixed, ...builtIn].map((each) => [keyOf(each), [each.name, each.arity]]));
  const isDeclared = all.size === 0 || theory.predicate(BUILT_IN.name, BUILT_IN.arity)?.multifile;
  return {
    definitions: [
      facts(JUSTIFIED, justifications),
      facts(TUNED, added.length > 0 ? [[FORMAT_VERSION]] : []),
      facts(ADDED, added),
      facts(BUILT_IN, [...all.values()]),
    ],
    declarations: isDeclared ? [] : [struct("multifile", struct("/", BUILT_IN.name, BUILT_IN.arity))],
  };
}

/** Undefined for a theory that was never tuned. */
export function readRecord(theory: Theory): TuningRecord | undefined {
  const [[version] = []] = rowsIn<[Term]>(theory, TUNED);
  if (version === undefined) return undefined;
  if (version !== 1 && version !== FORMAT_VERSION) {
    const message = `the theory was tuned in format ${writeTerm(version)}, and this ebl reads up to format ${FORMAT_VERSION}: upgrade ebl`;
    throw new EblError("newer-format", message, { version });
  }
  const additions = rowsIn<[Role, string, number, string, number, string]>(theory, ADDED).map(
    ([role, name, arity, served, servedArity, mode]) => ({
      role,
      name,
      arity,
      serves: { name: served, arity: servedArity, mode },
    }),
  );
  return { additions, justifications: rowsIn(theory, JUSTIFIED) };
}
