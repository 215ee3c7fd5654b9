import { isGround, type Term, type Var, variable } from "@ebl/logic";
import type { Budget, Builtin, Clause, Theory } from "@ebl/prover";
import { analysisOf, Effect, keyOf, scratchLayer } from "@ebl/prover/internal";
import type { CaseMapping } from "../cases/mapping.ts";
import { DESCRIPTIONS } from "../cases/names.ts";
import { clauseExcerpt, clauseTerm, type Excerpt, goalText, reachedBy } from "../clauses.ts";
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

/** Runs records on a copy of the rules that reports what it does. */
export class CoverageMeter {
  readonly #mapping: CaseMapping;
  readonly #runner: CaseRunner;
  readonly #clauses: Clause[] = [];
  readonly #sites: Site[] = [];
  readonly #used = new Set<number>();
  /** The clauses of the proof so far. One stands while its witness is bound, so backtracking takes it back. */
  readonly #standing: { readonly clause: number; readonly witness: Var }[] = [];
  #record = 0;
  #unmeasured = 0;

  constructor(mapping: CaseMapping, { steps, milliseconds, megabytes }: Budget) {
    this.#mapping = mapping;
    const budget = {
      steps: steps && BUDGET_FACTOR * steps,
      milliseconds: milliseconds && BUDGET_FACTOR * milliseconds,
      megabytes,
    };
    this.#runner = new CaseRunner(mapping, budget, this.#instrumented());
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
          isCondition && goal !== "fail" && goal !== "false" && (hasPassed || failedAt > 0),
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

  #instrumented(): Theory {
    const { theory, goal } = this.#mapping;
    const analysis = analysisOf(theory);
    // Rules that read or retract clauses must find those as they were written.
    const inspects = analysis.effectsOf(goal, Effect.READS_CLAUSES | Effect.CHANGES_CLAUSES) !== 0;
    const copy = scratchLayer(theory).layer("theory").define(this.#probes());
    for (const { name, arity, dynamic, tabled } of reachedBy(theory, goal)) {
      const clauses = theory.clauses(name, arity);
      if (clauses.length === 0 || (dynamic && inspects)) continue;
      copy.wipe(name, arity);
      for (const clause of clauses) {
        const numberOf = (goal: Term): number =>
          this.#sites.push({ clause, goal, isCondition: true, hasPassed: false, failedAt: 0 }) - 1;
        const body = instrument(analysis, clause, this.#clauses.push(clause) - 1, tabled, numberOf);
        copy.add(clauseTerm(clause.head, body), clause);
      }
    }
    return copy;
  }

  #probes(): Record<string, Builtin> {
    const probe = (run: Builtin["run"]): Builtin => ({ purity: "reads", run });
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
