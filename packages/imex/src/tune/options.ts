import type { OperationalityOptions } from "@ebl/operationality";
import type { Budget } from "@ebl/prover";

/** What is operational may stand in a learned rule, as look-ups of facts always may. */
export interface TuneOptions extends OperationalityOptions {
  /** How rules are generalized. `imex` by default. */
  readonly method?: "ebg" | "imex";
  /** Skips the utility test and keeps every rule, which shows the utility problem. */
  readonly keepAll?: boolean;
  /** The limits on each goal of the sample. By default 50 million inferences. */
  readonly budget?: Budget;
}
