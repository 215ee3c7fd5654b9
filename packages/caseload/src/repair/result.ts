import type { OperationalityOptions } from "@ebl/operationality";
import type { Key } from "../cases/mapping.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import type { CheckOptions, Mismatch } from "../check/check.ts";
import type { Excerpt } from "../clauses.ts";
import type { Outcome, Undecided } from "../decide/decision.ts";

/** The options of `repair`. If any operationality is stated, new conditions use only what it allows. */
export interface RepairOptions extends Omit<CheckOptions, "coverage">, OperationalityOptions {
  /** The text to repair, as it was loaded into the theory. Give its `file` if it was loaded with one. */
  readonly source: string | { readonly file?: string | undefined; readonly text: string };
  /** What must not change: predicates as `name/arity`, and clauses by the line on which they start. */
  readonly fixed?: readonly (string | number)[] | undefined;
  /** 5 by default. */
  readonly maxEdits?: number | undefined;
  /** After this many runs of a case, no further edit is looked for. 2 million by default. */
  readonly effort?: number | undefined;
}

/** What an edit does. */
export type EditKind =
  "figure" | "comparison" | "drop-condition" | "add-condition" | "drop-clause" | "add-clause";

/** A figure, and the values that fit the cases as well as it does. An end that no case limits is left out. */
export interface Range {
  readonly value: number;
  readonly low?: number | undefined;
  readonly high?: number | undefined;
}

/** What an edit changes. */
export interface EditDescription {
  readonly kind: EditKind;
  /** A sentence, such as "Change 18 to 21 in Years >= 18". */
  readonly summary: string;
  /** As `name/arity`. */
  readonly predicate: string;
  /** The line of the clause in the source or, for a new clause, of its neighbour. */
  readonly line: number | undefined;
  /** The clause as Prolog text. A new one has no `before`, and a dropped one no `after`. */
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** One for each figure that the edit chose. */
  readonly ranges: readonly Range[];
}

/** Another edit that gets the same cases right. */
export interface Alternative extends EditDescription {
  /** A case on which the two differ, if one was found: one on record, with some of its facts replaced. */
  readonly witness?: {
    readonly case: Key;
    readonly retract: readonly string[];
    readonly assert: readonly string[];
    readonly chosen: Outcome;
    readonly alternative: Outcome;
  };
}

/** An edit, with what it does after those before it. */
export interface RepairEdit extends EditDescription {
  readonly mends: readonly Key[];
  readonly breaks: readonly Key[];
  /** How many of those had been held out from the search. */
  readonly heldOut: { readonly mends: number; readonly breaks: number };
  readonly alternatives: readonly Alternative[];
}

/** A clause that may be at fault. */
export interface Suspect extends Excerpt {
  readonly predicate: string;
  /** The part of it that is at fault, if one stands out. */
  readonly condition?: string | undefined;
  /** The fault is a missing clause, beside this one. */
  readonly missing: boolean;
  /** From 0 to 1: how well a change here separates the wrong cases from the right ones. */
  readonly score: number;
}

/** A case that the rules got wrong, and a plausible explanation. */
export interface Disagreement extends Mismatch {
  /** If it was refused: the fewest conditions to waive so that it holds. */
  readonly waive: readonly Excerpt[];
  /** If it was not: the suspects that its proof uses, likeliest first. */
  readonly steps: readonly Excerpt[];
}

/** The result of `repair`. */
export interface Repair {
  /** How many records there are. */
  readonly total: number;
  /** The cases that the rules got wrong before any edit. */
  readonly wrong: readonly Key[];
  /** The first 100 of those. */
  readonly disagreements: readonly Disagreement[];
  /** Likeliest first. */
  readonly ranking: readonly Suspect[];
  readonly edits: readonly RepairEdit[];
  /** The cases that are wrong after the edits, and may be errors in the records. */
  readonly unexplained: readonly Key[];
  /** The source with the edits made. */
  readonly text: string;
  /** A unified diff from the source to that text. Empty if there are no edits. */
  readonly diff: string;
  /** False if `effort` or `maxEdits` ended the search while cases were still wrong. */
  readonly complete: boolean;
  readonly errors: readonly Undecided[];
  readonly warnings: readonly CaseWarning[];
}
