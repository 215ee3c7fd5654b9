import { arityOf, isCallable, nameOf } from "@ebl/logic";
import { type Clause, isBudgetError, isPrologError } from "@ebl/prover";
import { type FailingCondition, failingConditions } from "@ebl/prover/why";
import type { Mismatch } from "../check/check.ts";
import { clauseExcerpt, goalText } from "../clauses.ts";
import type { Disagreement, Suspect } from "./result.ts";
import type { Edit } from "./revision.ts";
import type { Candidate } from "./round.ts";
import { type Sample, spread, type Tester } from "./tester.ts";

const MOST_EXPLAINED = 100;
const MOST_STEPS = 3;
const RIGHT_REFUSALS = 60;
/** Waiving a condition is not known to give the outcome on record, so it counts for less than an edit that does. */
const WAIVER_WEIGHT = 0.5;

/** Plausible explanations of the first wrong cases, in the theory as it was given. */
export class Explanations {
  readonly #tester: Tester;
  readonly #wrong: readonly Sample[];
  readonly #failing: ReadonlyMap<Sample, readonly FailingCondition[]>;

  constructor(tester: Tester, wrong: readonly Sample[]) {
    this.#tester = tester;
    this.#wrong = wrong;
    this.#failing = new Map(
      wrong.slice(0, MOST_EXPLAINED).map((sample) => [sample, this.#failingIn(sample)]),
    );
  }

  /** The conditions that fail, and the rules that give no answer, with how many wrong refusals and right ones have each. */
  waivers(mayChange: (clause: Clause) => boolean): Candidate[] {
    const { theory } = this.#tester.mapping;
    const wrong = new Set(this.#wrong);
    const refused = this.#tester.samples.filter((sample) => !sample.expected.holds && !wrong.has(sample));
    const tallies = new Map<unknown, { edit: Edit; mends: number; breaks: number }>();
    const tally = (
      conditions: readonly FailingCondition[],
      side: "mends" | "breaks",
      weight: number,
    ): void => {
      const edits = new Map<unknown, Edit>();
      for (const condition of conditions.filter(({ nearest }) => nearest)) {
        const { clause, source } = condition;
        if (source && clause && mayChange(clause))
          edits.set(source, { kind: "drop-condition", before: clause, goals: [source], size: 1 });
        for (let call: FailingCondition | undefined = condition; call; call = call.above) {
          const { goal } = call;
          const sibling = isCallable(goal)
            ? theory.clauses(nameOf(goal), arityOf(goal)).find(mayChange)
            : undefined;
          if (sibling)
            edits.set(sibling, { kind: "add-clause", after: sibling, size: call === condition ? 0.5 : 2 });
        }
      }
      for (const [key, edit] of edits)
        tallies.getOrInsert(key, { edit, mends: 0, breaks: 0 })[side] += weight;
    };
    for (const conditions of this.#failing.values())
      tally(conditions, "mends", (WAIVER_WEIGHT * wrong.size) / this.#failing.size);
    const some = tallies.size > 0 ? spread(refused, RIGHT_REFUSALS) : [];
    for (const sample of some) tally(this.#failingIn(sample), "breaks", refused.length / some.length);
    return [...tallies.values()];
  }

  /** For each case, the conditions to waive, or the suspects in its proof. */
  disagreements(mismatches: readonly Mismatch[], ranking: readonly Suspect[]): Disagreement[] {
    const { theory } = this.#tester.mapping;
    const byKey = new Map(mismatches.map((each) => [each.case, each]));
    return [...this.#failing].flatMap(([sample, conditions]) => {
      const mismatch = byKey.get(sample.key);
      if (mismatch === undefined) return [];
      const waive = conditions
        .filter(({ nearest }) => nearest)
        .map(({ goal, clause }) => ({
          text: goalText(theory, goal),
          file: clause?.file,
          line: clause?.line,
        }));
      const used = mismatch.holds ? [...new Set(this.#tester.clausesUsed(sample))] : [];
      const steps = ranking.flatMap(({ text, line }) =>
        used
          .filter((clause) => clause.line === line)
          .map((clause) => clauseExcerpt(theory, clause))
          .filter((each) => each.text === text),
      );
      return { ...mismatch, waive, steps: steps.slice(0, MOST_STEPS) };
    });
  }

  #failingIn({ record, number }: Sample): FailingCondition[] {
    const { mapping, original, budget } = this.#tester;
    const own = mapping.caseOf(record, number);
    try {
      return failingConditions(mapping.layerOf(own, original.theory), mapping.goalOf(own.key), { budget });
    } catch (error) {
      if (isPrologError(error) || isBudgetError(error)) return [];
      throw error;
    }
  }
}
