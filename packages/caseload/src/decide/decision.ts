import { isBudgetError, isPrologError, type Value } from "@ebl/prover";
import type { Key } from "../cases/mapping.ts";

/** What the rules give for one record. */
export interface Outcome {
  readonly case: Key;
  readonly holds: boolean;
  /** The goal's variables in its first answer. A refusal has none. */
  readonly values: Readonly<Record<string, Value>>;
  /** If they were asked for: why the goal holds, or every reason why not. */
  readonly reasons?: readonly string[];
  readonly error?: undefined;
}

/** A record that could not be decided. It is never a refusal. */
export interface Undecided {
  readonly case: Key;
  readonly error: string;
  /** `bad-record`, `spent-budget`, `prolog-error`, or `host-error` for one that a host predicate threw. */
  readonly code: string;
  readonly holds?: undefined;
  readonly values?: undefined;
}

/** What became of one record. */
export type Decision = Outcome | Undecided;

export function undecided(key: Key, thrown: unknown): Undecided {
  const { message = String(thrown), code } = Object(thrown) as { message?: string; code?: unknown };
  const other = code === "bad-record" ? code : "host-error";
  const kind = isBudgetError(thrown) ? "spent-budget" : isPrologError(thrown) ? "prolog-error" : other;
  return { case: key, error: message, code: kind };
}
