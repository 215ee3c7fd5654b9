import type { Theory } from "@ebl/prover";
import { CaseMapping } from "../cases/mapping.ts";
import { type CaseWarning, warningsOf } from "../cases/warnings.ts";
import type { CaseloadOptions, Records } from "../options.ts";
import { type Decision, undecided } from "./decision.ts";
import { reasonsOf } from "./reasons.ts";
import { eachRecord, keep } from "./records.ts";
import { CaseRunner } from "./runner.ts";

/** The options of `decide`. */
export interface DecideOptions extends CaseloadOptions {
  /** Say why each case holds, or every reason why not. */
  readonly reasons?: boolean | undefined;
}

/** The result of `decide`. */
export interface Decisions {
  /** One for each record, in order. */
  readonly decisions: Decision[];
  readonly warnings: CaseWarning[];
}

/** Decides records one at a time, as a service or a stream needs. The theory must stay as it is meanwhile. */
export class Decider {
  readonly mapping: CaseMapping;
  readonly #runner: CaseRunner;
  readonly #hasReasons: boolean;
  #count = 0;

  constructor(
    theory: Theory,
    options: Pick<DecideOptions, "goal" | "key" | "expect" | "ignore" | "budget" | "reasons">,
  ) {
    this.mapping = new CaseMapping(theory, options);
    this.#runner = new CaseRunner(this.mapping, options.budget);
    this.#hasReasons = options.reasons === true;
  }

  /** Never throws. `number` stands in for a key, and by default counts the calls. */
  decide(record: object, number: number = ++this.#count): Decision {
    const runner = this.#runner;
    try {
      runner.load(record, number);
      const outcome = runner.outcomeOf(runner.solve()?.goal);
      if (!this.#hasReasons) return outcome;
      // The search may have asserted something.
      if (runner.hasEffects) runner.load(record, number);
      return { ...outcome, reasons: reasonsOf(runner, !outcome.holds) };
    } catch (error) {
      return undecided(runner.key, error);
    }
  }

  /** Where the fields of the records so far and the rules do not meet. */
  warnings(): CaseWarning[] {
    return warningsOf(this.mapping);
  }
}

/** Gives each record's outcome. One that raises an error or spends its budget is reported, and the rest go on. */
export function decide(theory: Theory, records: Records, options: DecideOptions): Decisions {
  const decider = new Decider(theory, options);
  const decisions: Decision[] = [];
  const warnings = eachRecord([decider.mapping], records, options, (record, number) => {
    keep(decisions, decider.decide(record, number));
  });
  return { decisions, warnings };
}
