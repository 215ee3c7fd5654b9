import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  deref,
  indicator,
  isCallable,
  struct,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import { clauseTerm, mayCut } from "@ebl/logic/internal";
import type { Clause, Theory } from "@ebl/prover";
import type { Openable } from "./openable.ts";

/** A goal of a clause, as one chain of calls reaches it. */
export interface Site {
  /** As it is written. */
  readonly goal: Term;
  /** Undefined for the goal that is decided. */
  readonly clause: Clause | undefined;
  /** The variable of the clause that holds the key, if one does. */
  readonly key: Term | undefined;
  /** The mark that is passed when it is tried. */
  readonly tried: number;
  /** The mark that is passed when it holds. */
  readonly held: number;
  /** The predicate to open in order to see inside it. A calculation has none, as only its steps say why it fails. */
  predicate?: string;
  /** The goals of each clause of that predicate. */
  clauses: Site[][];
}

/** The host predicate that passes a mark. */
export const MARK = "$mark";
/** Past this many goals, calls are no longer gone into, but for those near the top. */
const MOST_SITES = 400;

/** Parts some goals so that no two parts share a variable, except those that are `known`. */
function independentParts(goals: readonly Term[], known: ReadonlySet<Var>): number[][] {
  let parts: { places: number[]; variables: Set<Var> }[] = [];
  for (const [place, goal] of goals.entries()) {
    const own = new Set(termVariables(goal)).difference(known);
    const linked = parts.filter(({ variables }) => !variables.isDisjointFrom(own));
    const places = [...linked.flatMap((part) => part.places), place].sort((a, b) => a - b);
    const variables = linked.reduce((all, part) => all.union(part.variables), own);
    parts = [...parts.filter((part) => !linked.includes(part)), { places, variables }];
  }
  return parts.map(({ places }) => places).sort((a, b) => a[0] - b[0]);
}

/**
 * Clauses that run a failing goal again, and pass a mark for each goal that holds. A call that fails is run once more
 * by a copy of its clauses, in which each independent part of the body is tried, whatever became of those before it.
 * That tells refusals apart at about the cost of deciding them, and makes `group` up to 2.4 times as fast as it is
 * with the search of `why`, which keeps values. `refusals.test.ts` holds the two together.
 */
export class Probe {
  readonly root: Site;
  /** The name of the predicate to call with the goal's arguments. It always fails. */
  readonly name: string;
  /** How many marks there are. They count from 1. */
  marks = 0;
  readonly #layer: Theory;
  readonly #openable: Openable;
  readonly #goesOn: boolean;
  /** The calls whose clauses are yet to be copied, nearest the top first. */
  readonly #pending: { site: Site; known: ReadonlySet<Var> }[] = [];

  /** Adds the clauses to `layer`. Unless it `goesOn`, it tries nothing that the goal itself would not. */
  constructor(layer: Theory, goal: Term, key: Var | undefined, openable: Openable, goesOn: boolean) {
    this.#layer = layer;
    this.#openable = openable;
    this.#goesOn = goesOn;
    this.root = { goal, clause: undefined, key, tried: 0, held: ++this.marks, clauses: [] };
    this.name = this.#nameOf(this.root);
    this.#pending.push({ site: this.root, known: new Set(key ? [key] : []) });
    for (const { site, known } of this.#pending) this.#copyClauses(site, known);
  }

  #nameOf({ held }: Site): string {
    return `$probe${this.#goesOn ? "" : " in order"} ${held}`;
  }

  #copyClauses(site: Site, knownAtCall: ReadonlySet<Var>): void {
    const goal = site.goal as Callable;
    const args = argumentsOf(goal).map(deref);
    const name = this.#nameOf(site);
    const clauses = this.#layer.clauses(typeof goal === "string" ? goal : goal.name, args.length);
    this.#layer.wipe(name, args.length);
    // A cut inside a branch could not be kept apart from the parts around it.
    if (clauses.some(({ body }) => conjuncts(body).some((each) => each !== "!" && mayCut(each)))) return;
    const isCalculation = clauses.length === 1 && termVariables(goal).some((each) => !knownAtCall.has(each));
    if (site !== this.root && !isCalculation) site.predicate = indicator(goal);
    for (const clause of clauses) {
      const parameters = argumentsOf(deref(clause.head) as Callable).map(deref);
      const given = parameters.filter((_, at) =>
        termVariables(args[at]).every((each) => knownAtCall.has(each)),
      );
      const key = parameters.find((_, at) => args[at] === site.key);
      const sites: Site[] = [];
      const body = this.#copyBody(clause, key, new Set(termVariables(given)), sites);
      this.#layer.add(clauseTerm(struct(name, ...parameters), body), clause);
      site.clauses.push(sites);
    }
  }

  #copyBody(clause: Clause, key: Term | undefined, given: ReadonlySet<Var>, sites: Site[]): Term {
    const goals = conjuncts(clause.body);
    const guard = goals.slice(0, goals.lastIndexOf("!") + 1);
    const rest = goals.slice(guard.length);
    const entered = ++this.marks;
    const places = new Map<Site, number>();

    const inOrder = (wanted: readonly number[], start: number, bound: ReadonlySet<Var>): Term[] => {
      const known = new Set(bound);
      let tried = start;
      return wanted.map((place) => {
        const goal = goals[place];
        if (goal === "!") return goal;
        const site: Site = { goal, clause, key, tried, held: ++this.marks, clauses: [] };
        const marked = this.#marked(site, new Set(known));
        for (const each of termVariables(goal)) known.add(each);
        places.set(site, place);
        tried = site.held;
        return marked;
      });
    };

    if (guard.length > 1 && (rest[0] === "fail" || rest[0] === "false")) {
      // This clause is there to refuse, so what must hold is that its guard does not.
      const goal = struct("\\+", conjunction(guard.filter((each) => each !== "!")));
      sites.push({ goal, clause, key, tried: entered, held: ++this.marks, clauses: [] });
      return conjunction([...guard, struct(MARK, entered), "fail"]);
    }
    const body = [struct(MARK, entered), ...inOrder([...guard.keys()], entered, given)];
    const start = this.marks;
    const known = given.union(new Set(termVariables(guard)));
    for (const part of this.#goesOn ? independentParts(rest, known) : [[...rest.keys()]]) {
      const marked = inOrder(
        part.map((place) => place + guard.length),
        start,
        known,
      );
      body.push(struct(";", struct("->", conjunction(marked), "true"), "true"));
    }
    sites.push(...[...places].sort((a, b) => a[1] - b[1]).map(([site]) => site));
    return conjunction([...body, "fail"]);
  }

  #marked(site: Site, known: ReadonlySet<Var>): Term {
    const { goal, held } = site;
    const predicate = isCallable(goal) ? this.#openable.get(indicator(goal)) : undefined;
    if (!predicate?.hasRules || this.marks > MOST_SITES) return conjunction([goal, struct(MARK, held)]);
    this.#pending.push({ site, known });
    const copy = struct(this.#nameOf(site), ...argumentsOf(goal as Callable));
    return struct(";", struct("*->", goal, struct(MARK, held)), copy);
  }
}
