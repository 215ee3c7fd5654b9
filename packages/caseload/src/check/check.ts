import { EblError, type Term } from "@ebl/logic";
import type { Theory, Value } from "@ebl/prover";
import { toValue } from "@ebl/prover/internal";
import { CaseMapping, type Expected, type Key } from "../cases/mapping.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import { agrees } from "../decide/agrees.ts";
import { type Outcome, type Undecided, undecided } from "../decide/decision.ts";
import { eachRecord, keep } from "../decide/records.ts";
import { CaseRunner } from "../decide/runner.ts";
import type { CaseloadOptions, Records } from "../options.ts";
import { type Coverage, CoverageMeter } from "./coverage.ts";

/** The options of `check`. */
export interface CheckOptions extends CaseloadOptions {
  readonly expect: string;
  /** How far a number may be from the one on record, such as 0.005 for figures that were rounded to cents. */
  readonly tolerance?: number | undefined;
  /** False leaves out the coverage, which saves some time. */
  readonly coverage?: boolean | undefined;
}

/** A record whose outcome is not the one on record. */
export interface Mismatch extends Outcome {
  readonly expected: { readonly holds: boolean; readonly value?: Value };
}

/** The result of `check`. */
export interface CheckResult {
  /** How many records there are. */
  readonly total: number;
  /** The keys of the mismatches. */
  readonly wrong: Key[];
  readonly mismatches: Mismatch[];
  /** The records that could not be decided. They are neither right nor wrong. */
  readonly errors: Undecided[];
  readonly coverage: Coverage | undefined;
  readonly warnings: CaseWarning[];
}

/** Whether an answer, or the lack of one, is the outcome on record. */
export function isAsRecorded(
  runner: CaseRunner,
  answer: Term | undefined,
  { holds, value }: Expected,
  tolerance = 0,
): boolean {
  if (answer === undefined || !holds) return holds === (answer !== undefined);
  return (
    value === undefined ||
    agrees(runner.outputOf(answer, runner.mapping.outputs.length - 1), value, tolerance)
  );
}

/** Decides a record, and gives its mismatch if it has one. Throws if it cannot be decided. */
function mismatchOf(runner: CaseRunner, record: object, number: number, tolerance = 0): Mismatch | undefined {
  runner.load(record, number);
  const { holds, value } = runner.mapping.expectedOf(record);
  const answer = runner.solve()?.goal;
  if (isAsRecorded(runner, answer, { holds, value }, tolerance)) return undefined;
  return {
    ...runner.outcomeOf(answer),
    expected: value === undefined ? { holds } : { holds, value: toValue(value) },
  };
}

/** Compares each record's outcome with the one on record, and says which parts of the rules the records leave idle. */
export function check(theory: Theory, records: Records, options: CheckOptions): CheckResult {
  const { expect, budget, tolerance } = options;
  const missing = (reason: string): EblError => new EblError("missing-field", reason, { option: "expect" });
  if (expect === undefined)
    throw missing("name the field that has the outcome on record with the `expect` option");
  const mapping = new CaseMapping(theory, options);
  const runner = new CaseRunner(mapping, budget);
  const meter = options.coverage === false ? undefined : new CoverageMeter(mapping, runner.budget);
  const mismatches: Mismatch[] = [];
  const errors: Undecided[] = [];
  let total = 0;
  const warnings = eachRecord([mapping], records, options, (record, number) => {
    total = number;
    const compare = (by: CaseRunner): Mismatch | undefined => mismatchOf(by, record, number, tolerance);
    const quick = meter?.tryQuickly(number, compare);
    let mismatch: Mismatch | undefined;
    try {
      mismatch = quick ? quick.result : compare(runner);
    } catch (error) {
      keep(errors, undecided(runner.key, error));
      return;
    }
    if (mismatch) keep(mismatches, mismatch);
    if (!quick) meter?.measure(record, number);
  });
  // Either would let a check pass, or fail, for no reason in the rules.
  if (total === 0) throw new EblError("no-records", "there are no records to check");
  if (errors.length < total && !mapping.seen.keys().some((name) => mapping.isExpected(name)))
    throw missing(`no record has the field "${expect}", which the \`expect\` option names`);
  const wrong = mismatches.map((mismatch) => mismatch.case);
  return { total, wrong, mismatches, errors, coverage: meter?.coverage(), warnings };
}
