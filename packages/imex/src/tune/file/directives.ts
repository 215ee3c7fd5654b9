import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  hasFunctor,
  indicator,
  isCallable,
  nameOf,
  someSubterm,
  type Term,
  variantKey,
} from "@ebl/logic";
import { type Clause, directivesOf, type Place, type Predicate, type Theory } from "@ebl/prover";
import { analysisOf, Effect, keyOf, loadOrderOf, type PredicateName } from "@ebl/prover/internal";

export const DECLARATIONS = ["dynamic", "multifile", "discontiguous"] as const;
/** What these did is written anew, from the loaded theory. */
const REWRITTEN = new Set([...DECLARATIONS, "op"]);
const IMPORTS = new Set(["use_module", "import", "export"]);

const placeKey = ({ file, line }: Place): string => `${line}:${file}`;

/**
 * What a theory ran while it loaded. A tuned file runs each directive again, after the same clauses, and so comes to the
 * same state whatever the directive does. A clause's stage is the number of directives that ran before it was read.
 */
export class Directives {
  readonly imports: Term[] = [];
  readonly tabling: Term[] = [];
  readonly goals: Term[] = [];
  /** They change how text is read, so they come after it all. */
  readonly syntax: Term[] = [];
  readonly #theory: Theory;
  readonly #stages = new Map<Place | string, number>();
  readonly #read = new Map<string, Clause[]>();
  readonly #changeClauses: boolean;

  constructor(theory: Theory) {
    this.#theory = theory;
    for (const item of loadOrderOf(theory)) {
      if ("goal" in item) {
        const goal = conjunction(conjuncts(item.goal).filter((part) => !this.#setAside(part)));
        if (goal !== "true") this.goals.push(goal);
      } else {
        this.#read.getOrInsert(indicator(item.head as Callable), []).push(item);
        this.#stages.set(item, this.goals.length);
        if (this.goals.length > 0) this.#stages.set(placeKey(item), this.goals.length);
      }
    }
    const all = conjunction(directivesOf(theory).map(({ goal }) => goal));
    this.#changeClauses = analysisOf(theory).effectsOf(all, Effect.CHANGES_CLAUSES) !== 0;
  }

  #setAside(goal: Term): boolean {
    if (!isCallable(goal)) return false;
    const name = nameOf(goal);
    const isSyntax =
      name === "set_prolog_flag" && /^(double|back)_quotes$/.test(String(argumentsOf(goal)[0]));
    const isImport = IMPORTS.has(
      hasFunctor(goal, ":", 2) && isCallable(goal.arg1) ? nameOf(goal.arg1) : name,
    );
    // Such as `as incremental`, which the loaded theory does not show.
    const hasOptions = name === "dynamic" && someSubterm(goal, (part) => hasFunctor(part, "as", 2));
    const others = name === "table" || hasOptions ? this.tabling : isImport ? this.imports : undefined;
    if (isSyntax) this.syntax.push(goal);
    if (others?.every((other) => variantKey(other) !== variantKey(goal))) others.push(goal);
    return isSyntax || others !== undefined || REWRITTEN.has(name);
  }

  /** A copy of a clause is known by its place. */
  stageOf(clause: Place): number {
    if (this.goals.length === 0) return 0;
    return this.#stages.get(clause) ?? this.#stages.get(placeKey(clause)) ?? 0;
  }

  /** A dynamic predicate's clauses before any directive changed them. */
  clausesBefore(predicate: Predicate): readonly Clause[] {
    const now = this.#theory.clauses(predicate.name, predicate.arity);
    if (!this.#changeClauses) return now;
    const read = new Set(this.#read.get(keyOf(predicate)));
    const given = now.filter(({ origin }) => origin !== "asserted");
    return read.isSubsetOf(new Set(given)) ? given : [...read.union(new Set(given))];
  }

  /** The predicates that some directive could call before their last clause was read. */
  get calledEarly(): PredicateName[] {
    const analysis = analysisOf(this.#theory);
    const lastStages = new Map(
      this.#read.entries().map(([key, all]) => [key, this.#stages.get(all.at(-1) as Clause) ?? 0]),
    );
    return this.goals.flatMap((goal, stage) =>
      (analysis.effectsOf(goal, Effect.UNKNOWN_GOAL)
        ? this.#theory.predicates()
        : analysis.reachable(goal)
      ).filter((each) => (lastStages.get(keyOf(each)) ?? 0) > stage),
    );
  }
}
