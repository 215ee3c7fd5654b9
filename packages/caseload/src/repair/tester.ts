import type { Term } from "@ebl/logic";
import {
  type Budget,
  type Clause,
  type Context,
  isBudgetError,
  isPrologError,
  type Theory,
} from "@ebl/prover";
import { analysisOf, CHANGES_STATE, Effect, eachChoice, scratchLayer } from "@ebl/prover/internal";
import type { CaseMapping, Expected, Key } from "../cases/mapping.ts";
import { isAsRecorded } from "../check/check.ts";
import { numberOf } from "../decide/format.ts";
import { CaseRunner } from "../decide/runner.ts";
import { Revision } from "./revision.ts";

/** A record, with its outcome on record. */
export interface Sample {
  readonly record: object;
  readonly number: number;
  readonly key: Key;
  readonly expected: Expected;
}

/** How an outcome stands to the one on record. */
export type Verdict = "right" | "refused" | "low" | "high" | "other" | "error";
export type Judge = (sample: Sample) => Verdict;

/** The host predicates by which a clause under experiment asks for a figure, and whether to go on. */
export const FIGURE = "$repair_figure";
export const GATE = "$repair_gate";

/** An edit that takes this many times the steps of the costliest case has made a loop. */
const STEPS_FACTOR = 20;
const LEAST_STEPS = 2000;

/** Runs cases on revisions of the theory. */
export class Tester {
  readonly mapping: CaseMapping;
  readonly original: Revision;
  /** The records that the theory can decide. */
  readonly samples: Sample[] = [];
  /** Those that it gets wrong. */
  readonly wrong: Sample[] = [];
  readonly budget: Budget;
  /** How many cases have been run. */
  runs = 0;
  figure: Term = 0;
  gate: (values: Term) => boolean = () => true;
  readonly #tolerance: number | undefined;
  /** A table or a change of state would carry over from one run of a case to the next. */
  readonly #remembers: boolean;

  constructor(
    mapping: CaseMapping,
    records: readonly object[],
    budget: Budget | undefined,
    tolerance: number | undefined,
  ) {
    this.mapping = mapping;
    this.#tolerance = tolerance;
    const base = scratchLayer(mapping.theory)
      .layer("theory")
      .define({
        [`${FIGURE}/1`]: {
          purity: "reads",
          run: (context: Context, value: Term) => context.unify(value, this.figure),
        },
        [`${GATE}/1`]: {
          purity: "reads",
          run: (context: Context, values: Term) => this.gate(context.copy(values)),
        },
      });
    // A new condition may use the facts that the rules ask for and never declare.
    for (const { name, arity } of mapping.predicates)
      if (base.predicate(name, arity) === undefined) base.declare(name, arity, "dynamic");
    this.original = new Revision(base);
    this.#remembers =
      analysisOf(base).effectsOf(mapping.goal, Effect.TABLED | Effect.UNKNOWN_GOAL | CHANGES_STATE) !== 0;
    const runner = new CaseRunner(mapping, budget, base);
    let most = 0;
    for (const [index, record] of records.entries()) {
      try {
        runner.load(record, index + 1);
        const expected = mapping.expectedOf(record);
        const search = runner.layer.solve(mapping.goalOf(runner.key), { budget: runner.budget });
        const answer = search.first()?.goal;
        const sample = { record, number: index + 1, key: runner.key, expected };
        most = Math.max(most, search.inferences);
        this.samples.push(sample);
        if (!isAsRecorded(runner, answer, expected, tolerance)) this.wrong.push(sample);
      } catch {
        // `check` reports it.
      }
    }
    this.budget = { ...budget, steps: LEAST_STEPS + STEPS_FACTOR * most };
  }

  judgeOf(theory: Theory): Judge {
    const runner = new CaseRunner(this.mapping, this.budget, theory, this.mapping.theory);
    let loaded: Sample | undefined;
    return (sample) => {
      this.runs++;
      if (sample !== loaded || this.#remembers) runner.load(sample.record, sample.number);
      loaded = sample;
      try {
        return this.#verdict(runner, runner.solve()?.goal, sample.expected);
      } catch (error) {
        if (isPrologError(error) || isBudgetError(error)) return "error";
        throw error;
      }
    };
  }

  wrongIn(revision: Revision, samples: readonly Sample[]): Sample[] {
    const judge = this.judgeOf(revision.theory);
    return samples.filter((sample) => judge(sample) !== "right");
  }

  /** The clauses in a case's proof by the theory as it was given. */
  clausesUsed({ record, number }: Sample): Clause[] {
    const runner = new CaseRunner(this.mapping, this.budget, this.original.theory, this.mapping.theory);
    runner.load(record, number);
    const solution = runner.solve(true);
    const used: Clause[] = [];
    if (solution) eachChoice(solution, (choice) => typeof choice === "object" && used.push(choice));
    return used;
  }

  #verdict(runner: CaseRunner, answer: Term | undefined, expected: Expected): Verdict {
    if (isAsRecorded(runner, answer, expected, this.#tolerance)) return "right";
    if (answer === undefined) return "refused";
    if (expected.value === undefined) return "other";
    const [found, wanted] = [runner.outputOf(answer, this.mapping.outputs.length - 1), expected.value].map(
      numberOf,
    );
    return found === undefined || wanted === undefined ? "other" : found < wanted ? "low" : "high";
  }
}

/** At most `most` of some items, spread evenly among them. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / most)]);
}
