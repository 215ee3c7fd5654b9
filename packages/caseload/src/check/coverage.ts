import { isGround, type Term, type Var, variable } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import type { Budget, Builtin, Clause, Theory } from "@ebl/prover";
import { analysisOf, Effect, keyOf, scratchLayer } from "@ebl/prover/internal";
import type { CaseMapping } from "../cases/mapping.ts";
import { DESCRIPTIONS } from "../cases/names.ts";
import { clauseExcerpt, type Excerpt, goalText, reachedBy } from "../clauses.ts";
import { CaseRunner } from "../decide/runner.ts";
import { instrument, PROBES } from "./instrument.ts";

/** The parts of the rules that some records leave idle. A condition is a goal that only tests what is known. */
export interface Coverage {
  /** How many clauses the goal can reach. */
  readonly clauses: number;
  /** How many conditions were tried. */
  readonly conditions: number;
  /** Clauses that are in no proof, and on the way to no failing condition. */
  readonly unusedClauses: Excerpt[];
  /** Conditions that held each time, with the line of their clause. */
  readonly neverFail: Excerpt[];
  /** Conditions that failed each time. */
  readonly neverHold: Excerpt[];
  /** The predicates with rules that the goal is not seen to call. */
  readonly unreached: string[];
  /** How many decided records could not be measured. */
  readonly unmeasured: number;
}

/** A goal in the body of a clause. */
interface Site {
  readonly clause: Clause;
  readonly goal: Term;
  isCondition: boolean;
  hasPassed: boolean;
  /** The number of the last record for which it failed. */
  failedAt: number;
}

/** Reporting takes several steps for each of the theory's own. */
const BUDGET_FACTOR = 8;

/** The quick copy is first made after this many records, and again each time that their number has doubled. */
const FIRST_QUICK = 200;

const isFailure = (goal: Term): boolean => goal === "fail" || goal === "false";

/** Whether no further record could put a goal on a list of the coverage, or take it off one. */
const isSettled = ({ goal, isCondition, hasPassed, failedAt }: Site): boolean =>
  isFailure(goal) || !isCondition || (hasPassed && failedAt > 0);

const probe = (run: Builtin["run"]): Builtin => ({ purity: "reads", run });

/**
 * Runs records on a copy of the rules that reports all that it does, which is several times as slow as the rules.
 * Few records show anything new. So a second, quick copy reports only what has not been seen yet.
 */
export class CoverageMeter {
  readonly #mapping: CaseMapping;
  readonly #budget: Budget;
  readonly #runner: CaseRunner;
  readonly #clauses: Clause[] = [];
  readonly #sites: Site[] = [];
  readonly #used = new Set<number>();
  /** The clauses of the proof so far. One stands while its witness is bound, so backtracking takes it back. */
  readonly #standing: { readonly clause: number; readonly witness: Var }[] = [];
  #record = 0;
  #unmeasured = 0;
  #quick: CaseRunner | undefined;
  #nextQuick = FIRST_QUICK;
  /** The quick copy has met something new. */
  #hasNews = false;

  constructor(mapping: CaseMapping, budget: Budget) {
    const { steps, milliseconds, megabytes } = budget;
    this.#mapping = mapping;
    this.#budget = budget;
    const larger = {
      steps: steps && BUDGET_FACTOR * steps,
      milliseconds: milliseconds && BUDGET_FACTOR * milliseconds,
      megabytes,
    };
    this.#runner = new CaseRunner(mapping, larger, this.#instrumented("full"));
  }

