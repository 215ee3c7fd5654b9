import { deref, hasFunctor, isSourceError, type SourceTerm, sourceError, struct } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { isPrologError } from "../errors.ts";

/** The status that a theory gave to `halt`, if that is what the error is. */
export function haltStatus(error: unknown): number | undefined {
  const ball = isPrologError(error) ? deref(error.ball) : "none";
  const reason = hasFunctor(ball, "unwind", 1) ? deref(ball.arg0) : "none";
  return hasFunctor(reason, "halt", 1) ? Number(deref(reason.arg0)) : undefined;
}

/** An exception gets its words as it leaves a search, so one from elsewhere is sent through one. */
function describe(theory: TheoryApi, error: unknown): string {
  try {
    if (isPrologError(error) && error.reason === "") theory.solve(struct("throw", error.ball)).first();
  } catch (described) {
    return (described as Error).message;
  }
  return (error as Error).message;
}

/** Places an error at the term that caused it. */
export function locate(
  theory: TheoryApi,
  error: unknown,
  text: string,
  { start, file }: SourceTerm,
): unknown {
  if (isSourceError(error) || haltStatus(error) !== undefined) return error;
  const { code } = error as { code?: string };
  return Object.assign(
    sourceError(describe(theory, error), text, start, file),
    { cause: error },
    code && { code },
  );
}
