import { type Callable, conjunction, hasFunctor, indicator, isCallable, type Term } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import type { Clause, Predicate, Theory } from "@ebl/prover";
import {
  type Analysis,
  analysisOf,
  type Call,
  Effect,
  goalOfCall,
  keyOf,
  type PredicateName,
  predicateOf,
  READS_WORLD,
  SIDE_EFFECTS,
  scratchLayer,
} from "@ebl/prover/internal";
import { type Part, partsOf } from "./macros/parts.ts";
import { redefine } from "./redefine.ts";

/** With any of these, a call's answers depend on more than its arguments and the theory's fixed clauses. */
const OPEN = Effect.CASE | Effect.TABLED | Effect.UNKNOWN_GOAL | SIDE_EFFECTS | READS_WORLD;
/** With any of these, it shows which of a call's branches were run. */
const ORDER_SHOWS = Effect.UNKNOWN_GOAL | Effect.THROWS | Effect.VOLATILE | SIDE_EFFECTS;
/** The built-ins of pure Prolog. */
const CONNECTIVES = new Set([",/2", ";/2", "=/2", "true/0"]);

/** The theory that is being tuned, and what may be done to each of its predicates. Keys are indicators. */
export class OriginalTheory {
  /** It also defines each part as a predicate, and its goals leave no trace outside it. */
  readonly theory: Theory;
  readonly analysis: Analysis;
  /** Those that the tuned file must define. */
  readonly predicates: ReadonlyMap<string, Predicate>;
  /** The number of clauses. */
  readonly size: number = 0;
  readonly #names = new Set<string>();
  readonly #parts = new Map<Clause, Part[]>();
  readonly #known = new Map<string, Predicate | undefined>();
  readonly #joins = new Map<string, boolean>();

  /** `removed` has the emptied predicates of an earlier tuning. Those in `varying` are treated as case predicates. */
  constructor(theory: Theory, removed: ReadonlySet<string>, varying: readonly PredicateName[]) {
    const own = theory.predicates().filter((each) => !removed.has(keyOf(each)));
    this.predicates = new Map(own.map((each) => [keyOf(each), each]));
    this.theory = scratchLayer(theory);
    for (const { name, arity } of varying) this.theory.declare(name, arity, "multifile");
    this.analysis = analysisOf(this.theory);
    for (const predicate of own) {
      this.size += theory.clauses(predicate.name, predicate.arity).length;
      this.#names.add(predicate.name);
      for (const { callee } of this.analysis.callsOf(predicate)) if (callee) this.#names.add(callee.name);
    }
    const withParts = own.filter(
      (each) => each.hasRules && this.isStatic(keyOf(each)) && !this.isJoin(mostGeneral(each)),
    );
    const numbers = new Map<string, number>();
    const name = (base: string): string => {
      numbers.set(base, (numbers.get(base) ?? 0) + 1);
      const free = this.freeName(numbers.get(base) === 1 ? base : `${base}${numbers.get(base)}`);
      this.#names.add(free);
      return free;
    };
    for (const clause of withParts.flatMap((each) => this.clauses(keyOf(each))))
      this.#parts.set(
        clause,
        partsOf(clause, (goal) => this.isJoin(goal), name),
      );
    const parts = [...this.#parts.values()].flat();
    this.theory = redefine(
      this.theory,
      parts.map((part) => ({ name: part.name, arity: part.arity, clauses: [part] })),
    );
    this.analysis = analysisOf(this.theory);
    this.#known.clear();
  }

  /** One of the theory's predicates, or a part. */
  predicate(key: string): Predicate {
    const find = (): Predicate | undefined => {
      const { name, arity } = predicateOf(key);
      return this.theory.predicate(name, arity);
    };
    return this.#known.getOrInsertComputed(key, find) as Predicate;
  }

  clauses(key: string): readonly Clause[] {
    const { name, arity } = this.predicate(key);
    return this.theory.clauses(name, arity);
  }

