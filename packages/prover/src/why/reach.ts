import { arityOf, isCallable, nameOf, someSubterm, type Term } from "@ebl/logic";
import type { Theory } from "../theory.ts";
import type { Predicate } from "../types.ts";

const GLOBAL_SETTERS = new Set(["nb_setval", "b_setval", "flag", "gensym"]);
/** As many as `call/8` adds to a closure. */
const CLOSURE_ARGUMENTS = 7;

/** What a goal may come to call. */
interface Reached {
  /** It may look at a table of facts, a case predicate or the host's data. */
  readsFacts: boolean;
  /** It may set a global variable or a flag. */
  setsGlobals: boolean;
  /** It may call a host predicate that has a side effect, which must not be repeated. */
  acts: boolean;
}

interface Mentions extends Reached {
  readonly predicates: Set<Predicate>;
}

const NOTHING: Reached = { readsFacts: false, setsGlobals: false, acts: false };

/** Goes by the names that bodies mention, so it sees through closures and errs on the side of reaching more. */
export class Reach {
  private readonly byName = new Map<string, Predicate[]>();
  private readonly direct = new Map<Predicate, Mentions>();
  private readonly closed = new Map<string, Reached>();
  private readonly theory: Theory;

  constructor(theory: Theory) {
    this.theory = theory;
    for (const predicate of theory.predicates()) {
      this.byName.set(predicate.name, [...(this.byName.get(predicate.name) ?? []), predicate]);
    }
  }

  ofPredicate({ name, arity }: Predicate): Reached {
    const key = `${name}/${arity}`;
    let reached = this.closed.get(key);
    if (reached === undefined) {
      const predicates = new Set(this.byName.get(name)?.filter((other) => other.arity === arity));
      reached = this.close({ ...NOTHING, predicates });
      this.closed.set(key, reached);
    }
    return reached;
  }

  ofGoal(goal: Term): Reached {
    return this.close(this.mentionsIn([goal]));
  }

  private close(start: Mentions): Reached {
    const { predicates: found, ...reached } = start;
    // A set's iterator also visits what is added on the way.
    for (const predicate of found) {
      reached.readsFacts ||= predicate.isCase || !predicate.hasRules;
      if (!predicate.hasRules) continue;
      const { predicates, readsFacts, acts, setsGlobals } = this.mentionsOf(predicate);
      reached.readsFacts ||= readsFacts;
      reached.acts ||= acts;
      reached.setsGlobals ||= setsGlobals;
      for (const next of predicates) found.add(next);
    }
    return reached;
  }

  private mentionsOf(predicate: Predicate): Mentions {
    let mentions = this.direct.get(predicate);
    if (mentions === undefined) {
      const clauses = this.theory.clauses(predicate.name, predicate.arity);
      mentions = this.mentionsIn(clauses.map(({ body }) => body).filter((body) => body !== "true"));
      this.direct.set(predicate, mentions);
    }
    return mentions;
  }

  private mentionsIn(bodies: readonly Term[]): Mentions {
    const mentions: Mentions = { ...NOTHING, predicates: new Set() };
    const note = (term: Term): boolean => {
      if (!isCallable(term)) return false;
      const name = nameOf(term);
      mentions.readsFacts ||= name === "clause";
      mentions.setsGlobals ||= GLOBAL_SETTERS.has(name);
      for (let arity = arityOf(term); arity <= arityOf(term) + CLOSURE_ARGUMENTS; arity++) {
        const named = this.theory.predicate(name, arity);
        mentions.readsFacts ||= named?.kind === "host" && named.purity === "reads";
        mentions.acts ||= named?.kind === "host" && named.purity === "writes";
      }
      for (const predicate of this.byName.get(name) ?? []) {
        if (predicate.arity >= arityOf(term)) mentions.predicates.add(predicate);
      }
      return false;
    };
    for (const body of bodies) someSubterm(body, note);
    return mentions;
  }
}
