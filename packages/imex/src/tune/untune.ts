import { argumentsOf, type Callable, conjuncts, struct, type Term, variable } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { Addition } from "./assemble.ts";
import { keyOf } from "./call-graph.ts";
import { callSites, mapCalls, renamed } from "./call-sites.ts";
import type { LearnedRule } from "./plan.ts";
import { RECORD_PREDICATES, readRecord } from "./record.ts";
import { type Entry, redefine } from "./redefine.ts";
import { argumentsIn, usageKey } from "./workload.ts";

/** A theory without its tuning, and what that tuning had learned, by usage. */
export interface Untuned {
  readonly theory: Theory;
  readonly removed: ReadonlySet<string>;
  readonly rules: ReadonlyMap<string, readonly LearnedRule[]>;
  readonly macroCalls: ReadonlyMap<string, readonly Callable[]>;
}

/** Takes the tuning out of a theory. Edits made to its other clauses since then are kept. */
export function untune(tuned: Theory): Untuned {
  const record = readRecord(tuned);
  if (record === undefined)
    return { theory: tuned, removed: new Set(), rules: new Map(), macroCalls: new Map() };
  const additions = new Map(record.additions.map((addition) => [keyOf(addition), addition]));
  const having = (...roles: Addition["role"][]): Addition[] =>
    record.additions.filter(({ role }) => roles.includes(role));
  const withRules = new Set(having("learned").map(({ serves }) => keyOf(serves)));

  const withOldNames = (body: Term): Term =>
    mapCalls(tuned, body, false, ({ callee, goal }) => {
      const addition = callee && additions.get(keyOf(callee));
      return addition ? renamed(goal, addition.serves.name) : goal;
    });

  function restored(name: string, arity: number, as: string): Entry[] {
    return tuned.clauses(name, arity).flatMap((clause): Entry[] => {
      const called = callSites(tuned, clause.body).flatMap(
        ({ callee }) => (callee && additions.get(keyOf(callee))) ?? [],
      );
      if (called.some(({ role }) => role !== "original")) return [];
      const key = keyOf({ name, arity });
      const original = withRules.has(key) && called.find(({ serves }) => keyOf(serves) === key);
      if (original) return restored(original.name, arity, as);
      return [{ ...clause, head: renamed(clause.head, as), body: withOldNames(clause.body) }];
    });
  }

  const rulesOf = ({ name, arity, serves }: Addition): LearnedRule[] =>
    tuned.clauses(name, arity).flatMap(({ head, body }, index) =>
      record.justifications
        .filter((row) => row[0] === name && row[1] === index + 1)
        .map((row) => ({
          head: renamed(head, serves.name),
          body: conjuncts(withOldNames(body)),
          justification: row[2],
        })),
    );

  const callsOf = ({ role, name, arity, serves }: Addition): Callable[] =>
    tuned.clauses(name, arity).map(({ head }) => {
      const inputs =
        role === "known"
          ? [...argumentsOf(head as Callable)]
          : argumentsIn(head as Callable, serves.mode, "+");
      const args = [...serves.mode].map((sign) => (sign === "+" ? (inputs.shift() as Term) : variable()));
      return struct(serves.name, ...args) as Callable;
    });

  const removed = [...record.additions, ...RECORD_PREDICATES];
  const definitions = tuned
    .predicates()
    .filter((predicate) => predicate.hasRules && !additions.has(keyOf(predicate)))
    .map(({ name, arity }) => ({ name, arity, clauses: restored(name, arity, name) }));
  return {
    theory: redefine(tuned, [
      ...definitions,
      ...removed.map(({ name, arity }) => ({ name, arity, clauses: [] })),
    ]),
    removed: new Set(removed.map(keyOf)),
    rules: new Map(having("learned").map((addition) => [usageKey(addition.serves), rulesOf(addition)])),
    // Where a usage has both, its known calls come later, and include those that fail.
    macroCalls: new Map(
      having("macro", "known").map((addition) => [usageKey(addition.serves), callsOf(addition)]),
    ),
  };
}