  /**
   * Decides a record on the quick copy, by calling `decide`. The result is undefined if the record must be decided by
   * the rules themselves and measured: it shows something new, it raises an error, or the copy cannot stand in.
   */
  tryQuickly<Result>(number: number, decide: (runner: CaseRunner) => Result): { result: Result } | undefined {
    if (number > this.#nextQuick && !this.#runner.hasEffects) {
      this.#nextQuick *= 2;
      this.#quick = new CaseRunner(this.#mapping, this.#budget, this.#instrumented("quick"));
    }
    if (this.#quick === undefined) return undefined;
    this.#hasNews = false;
    try {
      const result = decide(this.#quick);
      return this.#hasNews ? undefined : { result };
    } catch {
      return undefined;
    }
  }

  measure(record: object, number: number): void {
    this.#record = number;
    this.#standing.length = 0;
    try {
      this.#runner.load(record, number);
      if (this.#runner.solve()) this.#keep(0);
    } catch {
      this.#unmeasured++;
    }
  }

  coverage(): Coverage {
    const { theory, goal } = this.#mapping;
    const byPlace = (a: Excerpt, b: Excerpt): number =>
      (a.file ?? "").localeCompare(b.file ?? "") || (a.line ?? 0) - (b.line ?? 0);
    // The goals of a clause were numbered from its end.
    const tried = this.#sites
      .filter(
        ({ goal, isCondition, hasPassed, failedAt }) =>
          isCondition && !isFailure(goal) && (hasPassed || failedAt > 0),
      )
      .reverse();
    const listed = (sites: Site[]): Excerpt[] =>
      sites
        .map(({ goal, clause: { file, line } }) => ({ text: goalText(theory, goal), file, line }))
        .sort(byPlace);
    const reached = new Set(reachedBy(theory, goal).map(keyOf));
    return {
      clauses: this.#clauses.length,
      conditions: tried.length,
      unusedClauses: this.#clauses
        .filter((_, index) => !this.#used.has(index))
        .map((clause) => clauseExcerpt(theory, clause))
        .sort(byPlace),
      neverFail: listed(tried.filter(({ failedAt }) => failedAt === 0)),
      neverHold: listed(tried.filter(({ hasPassed }) => !hasPassed)),
      unreached: theory
        .predicates()
        .filter((each) => each.hasRules && !DESCRIPTIONS.has(each.name) && !reached.has(keyOf(each)))
        .map(keyOf),
      unmeasured: this.#unmeasured,
    };
  }

  /** Both copies number the clauses and the goals alike. */
  #instrumented(kind: "full" | "quick"): Theory {
    const { theory, goal } = this.#mapping;
    const analysis = analysisOf(theory);
    const isFull = kind === "full";
    // Rules that read or retract clauses must find those as they were written.
    const inspects = analysis.effectsOf(goal, Effect.READS_CLAUSES | Effect.CHANGES_CLAUSES) !== 0;
    const copy = scratchLayer(theory)
      .layer("theory")
      .define(isFull ? this.#probes() : this.#quickProbes());
    let [clauseCount, siteCount] = [0, 0];
    for (const { name, arity, dynamic, tabled } of reachedBy(theory, goal)) {
      const clauses = theory.clauses(name, arity);
      if (clauses.length === 0 || (dynamic && inspects)) continue;
      copy.wipe(name, arity);
      const cycle = analysis.componentOf({ name, arity });
      const isInTable = cycle.members.some((each) => theory.predicate(each.name, each.arity)?.tabled);
      // Asking whether a goal fails is a condition, and a table may not depend on itself through one.
      const mayWatch = (goal: Term): boolean =>
        !isInTable ||
        analysis.callsIn(goal).every(({ callee }) => !callee || analysis.componentOf(callee) !== cycle);
      for (const clause of clauses) {
        const numberOf = (goal: Term): number | undefined => {
          if (!mayWatch(goal)) return undefined;
          const site = siteCount++;
          this.#sites[site] ??= { clause, goal, isCondition: true, hasPassed: false, failedAt: 0 };
          return isFull || !isSettled(this.#sites[site]) ? site : undefined;
        };
        const number = clauseCount++;
        this.#clauses[number] = clause;
        const body = instrument(
          analysis,
          clause,
          isFull || !this.#used.has(number) ? number : undefined,
          numberOf,
          {
            isTabled: tabled,
            tracksProof: isFull,
          },
        );
        copy.add(clauseTerm(clause.head, body), clause);
      }
    }
    return copy;
  }

  #quickProbes(): Record<string, Builtin> {
    const siteAt = (number: Term): Site => this.#sites[number as number];
    const noting = (isNew: (first: Term, second: Term) => boolean, succeeds = true): Builtin =>
      probe((_, first, second) => {
        this.#hasNews ||= isNew(first, second);
        return succeeds;
      });
    return {
      [`${PROBES.calling}/2`]: noting((number, inputs) => siteAt(number).isCondition && !isGround(inputs)),
      [`${PROBES.passed}/1`]: noting((number) => !siteAt(number).hasPassed),
      [`${PROBES.failed}/1`]: noting((number) => siteAt(number).failedAt === 0, false),
      [`${PROBES.used}/1`]: noting((clause) => !this.#used.has(clause as number)),
    };
  }

  #probes(): Record<string, Builtin> {
    const siteAt = (number: Term): Site => this.#sites[number as number];
    return {
      [`${PROBES.calling}/2`]: probe((_, number, inputs) => {
        siteAt(number).isCondition &&= isGround(inputs);
        return true;
      }),
      [`${PROBES.passed}/1`]: probe((_, number) => {
        siteAt(number).hasPassed = true;
        return true;
      }),
      [`${PROBES.failed}/1`]: probe((_, number) => {
        // A retry that fails at the same goal again has decided nothing.
        if (siteAt(number).failedAt !== this.#record) this.#keep(0);
        siteAt(number).failedAt = this.#record;
        return false;
      }),
      [`${PROBES.used}/1`]: probe((context, clause) => {
        const witness = variable();
        this.#standing[this.#height()] = { clause: clause as number, witness };
        return context.unify(witness, 0);
      }),
      [`${PROBES.height}/1`]: probe((context, height) => context.unify(height, this.#height())),
      [`${PROBES.keep}/1`]: probe((_, height) => {
        this.#keep(height as number);
        return true;
      }),
    };
  }

  #height(): number {
    const standing = this.#standing;
    while (standing.length > 0 && standing[standing.length - 1].witness.ref === undefined) standing.pop();
    return standing.length;
  }

  #keep(from: number): void {
    for (let at = this.#height() - 1; at >= from; at--) this.#used.add(this.#standing[at].clause);
  }
}
