import type { Key } from "../cases/mapping.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import type { Decision, Outcome, Undecided } from "../decide/decision.ts";
import type { CaseloadOptions, Records } from "../options.ts";

/** A goal of the rules that fails for some cases. */
export interface GroupBlocker {
  /** Prolog text, as the rules have it. */
  readonly goal: string;
  /** What is so when it fails, in words. */
  readonly message: string;
  /** The predicate whose clause has it, and where that clause starts. */
  readonly within?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** How many cases it blocks: of the group, or in a summary, of all. */
  readonly count: number;
}

interface Members {
  /** Its place among the groups, from 1. */
  readonly number: number;
  /** What sets it apart from the other groups, in words. */
  readonly title: string;
  readonly size: number;
  /** The keys of its members, in the order of the records. */
  readonly cases: Key[];
  /** One of its members, with the reasons. */
  readonly example: Outcome;
}

/** Cases that hold by the same reasoning. */
export interface RuleGroup extends Members {
  readonly holds: true;
  /** Prolog text. It gives each member its answer, and calls the predicates that were not opened. */
  readonly rule: string;
  /** The same for reading, without the mode, the directives and the facts that matter only where it is loaded. */
  readonly listing: string;
  /** The rule in words. A condition may have several lines. */
  readonly words: { readonly conclusion: string; readonly conditions: string[] };
  /** Of the goal's last variable, if that is a number. */
  readonly amount?: { readonly total: number; readonly least: number; readonly most: number } | undefined;
}

/** Cases that are refused for the same reasons. */
export interface RefusalGroup extends Members {
  readonly holds: false;
  /** Each of these blocks every member. */
  readonly blockers: GroupBlocker[];
  /** These block some members too. */
  readonly also: GroupBlocker[];
  /** The innermost goals that fail inside the blockers. */
  readonly details: GroupBlocker[];
}

/** Cases that the rules decide alike. */
export type Group = RuleGroup | RefusalGroup;

/** A new record's decision, with the number of its group. It has none if no group has its reasoning. */
export type Match = Decision & { readonly group: number | undefined };

/** The result of `group`. It can be sent to another thread or written as JSON, and then loses only `match`. */
export interface Grouping {
  /** The goal, as it was given. */
  readonly goal: string;
  /** How many records there are. */
  readonly total: number;
  /** Largest first. Each record that was decided is in one. */
  readonly groups: Group[];
  /** The predicates that were opened to tell apart the cases that hold, and the refusals. */
  readonly opened: { readonly rules: string[]; readonly refusals: string[] };
  /** The conditions that every rule has, in words. */
  readonly shared: string[];
  /** Each blocker, with how many refusals it blocks, and for how many it is the only one. */
  readonly blockers: (GroupBlocker & { readonly alone: number })[];
  /** The goal's last variable, of which the groups give the `amount`. */
  readonly amountName: string | undefined;
  /** The records that could not be decided. */
  readonly errors: Undecided[];
  readonly warnings: CaseWarning[];
  /** Decides new records, and finds the group of each. */
  match(records: Records, options?: Pick<CaseloadOptions, "tables">): Match[];
}
