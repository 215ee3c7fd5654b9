import type { OperationalityOptions } from "@ebl/operationality";
import type { Budget } from "@ebl/prover";

/** The options of `tune`. `method` and the operationality apply to the rules that `anyOrder` allows. */
export interface TuneOptions extends OperationalityOptions {
  /** Keeps only each call's set of answers, which lets rules be learned from goals that read the case. */
  readonly anyOrder?: boolean;
  /** How those rules are generalized. `imex` by default. */
  readonly method?: "ebg" | "imex";
  /** Skips the utility test and keeps every rule, which shows the utility problem. */
  readonly keepAll?: boolean;
  /** The limits on each goal of the sample. By default 50 million inferences. */
  readonly budget?: Budget;
}
