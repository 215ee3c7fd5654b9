import {
  argsOf,
  argumentsOf,
  arityOf,
  type Callable,
  deref,
  isCallable,
  isCompound,
  nameOf,
  someSubterm,
  type Term,
  toRule,
} from "@ebl/logic";
import { unqualified } from "../builtins/check.ts";
import { builtins } from "../builtins/index.ts";
import type { ArgumentMode, Purity } from "../properties.ts";
import { libraryClauses, libraryModes } from "./index.ts";

export type { ArgumentMode };

/** The constructs that the machine runs itself. */
const CONTROL = new Map(
  Object.entries({
    ",/2": "0,0",
    ";/2": "0,0",
    "->/2": "0,0",
    "*->/2": "0,0",
    "\\+/1": "0",
    "not/1": "0",
    "tnot/1": "0",
    "once/1": "0",
    "ignore/1": "0",
    "catch/3": "0,?,0",
    "findall/3": "?,0,-",
    "forall/2": "0,0",
    "^/2": "?,0",
    ":/2": "?,0",
  }),
);
const CHANGES_CLAUSES = /^(assert[az]?|retract|retractall|abolish)\/1$|^abolish_all_tables\/0$/;

function toMode(mark: Term): ArgumentMode {
  if (mark === "^" || mark === "//") return mark;
  return /^\d$/.test(String(mark)) ? Number(mark) : undefined;
}

/** Which arguments of a control construct, built-in or library predicate are goals. Undefined if none is. */
export function metaArguments(name: string, arity: number): ArgumentMode[] | undefined {
  if (name === "call" && arity > 0) return [arity - 1, ...new Array(arity - 1).fill(undefined)];
  const marks = (CONTROL.get(`${name}/${arity}`) ?? builtins[`${name}/${arity}`]?.goals)?.split(",");
  if (marks) return marks.map(toMode);
  const head = libraryModes(name, arity);
  return head && argsOf(head).map(toMode);
}

const RANKS: Purity[] = ["pure", "meta", "reads", "writes"];
const worst = (left: Purity, right: Purity): Purity =>
  RANKS.indexOf(left) > RANKS.indexOf(right) ? left : right;
const CHANCY = /^(random|random_float|cputime|realtime)$/;

function ownPurity(goal: Callable, extra: number, seen: Set<string>): Purity {
  const arity = arityOf(goal) + extra;
  const key = `${nameOf(goal)}/${arity}`;
  if (CHANGES_CLAUSES.test(key)) return "writes";
  if (key === "clause/2") return "reads";
  if (/^(!\/0|\*?->\/2|(\\\+|not|once|ignore)\/1|findall\/3|forall\/2)$/.test(key)) return "meta";
  // This reads only a tally that the calling library predicate made for itself.
  if (key === "$count/3") return "meta";
  const builtin = builtins[key];
  if (builtin?.writesToSink && isCompound(goal) && isCompound(deref(goal.arg0))) return "meta";
  if (key === "is/2" && someSubterm(goal, (part) => isCallable(part) && CHANCY.test(nameOf(part))))
    return "reads";
  if (builtin) return builtin.purity;
  if (seen.has(key)) return "pure";
  seen.add(key);
  const literals = (libraryClauses(nameOf(goal), arity) ?? []).flatMap((clause) => toRule(clause).body);
  return literals.map((literal) => purityWithin(literal, 0, seen)).reduce(worst, "pure");
}

function purityWithin(literal: Term, extra: number, seen: Set<string>): Purity {
  const goal = unqualified(literal);
  if (!isCallable(goal)) return "pure";
  const modes = metaArguments(nameOf(goal), arityOf(goal) + extra) ?? [];
  return argumentsOf(goal)
    .map((argument, index) =>
      typeof modes[index] === "number" ? purityWithin(argument, modes[index], seen) : "pure",
    )
    .reduce(worst, ownPurity(goal, extra, seen));
}

/**
 * The purity of a call to a control construct, built-in or library predicate, leaving aside the goals that it is
 * given. It looks at the call, since `format(atom(A), ...)` writes nothing and `X is random(6)` is not pure.
 */
export const purityOf = (goal: Callable): Purity => ownPurity(goal, 0, new Set());