  partsIn(clause: Clause): readonly Part[] {
    return this.#parts.get(clause) ?? [];
  }

  /** A name like `wanted` that the theory neither defines nor calls. What is added belongs to no module. */
  freeName(wanted: string, taken: ReadonlySet<string> = new Set()): string {
    const base = wanted.replaceAll(":", "_");
    let name = base;
    for (let number = 2; this.#names.has(name) || taken.has(name); number++) name = `${base}${number}`;
    return name;
  }

  /** Whether a predicate's clauses are the theory's own, are the same in every case, and are tried in order. */
  isStatic(key: string): boolean {
    const predicate: Predicate | undefined = this.predicate(key);
    return predicate?.kind === "user" && !predicate.isCase && !predicate.tabled;
  }

  /** Whether a literal calls a predicate that has only facts. */
  isLookUp(literal: Term): literal is Callable {
    const predicate = isCallable(literal) ? this.predicates.get(indicator(literal)) : undefined;
    return predicate?.kind === "user" && !predicate.hasRules;
  }

  /** Whether a goal's answers follow from the fixed clauses, unless a run of it turns out to be volatile. */
  isClosed(goal: Term): boolean {
    return this.analysis.effectsOf(goal, OPEN) === 0;
  }

  /** Whether a goal is pure Prolog over fixed clauses, with no cut, test or other built-in. */
  isJoin(goal: Term): boolean {
    const isPure = (): boolean =>
      this.isClosed(goal) &&
      this.analysis
        .reachable(goal)
        .every((each) => this.isStatic(keyOf(each)) || CONNECTIVES.has(keyOf(each)));
    if (!isCallable(goal)) return false;
    return this.isStatic(indicator(goal))
      ? this.#joins.getOrInsertComputed(indicator(goal), isPure)
      : isPure();
  }

  /** Whether `anyOrder` may change the order of a predicate's answers. If not, its own calls keep their order too. */
  mayReorder(key: string): boolean {
    return this.isStatic(key) && this.analysis.effectsOfPredicate(this.predicate(key), ORDER_SHOWS) === 0;
  }

  /** The predicates whose order of answers changes when that of `learned` does. */
  reordered(learned: readonly string[]): Set<string> {
    const found = new Set(learned);
    for (const key of found) {
      for (const { caller, ordered } of this.analysis.callersOf(this.predicate(key)))
        if (!ordered && this.mayReorder(keyOf(caller))) found.add(keyOf(caller));
    }
    return found;
  }

  /** The predicates that these call, directly or not, whose clauses are taken to be fixed. */
  calledBy(keys: readonly string[]): PredicateName[] {
    const bodies = keys.flatMap((key) => this.clauses(key).map(({ body }) => body));
    return this.analysis
      .reachable(conjunction(bodies))
      .filter((each) => this.isStatic(keyOf(each)) || this.predicate(keyOf(each))?.kind === "library");
  }

  /** A predicate that may read clauses other than the case's, and so would see any change. */
  get inspector(): Predicate | undefined {
    const readsRules = (call: Call): boolean => {
      const goal = goalOfCall(call);
      if (!isCallable(goal)) return this.analysis.effectsOf(goal, Effect.READS_CLAUSES) !== 0;
      if (!this.analysis.ownEffectsOf(goal, Effect.READS_CLAUSES)) return false;
      const head = hasFunctor(goal, "clause", 2) ? goal.arg0 : 0;
      return !(isCallable(head) && this.predicates.get(indicator(head))?.dynamic);
    };
    return this.predicates.values().find((predicate) => this.analysis.callsOf(predicate).some(readsRules));
  }

  /** A predicate that calls a goal known only at run time, and so could see the order of any answers. */
  get metaCaller(): Predicate | undefined {
    return this.predicates
      .values()
      .find((each) => this.analysis.effectsOfPredicate(each, Effect.UNKNOWN_GOAL));
  }
}
