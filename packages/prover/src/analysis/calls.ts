import {
  argAt,
  argsOf,
  arityOf,
  type Callable,
  CONS,
  type Compound,
  compound,
  deref,
  hasFunctor,
  isCallable,
  isCyclic,
  isVar,
  NIL,
  nameOf,
  type Term,
  variable,
} from "@ebl/logic";
import { applied, isConnective, isIfThen, measureList, setArg } from "@ebl/logic/internal";
import type { PredicateName } from "../types.ts";
import type { ArgumentMode } from "./declarations.ts";

export type { PredicateName };

/** A place in a body where something is called. Control constructs are calls too, and come before their parts. */
export interface Call {
  /** As it is written: a goal, or a closure that gets more arguments. */
  readonly term: Term;
  /** Undefined where the goal is not known until run time. */
  readonly callee: PredicateName | undefined;
  /** Nothing around it depends on its failure, or on the order or number of its answers. */
  readonly positive: boolean;
  /** A cut, a condition or a meta-predicate may see the order or the repeats of its answers. A negation does not. */
  readonly ordered: boolean;
  /** The call that has it as the argument at `position`. */
  readonly parent: Call | undefined;
  /** It is -1 for a goal that the parent, a closure, is yet to be given. */
  readonly position: number;
}

/** Says which arguments of a predicate are goals. */
export type GoalArguments = (predicate: PredicateName) => readonly ArgumentMode[] | undefined;

interface Site extends Call {
  callee: PredicateName | undefined;
  ordered: boolean;
  readonly parent: Site | undefined;
  readonly mode: Exclude<ArgumentMode, undefined>;
  /** A cut in it reaches the goals to its left. */
  cuts: boolean;
  readonly left: Site | undefined;
}

/** Past this many calls, it is worth making sure that the body ends. */
const CYCLE_CHECK_AT = 10_000;

export const isGrammarControl = (body: Term): boolean =>
  isConnective(body) || hasFunctor(body, "|", 2) || hasFunctor(body, "\\+", 1);

/** What a site calls, and what that does with each argument. Undefined for the terminals of a grammar. */
function calleeOf(
  term: Callable,
  mode: Site["mode"],
  goalArguments: GoalArguments,
): [PredicateName, readonly ArgumentMode[] | undefined] | undefined {
  const name = nameOf(term);
  if (mode === "//") {
    if (term === NIL || term === "{}" || hasFunctor(term, CONS, 2)) return undefined;
    if (term === "!") return [{ name, arity: 0 }, undefined];
    if (hasFunctor(term, "{}", 1)) return [{ name: "call", arity: 1 }, [0]];
    if (isGrammarControl(term))
      return [
        { name: name === "|" ? ";" : name, arity: arityOf(term) },
        argsOf(term as Compound).fill("//") as "//"[],
      ];
  }
  const added = mode === "//" ? 2 : mode === "^" ? 0 : mode;
  const callee = { name, arity: arityOf(term) + added };
  const modes = goalArguments(callee);
  if (name !== ">>" || modes === undefined || arityOf(term) < 2) return [callee, modes];
  return [callee, [undefined, lambdaArguments(term as Compound, callee.arity) ?? 0]];
}

/** How many arguments a lambda passes on to its body, having no parameter for them. Undefined if that is not known. */
export function lambdaArguments(lambda: Compound, arity: number): number | undefined {
  const written = deref(lambda.arg0);
  const { length, tail } = measureList(hasFunctor(written, "/", 2) ? written.arg1 : written);
  return tail === NIL ? Math.max(0, arity - 2 - length) : undefined;
}

/** Every call in a body, in reading order, with those that meta-predicates are given. */
export function callsIn(body: Term, goalArguments: GoalArguments, rootMode: Site["mode"] = 0): Call[] {
  const sites: Site[] = [];
  const pending = [siteOf(body, rootMode, undefined, 0, undefined)];
  for (let site = pending.pop(); site !== undefined; site = pending.pop()) {
    const { term } = site;
    // A number or a string calls nothing: it is an error, or in a grammar a terminal.
    // A goal that still has its `Module:` is linked only when it is called.
    const isUnknown = isVar(term) || hasFunctor(term, ":", 2);
    const found = isCallable(term) && !isUnknown ? calleeOf(term, site.mode, goalArguments) : undefined;
    if (found === undefined && !isUnknown) continue;
    if (sites.push(site) === CYCLE_CHECK_AT && isCyclic(body))
      return [siteOf(variable(), 0, undefined, -1, undefined)];
    if (found === undefined) continue;
    site.callee = found[0];
    const parts: Site[] = [];
    found[1]?.forEach((mode, index) => {
      if (mode === undefined) return;
      const isGiven = index < arityOf(term as Callable);
      const part = isGiven ? argAt(term as Compound, index) : variable();
      parts.push(siteOf(part, mode, site, isGiven ? index : -1, parts.at(-1)));
    });
    pending.push(...parts.reverse());
  }
  markOrdered(sites);
  return sites;
}

function siteOf(
  source: Term,
  mode: Site["mode"],
  parent: Site | undefined,
  position: number,
  left: Site | undefined,
): Site {
  const term = deref(source);
  const isTransparent = parent === undefined || isBranch(parent, position);
  return {
    term,
    callee: undefined,
    positive: isTransparent && (parent?.positive ?? true),
    ordered: !isTransparent && !hasFunctor(parent.term, "\\+", 1),
    parent,
    position,
    mode,
    cuts: term === "!",
    left,
  };
}

/** Whether the answers of this part of a construct are the construct's own, as all but a condition's are. */
const isBranch = ({ term }: Site, position: number): boolean =>
  isConnective(term) && (position === 1 || !isIfThen(term));

function markOrdered(sites: readonly Site[]): void {
  for (const { cuts, parent, position, left } of sites.toReversed()) {
    if (!cuts || parent === undefined || !isBranch(parent, position)) continue;
    parent.cuts = true;
    if (left !== undefined && hasFunctor(parent.term, ",", 2)) left.ordered = true;
  }
  for (const site of sites) site.ordered ||= site.parent?.ordered ?? false;
}

/** The goal that a call makes: a closure gets fresh variables for its missing arguments. */
export function goalOfCall({ term, callee }: Call): Term {
  if (callee === undefined || callee.name !== nameOf(term as Callable)) return term;
  if (callee.arity === arityOf(term as Callable)) return term;
  return applied(
    term,
    Array.from({ length: callee.arity - arityOf(term as Callable) }, () => variable()),
  );
}

/**
 * Rebuilds the body that these are the calls of. `replace` gets each call, parts first, with its term as rebuilt so
 * far, and returns what is to stand there. Unchanged parts are shared.
 */
export function rebuild(body: Term, calls: readonly Call[], replace: (call: Call, term: Term) => Term): Term {
  const copies = new Map<Call, Compound>();
  for (const call of calls.toReversed()) {
    const { parent, position } = call;
    const result = replace(call, copies.get(call) ?? call.term);
    if (position < 0 || result === call.term) continue;
    if (parent === undefined) return result;
    const whole = parent.term as Compound;
    setArg(
      copies.getOrInsertComputed(parent, () => compound(whole.name, argsOf(whole))),
      position,
      result,
    );
  }
  return body;
}
