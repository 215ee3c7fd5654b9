import type { Place } from "../types.ts";

/**
 * | Kind | Says | Children |
 * | --- | --- | --- |
 * | `rule`, `fact` | a clause proves the goal | its conditions |
 * | `builtin` | a built-in, library or host predicate succeeds | the goals that it called |
 * | `aggregate` | `findall` or its like succeeds | its solutions, or why it has none |
 * | `conjunction` | several goals hold together | each of them |
 * | `negation` | a goal has no proof, as was needed | what blocks that goal |
 * | `failure` | a goal has no proof | what blocks it; for `\+ G`, the proof of G |
 * | `attempt` | one of several ways to prove a goal fails | the conditions that it met, then its blocker |
 * | `cut` | a clause was not tried, because of a cut | none |
 */
export type ReasonKind =
  "rule" | "fact" | "builtin" | "aggregate" | "conjunction" | "negation" | "failure" | "attempt" | "cut";

/** A goal, as data and in words. */
export interface Statement {
  /** Prolog text, with the values of this case. */
  goal: string;
  /** What is true of the goal, from `reads_as/2`. For a goal that fails, it says so. */
  sentence?: string;
  /** From `cited_as/2`. */
  citation?: string;
  /** The clause that proves the goal or, for one that fails, the line that calls it. */
  place?: Place;
  /** More about the goal, such as the values of its arithmetic or the facts that nearly match it. */
  note?: string;
}

/** A node of the tree. */
export interface Reason extends Statement {
  kind: ReasonKind;
  holds: boolean;
  /** Indexes into the report's `reasons`. */
  children: number[];
  /** The boundary of operationality passes just above it. */
  operational?: true;
  /** Why some or all of its children are left out. */
  folded?: "utility" | "size" | "depth" | "time";
  /** How many children are left out, where that is known. */
  omitted?: number;
  /** The index of an equal reason, which has the children. */
  sameAs?: number;
}

/** A condition at which an attempt to prove the goal stopped. */
export interface Blocker extends Statement {
  /** Such as `52 >= 65 is false, in senior/1 at rules.pl:7`. */
  message: string;
  /** The indicator of the predicate whose clause has the condition. */
  within?: string;
  /** How many conditions the attempt met first. */
  met: number;
}

/** Why a goal holds or fails, as plain data. */
export interface Report {
  /** The first answer, or the goal as asked if it fails. */
  goal: string;
  holds: boolean;
  /** False if a limit of time, memory or size cut the explanation short. The verdict stands all the same. */
  complete: boolean;
  /** Nearest attempt first. Empty if the goal holds. */
  blockers: Blocker[];
  /** The tree in preorder. It is flat so that any depth survives `JSON.stringify` and `postMessage`. */
  reasons: Reason[];
}

/** `rules.pl:7`, or the source of a fact that came from a row. */
export function placeText({ file, line, source }: Place): string {
  return source ?? (file === undefined ? `line ${line}` : `${file}:${line}`);
}

/** Only the place of a clause, if it has one. */
export function placeOf(clause: Place | undefined): Place | undefined {
  if (clause?.source === undefined && clause?.line === undefined) return undefined;
  return present({ file: clause.file, line: clause.line, source: clause.source });
}

export function joinNotes(first: string | undefined, second: string | undefined): string | undefined {
  return first && second ? `${first}; ${second}` : first || second;
}

/** Drops undefined fields, so that a report equals its own JSON. */
export function present<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}

/** Escapes control characters, so that a value can neither start a line nor steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16)}\\`,
  );
}
