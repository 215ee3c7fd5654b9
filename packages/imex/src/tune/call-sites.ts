import {
  argumentsOf,
  arityOf,
  type Callable,
  compound,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  listItems,
  nameOf,
  type Term,
} from "@ebl/logic";
import { metaArguments, type Theory } from "@ebl/prover";

/** A place in a body where a predicate is called. */
export interface CallSite {
  /** Undefined where the goal is only known at run time. */
  readonly callee: { readonly name: string; readonly arity: number } | undefined;
  /** The goal, or a closure that gets more arguments when it is called. */
  readonly goal: Term;
  /** Whether the order or the repeats of its answers could be seen. */
  readonly exact: boolean;
}

/** Returns what is to stand in the site's place. */
export type Visit = (site: CallSite) => Term;

const BRANCHES = [",", ";", "->", "*->"];

function isBranching(term: Term): boolean {
  return BRANCHES.some((name) => hasFunctor(term, name, 2));
}

function cuts(body: Term): boolean {
  const goal = deref(body);
  return goal === "!" || (isBranching(goal) && argumentsOf(goal as Callable).some(cuts));
}

/** Visits every call in a body, those passed to meta-predicates included, and rebuilds the body. */
export function mapCalls(theory: Theory, body: Term, exact: boolean, visit: Visit): Term {
  function walk(term: Term, exact: boolean, extra: number): Term {
    const goal = deref(term);
    if (!isCallable(goal)) return visit({ callee: undefined, goal, exact });
    const [name, arity, args] = [nameOf(goal), arityOf(goal) + extra, argumentsOf(goal)];

    if (extra === 0 && isBranching(goal)) {
      const commits = name === "," ? cuts(args[1]) : name !== ";";
      return compound(name, [walk(args[0], exact || commits, 0), walk(args[1], exact, 0)]);
    }
    // A negation sees only whether there is an answer.
    if (hasFunctor(goal, "\\+", 1)) return compound(name, [walk(args[0], exact, 0)]);
    if (theory.predicate(name, arity)?.kind === "user")
      return visit({ callee: { name, arity }, goal, exact });

    if (hasFunctor(goal, ">>", 2)) {
      const list = deref(args[0]);
      const parameters = listItems(hasFunctor(list, "/", 2) ? argumentsOf(list)[1] : list)?.length ?? 0;
      return compound(name, [args[0], walk(args[1], true, Math.max(0, extra - parameters))]);
    }
    if (hasFunctor(goal, "^", 2) || hasFunctor(goal, ":", 2)) {
      return compound(name, [args[0], walk(args[1], exact, extra)]);
    }
    const passed = [...args];
    metaArguments(name, arity)?.forEach((more, index) => {
      if (more === undefined) return;
      const argument = index < args.length ? deref(args[index]) : undefined;
      // A grammar body, or a goal that the closure's caller supplies, cannot be read here.
      if (argument === undefined || (more === "//" && isCompound(argument) && isBranching(argument))) {
        visit({ callee: undefined, goal, exact: true });
      } else {
        passed[index] = walk(argument, true, more === "//" ? 2 : more === "^" ? 0 : more);
      }
    });
    return visit({ callee: { name, arity }, goal: isCompound(goal) ? compound(name, passed) : goal, exact });
  }
  return walk(body, exact, 0);
}

export function callSites(theory: Theory, body: Term): CallSite[] {
  const sites: CallSite[] = [];
  mapCalls(theory, body, false, (site) => {
    sites.push(site);
    return site.goal;
  });
  return sites;
}

/** The same goal or closure under another name. */
export function renamed(goal: Term, name: string): Term {
  return isCompound(goal) ? compound(name, argumentsOf(goal)) : name;
}
