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
  /** It is a fact that fails, and no fact gives another value for it. */
  missing?: true;
  /** For a goal that fails: the facts that are there in its place, or the answer that the rules give. */
  found?: string[];
}

/** A number that a step works out. */
export interface Figure {
  /** The theory's variable for it. */
  name: string;
  value: string;
  /** The arithmetic that gives it, with its values. */
  formula?: string;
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
  figure?: Figure;
  /** The rules below it that only hand its figure up, outermost first. Their conditions are among its children. */
  via?: { goal: string; place?: Place }[];
  /** With a `depth`: the goal as it was called, where that matters to its answers. */
  called?: string;
  /** The candidate that an aggregate did not count, because this fails. */
  leftOut?: string;
}

/** A condition that fails in an attempt to prove the goal. */
export interface Blocker extends Statement {
  /** Such as `52 >= 65 is false, in senior/1 at rules.pl:7`. */
  message: string;
  /** The indicator of the predicate whose clause has the condition. */
  within?: string;
  /** How many conditions the attempt met first. */
  met: number;
  /** The condition as it is written, such as `Years >= 65`. */
  condition: string;
  /** It is among the fewest conditions that would have to be waived for the goal to hold. */
  nearest: boolean;
  /** Which way to prove the goal it blocks, from 0 for the nearest. */
  attempt: number;
  /** In words, the failing goal above it that has several ways to hold, of which this blocks one. */
  requirement?: string;
  /** In words, the earlier conditions that gave it its values. */
  given?: string[];
}

/** Facts to take away and to add, with which the goal holds. */
export interface Change {
  /** Prolog text, as is `assert`. */
  retract: string[];
  assert: string[];
  /** Such as `savings of at most 16000, not 18500`. */
  message: string;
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
  /** How many more blockers were found than are listed. */
  moreBlockers?: number;
  /** How many conditions of the nearest attempt could not be run once another had failed. */
  unchecked?: number;
  /** For a wrong outcome, such as `the rules give 0, not 20`. */
  instead?: string;
  /** The smallest first. It is there if the goal fails and some facts may change. */
  changes?: Change[];
  /** With no `changes`: whether it is proved that there are none, or the search just found none. */
  noChange?: "none exists" | "none found";
  /** The tree in preorder. It is flat so that any depth survives `JSON.stringify` and `postMessage`. */
  reasons: Reason[];
}

/** `rules.pl:7`, or the source of a fact that came from a row. */
export function placeText({ file, line, source }: Place): string {
  return source ?? (file === undefined ? `line ${line}` : `${file}:${line}`);
}

/** Only the place of a clause, or of a line in it, if it has one. */
export function placeOf(
  clause: Place | undefined,
  line: number | undefined = clause?.line,
): Place | undefined {
  if (clause?.source === undefined && clause?.line === undefined) return undefined;
  if (clause.source === undefined && clause.file !== undefined) return { file: clause.file, line };
  const place: { -readonly [Field in keyof Place]: Place[Field] } = {};
  if (clause.file !== undefined) place.file = clause.file;
  if (line !== undefined) place.line = line;
  if (clause.source !== undefined) place.source = clause.source;
  return place;
}

export function joinNotes(first: string | undefined, second: string | undefined): string | undefined {
  return first && second ? `${first}; ${second}` : first || second;
}

/** Escapes control characters, so that a value can neither start a line nor steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16)}\\`,
  );
}

/** Whether a variable's name, such as `W`, says less than its goal does. */
export const isShort = (name: string | undefined): boolean => (name?.length ?? 0) <= 2;
