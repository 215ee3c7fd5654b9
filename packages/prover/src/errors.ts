import { compound, type Term, variable } from "@ebl/logic";
import { HEAP_FULL, hasRoom, isErrorNamed } from "@ebl/logic/internal";
import type { Place } from "./types.ts";

/** A Prolog exception. One that no `catch/3` takes leaves the search with a readable message and its place. */
export interface PrologError extends Error {
  /** "heap-full" if the runtime had no more memory to give, and else "prolog-exception". */
  readonly code: string;
  ball: Term;
  /** The message without its place. */
  reason: string;
  file?: string | undefined;
  line?: number | undefined;
}

/** A search spent its budget. No `catch/3` can take this. */
export interface BudgetError extends Error {
  /** "heap-full" if the runtime had no more memory to give, and else "budget-spent". */
  readonly code: string;
  readonly spent: "steps" | "time" | "memory";
  /** The indicator of the predicate that was running. */
  readonly predicate: string;
  /** Whether the rule at `file` and `line` kept calling itself. Otherwise they tell where the search was, if that is known. */
  readonly seemsToLoop: boolean;
  readonly file: string | undefined;
  readonly line: number | undefined;
}

/** An error for a host predicate to throw, whose `ball` `catch/3` can take. */
export function prologError(ball: Term, reason = ""): PrologError {
  return Object.assign(new Error(reason || "Prolog exception"), {
    name: "PrologError",
    code: "prolog-exception",
    ball,
    reason,
  });
}

/** `error(Formal, _)`. The machine fills in the context. */
export function isoError(formal: Term, message?: string): PrologError {
  return prologError(compound("error", [formal, variable()]), message);
}

/** For a JavaScript value of the wrong kind. */
export const badValue = (code: "bad-value" | "bad-host-answer", message: string): TypeError =>
  Object.assign(new TypeError(message), { code });

export const resourceError = (message: string): PrologError =>
  isoError(compound("resource_error", ["memory"]), message);

/** Throws unless the heap has room for this much more. An error is better than the end of the process. */
export function ensureRoom(bytes: number, what: string): void {
  if (hasRoom(bytes)) return;
  throw Object.assign(resourceError(`${what} needs more memory than the runtime allows`), {
    code: HEAP_FULL,
  });
}

/** Whether a caught value is a Prolog exception. */
export const isPrologError = (error: unknown): error is PrologError => isErrorNamed(error, "PrologError");
/** Whether a caught value says that a search spent its budget. */
export const isBudgetError = (error: unknown): error is BudgetError => isErrorNamed(error, "BudgetError");

export const placeOf = ({ file, line }: Place): string =>
  file === undefined ? `line ${line}` : `${file}:${line}`;
