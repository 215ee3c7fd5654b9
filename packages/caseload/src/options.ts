import type { Budget } from "@ebl/prover";
import type { MappingOptions } from "./cases/mapping.ts";
import type { CellOptions } from "./read/cells.ts";
import type { RecordFile } from "./read/split.ts";

/** Plain objects, or the text of a CSV, TSV, JSON or JSON Lines file. */
export type Records = Iterable<object> | RecordFile;

/** What every call on a caseload takes. */
export interface CaseloadOptions extends MappingOptions, CellOptions {
  /**
   * Side tables by the name of their predicate, given as the records are: as objects, or as files. The first field
   * of each row is the key.
   */
  readonly tables?: Readonly<Record<string, Records>> | undefined;
  /** Limits on the search of each record. `steps` is 10 million by default, so that no record stops the others. */
  readonly budget?: Budget | undefined;
  /** Is told now and then how many records have been read. */
  readonly progress?: ((count: number) => void) | undefined;
}
