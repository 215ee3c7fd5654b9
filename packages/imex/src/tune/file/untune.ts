import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  copyTerm,
  identical,
  indicator,
  isCallable,
  operandsOf,
  struct,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { analysisOf, keyOf } from "@ebl/prover/internal";
import { type LearnedRule, usageKey } from "../plan.ts";
import { type Entry, redefine, renamed } from "../redefine.ts";
import { argumentsIn } from "../workload.ts";
import type { Addition, Role } from "./assemble.ts";
import { RECORD_PREDICATES, readRecord, type TuningRecord } from "./record.ts";

/** A theory with its tuning taken out, and what that had learned. Edits made to its other clauses are kept. */
export class Untuned {
  readonly theory: Theory;
  /** The predicates that tuning had added, which are now empty. */
  readonly removed: ReadonlySet<string> = new Set();
  readonly #tuned: Theory;
  readonly #record: TuningRecord | undefined;
  readonly #additions: ReadonlyMap<string, Addition>;

  constructor(tuned: Theory) {
    this.#tuned = tuned;
    this.theory = tuned;
    this.#record = readRecord(tuned);
    this.#additions = new Map(this.#record?.additions.map((addition) => [keyOf(addition), addition]));
    if (this.#record === undefined) return;
    const removed = [...this.#record.additions, ...RECORD_PREDICATES];
    this.removed = new Set(removed.map(keyOf));
    const definitions = tuned
      .predicates()
      .filter((predicate) => predicate.hasRules && !this.removed.has(keyOf(predicate)))
      .map(({ name, arity }) => ({ name, arity, clauses: this.restoreClauses(tuned.clauses(name, arity)) }));
    this.theory = redefine(tuned, [
      ...definitions,
      ...removed.map(({ name, arity }) => ({ name, arity, clauses: [] })),
    ]);
  }

  /** A clause that ends by calling the original ones gives way to them. One that only used what was learned goes. */
  restoreClauses(clauses: readonly Entry[]): readonly Entry[] {
    if (this.#record === undefined) return clauses;
    return clauses.flatMap((clause) => {
      const last = operandsOf(clause.body, ";").at(-1) as Term;
      const { role, name, arity, serves } = this.#additionOf(last) ?? {};
      if (role === "original" && serves && identical(renamed(last, serves.name), clause.head)) {
        const moved = this.#tuned.clauses(name as string, arity as number);
        return this.restoreClauses(moved.map((each) => ({ ...each, head: renamed(each.head, serves.name) })));
      }
      const called = analysisOf(this.#tuned)
        .callsIn(clause.body)
        .map(({ term }) => this.#additionOf(term)?.role);
      if (called.includes("learned") || called.includes("macro") || called.includes("known")) return [];
      const body = this.restoreBody(clause.body);
      return body === clause.body ? clause : { ...clause, body };
    });
  }

  restoreBody(body: Term): Term {
    const restored = analysisOf(this.#tuned).mapCalls(body, ({ callee }, goal) => {
      const addition = callee && this.#additions.get(keyOf(callee));
      if (addition?.role !== "part") return addition ? renamed(goal, addition.serves.name) : goal;
      const [part] = this.restoreClauses(this.#tuned.clauses(addition.name, addition.arity));
      const given = argumentsOf(goal as Callable);
      return copyTerm(
        part.body,
        new Map(argumentsOf(part.head as Callable).map((each, at) => [each as Var, given[at]])),
      );
    });
    return restored === body ? body : conjunction(conjuncts(restored));
  }

  /** The rules that IMEX had learned for a usage, by its key. */
  rulesFor(usage: string): LearnedRule[] {
    return this.#serving(usage, ["learned"]).flatMap(({ name, arity, serves }) =>
      this.#tuned.clauses(name, arity).flatMap(({ head, body }, index) =>
        (this.#record?.justifications ?? [])
          .filter((row) => row[0] === name && row[1] === index + 1)
          .map((row) => ({
            head: renamed(head, serves.name),
            body: conjuncts(this.restoreBody(body)),
            justification: row[2],
          })),
      ),
    );
  }

  /** The calls that had macros. */
  macroCallsFor(usage: string): Callable[] {
    return this.#serving(usage, ["macro", "known"]).flatMap(({ role, name, arity, serves }) =>
      this.#tuned.clauses(name, arity).map(({ head }) => {
        const inputs =
          role === "known"
            ? [...argumentsOf(head as Callable)]
            : argumentsIn(head as Callable, serves.mode, "+");
        const args = [...serves.mode].map((sign) => (sign === "+" ? (inputs.shift() as Term) : variable()));
        return struct(serves.name, ...args) as Callable;
      }),
    );
  }

  #serving(usage: string, roles: readonly Role[]): Addition[] {
    return [...this.#additions.values()].filter(
      ({ role, serves }) => roles.includes(role) && usageKey(serves) === usage,
    );
  }

  #additionOf(goal: Term): Addition | undefined {
    return isCallable(goal) ? this.#additions.get(indicator(goal)) : undefined;
  }
}
