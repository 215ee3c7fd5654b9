import { EblError } from "@ebl/logic";

/** A fault in one record. The others can still be decided. */
export const recordError = (field: string, reason: string): EblError =>
  new EblError("bad-record", `in the field "${field}": ${reason}`, { field });

/** A fault in a file of records, past which it cannot be read. */
export const fileError = (message: string): EblError => new EblError("bad-records-file", message);
