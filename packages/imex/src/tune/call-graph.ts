import {
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  isVar,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { type Predicate, purityOf, type Theory } from "@ebl/prover";
import { type CallSite, callSites } from "./call-sites.ts";

export const keyOf = ({ name, arity }: { name: string; arity: number }): string => `${name}/${arity}`;

const INSPECTING = /^(clause|nth_clause|current_predicate|predicate_property|listing)$/;
const UPDATING = /^(assert[az]?|retract(all)?|abolish)$/;

/** What tuning may do to each predicate of a theory. Every set holds indicators. */
export class CallGraph {
  readonly predicates = new Map<string, Predicate>();
  /** Every predicate that is defined or called, so that a new name can avoid them. */
  readonly names = new Set<string>();
  /** They may change the database. */
  readonly updating: Set<string>;
  /** They may have a side effect, whose order shows. */
  readonly impure: Set<string>;
  /** Their answers depend on more than their arguments and the theory's fixed clauses. */
  readonly open: Set<string>;
  /** A predicate that reads the theory's clauses, and so would see any change. */
  inspector: string | undefined;
  /** A predicate that calls a goal known only at run time, and so could see the order of any answers. */
  metaCaller: string | undefined;
  private readonly callers = new Map<string, { caller: string; exact: boolean }[]>();
  readonly theory: Theory;

  constructor(
    theory: Theory,
    /** Predicates of an earlier tuning, which have been emptied. */
    removed: ReadonlySet<string>,
  ) {
    this.theory = theory;
    const [updating, impure, open]: string[][] = [[], [], []];
    const metaCallers: string[] = [];
    for (const predicate of theory.predicates()) {
      const caller = keyOf(predicate);
      if (removed.has(caller)) continue;
      this.predicates.set(caller, predicate);
      this.names.add(predicate.name);
      // Tables give their answers in an order that differs between Prologs.
      if (predicate.isCase || predicate.tabled) open.push(caller);
      if (!predicate.hasRules) continue;

      for (const { body } of theory.clauses(predicate.name, predicate.arity)) {
        for (const site of callSites(theory, body)) {
          const { callee, exact } = site;
          if (callee === undefined || callee.name === "apply" || addsRule(site)) metaCallers.push(caller);
          if (callee === undefined) continue;
          this.names.add(callee.name);
          const known = theory.predicate(callee.name, callee.arity);
          if (known?.kind === "user") {
            const edges = this.callers.get(keyOf(callee)) ?? [];
            this.callers.set(keyOf(callee), edges);
            edges.push({ caller, exact });
            continue;
          }
          const purity = known?.kind === "host" ? known.purity : known && purityOf(completed(site));
          if (INSPECTING.test(callee.name)) this.inspector ??= caller;
          if (UPDATING.test(callee.name)) updating.push(caller);
          if (purity === "writes") impure.push(caller);
          if (known === undefined || known.kind === "host" || purity === "reads") open.push(caller);
        }
      }
    }
    this.updating = this.reaching(updating);
    this.impure = this.reaching([...updating, ...impure, ...metaCallers]);
    this.open = this.reaching([...open, ...this.impure]);
    this.metaCaller = metaCallers[0];
  }

  /** A predicate that the theory is known to have. */
  predicate(key: string): Predicate {
    return this.predicates.get(key) as Predicate;
  }

  /** Whether a literal calls a predicate that has only facts. */
  isLookUp(literal: Term): literal is Callable {
    const predicate = isCallable(literal) ? this.predicates.get(indicator(literal)) : undefined;
    return predicate?.kind === "user" && !predicate.hasRules;
  }

  /** Whether a predicate may be changed. If not, its own calls get the original answers in the original order. */
  tunable(key: string): boolean {
    const predicate = this.predicates.get(key);
    return predicate?.hasRules === true && !predicate.isCase && !predicate.tabled && !this.impure.has(key);
  }

  /** The predicates whose order of answers changes when that of `learned` does. */
  reordered(learned: Iterable<string>): Set<string> {
    return this.reaching(learned, (caller, exact) => !exact && this.tunable(caller));
  }

  isRecursive(key: string): boolean {
    return this.reaching((this.callers.get(key) ?? []).map(({ caller }) => caller)).has(key);
  }

  /** Whether running a directive again would repeat a change to the database. */
  updates(directive: Term): boolean {
    return callSites(this.theory, directive).some(
      ({ callee }) =>
        callee !== undefined && (UPDATING.test(callee.name) || this.updating.has(keyOf(callee))),
    );
  }

  private reaching(
    targets: Iterable<string>,
    through: (caller: string, exact: boolean) => boolean = () => true,
  ): Set<string> {
    const found = new Set(targets);
    for (const key of found) {
      for (const { caller, exact } of this.callers.get(key) ?? [])
        if (through(caller, exact)) found.add(caller);
    }
    return found;
  }
}

/** The goal that a site calls: a closure gets fresh variables for its missing arguments. */
function completed({ callee, goal }: CallSite): Callable {
  const given = argumentsOf(goal as Callable);
  const args = Array.from({ length: callee?.arity ?? 0 }, (_, index) => given[index] ?? variable());
  return struct(callee?.name ?? "", ...args) as Callable;
}

/** An asserted rule calls whatever its body names, and a retracted one is matched by those names. */
function addsRule(site: CallSite): boolean {
  if (!/^(assert[az]?|retract)$/.test(site.callee?.name ?? "")) return false;
  const [clause] = argumentsOf(completed(site)).map(deref);
  return isVar(clause) || hasFunctor(clause, ":-", 2);
}
