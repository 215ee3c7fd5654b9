import { EblError } from "@ebl/logic";
import { isErrorNamed } from "@ebl/logic/internal";

/** `literals` are those that are not operational, as text. */
export const notOperational = (message: string, literals: readonly string[]): EblError =>
  new EblError("not-operational", message, { name: "NotOperationalError", literals });

/** Whether this was thrown because the goal holds but no rule for it is operational. */
export const isNotOperational = (error: unknown): error is EblError =>
  isErrorNamed(error, "NotOperationalError");

export const noSoundRule = (subject: string, reason: string): EblError =>
  new EblError("no-sound-rule", `No sound rule for ${subject}: ${reason}.`, { name: "NoSoundRuleError" });

export const cyclicTerm = (): EblError =>
  noSoundRule("this goal", "its proof makes a cyclic term, as X = f(g(X)) does");

/** Whether this was thrown because no rule can stand for the proof: it has a cyclic term, or side effects that no guard can repeat. */
export const isNoSoundRule = (error: unknown): error is EblError => isErrorNamed(error, "NoSoundRuleError");

/** A mistake in an operationality theory, or in the way that one was asked for. */
export const badOperationality = (message: string, fields?: Record<string, unknown>): EblError =>
  new EblError("bad-operationality", message, fields);
