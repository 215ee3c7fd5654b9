import type { Term } from "@ebl/logic";

/** Where a clause came from. A "case" clause was laid over the theory, as an example's facts are. */
export type Origin = "theory" | "case" | "library" | "asserted";

/** Where a clause was written. */
export interface Place {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** What a fact stands for, such as a row id. */
  readonly source?: string | undefined;
}

/** A clause of a theory. Its variables carry their names, and the prover never binds them. */
export interface Clause extends Place {
  readonly head: Term;
  /** The atom `true` for a fact. */
  readonly body: Term;
  readonly origin: Origin;
}
