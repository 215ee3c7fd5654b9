import {
  argumentsOf,
  arityOf,
  type Callable,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isVar,
  nameOf,
  operandsOf,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import type { Clause } from "../types.ts";
import { readMode } from "./declarations.ts";
import type { CallGraph, Vertex } from "./graph.ts";

/** What is known of a call, given which of its arguments are ground. Each claim holds for every case. */
export interface Behaviour {
  /** It has one answer at most. */
  readonly deterministic: boolean;
  /** For each argument, whether it is ground once the call has succeeded. */
  readonly grounds: readonly boolean[];
  /** For each argument, whether the call may bind a variable in it. */
  readonly binds: readonly boolean[];
}

/** Inference gives up, and claims nothing, past these. */
const MOST_CLAUSES = 1000;
const DEEPEST_CALL = 24;

/** Reads modes off declarations, and infers them for rules by following ground arguments through each body. */
export class Modes {
  readonly #graph: CallGraph;
  readonly #known = new Map<Vertex, Map<string, Behaviour>>();

  constructor(graph: CallGraph) {
    this.#graph = graph;
  }

  of(vertex: Vertex, ground: readonly boolean[], depth = 0): Behaviour {
    const unknown = { deterministic: false, grounds: ground, binds: ground.map((isGround) => !isGround) };
    const { predicate, properties } = vertex;
    // Nothing is assumed from what a table of facts now holds, since it may well change.
    const isFixed = predicate?.hasRules && !predicate.isCase && !predicate.tabled;
    if (properties === undefined && (!isFixed || depth > DEEPEST_CALL)) return unknown;
    const modes = this.#known.getOrInsertComputed(vertex, () => new Map());
    const key = ground.map(Number).join("");
    let behaviour = modes.get(key);
    if (behaviour === undefined) {
      // A recursive call finds this, and assumes nothing.
      modes.set(key, unknown);
      behaviour = properties ? declared(vertex, unknown) : this.#inferred(vertex, unknown, depth + 1);
      modes.set(key, behaviour);
    }
    return behaviour;
  }

  #inferred({ name, arity }: Vertex, unknown: Behaviour, depth: number): Behaviour {
    const clauses = this.#graph.theory.clauses(name, arity);
    if (clauses.length > MOST_CLAUSES) return unknown;
    const ground = unknown.grounds;
    const grounds = ground.map(() => true);
    let deterministic = true;
    for (const [index, clause] of clauses.entries()) {
      const args = argumentsOf(clause.head as Callable);
      const known = new Set(termVariables(args.filter((_, position) => ground[position])));
      const isSingle = this.follow(clause.body, known, depth);
      deterministic &&=
        isSingle &&
        (operandsOf(clause.body, ",").includes("!") ||
          clauses.slice(index + 1).every((later) => exclusive(clause, later, ground)));
      for (const [position, arg] of args.entries()) grounds[position] &&= isKnown(arg, known);
    }
    return { ...unknown, deterministic, grounds };
  }

  /** Adds the variables that a body leaves ground to `known`, and says whether it has one answer at most. */
  follow(body: Term, known: Set<Var>, depth: number): boolean {
    if (depth > DEEPEST_CALL) return false;
    let isSingle = true;
    for (const goal of operandsOf(body, ",")) {
      if (goal === "!") isSingle = true;
      else isSingle = this.#followGoal(goal, known, depth) && isSingle;
    }
    return isSingle;
  }

  #followGoal(goal: Term, known: Set<Var>, depth: number): boolean {
    if (!isCallable(goal)) return false;
    const conditional = ifThenElse(goal);
    if (conditional !== undefined || hasFunctor(goal, ";", 2)) {
      const [left, right] = conditional
        ? [conditional.consequent, conditional.alternative]
        : argumentsOf(goal);
      const [first, second] = [new Set(known), new Set(known)];
      if (conditional) this.follow(conditional.condition, first, depth + 1);
      const isLeftSingle = this.follow(left, first, depth + 1);
      const isRightSingle = right === undefined || this.follow(right, second, depth + 1);
      for (const each of right === undefined ? first : first.intersection(second)) known.add(each);
      return conditional?.arrow === "->" && isLeftSingle && isRightSingle;
    }
    const args = argumentsOf(goal);
    const vertex = this.#graph.vertex({ name: nameOf(goal), arity: arityOf(goal) });
    const { deterministic, grounds } = this.of(
      vertex,
      args.map((arg) => isKnown(arg, known)),
      depth,
    );
    const isNumeric = vertex.properties !== undefined && givesNumber(goal);
    for (const each of termVariables(args.filter((_, at) => grounds[at] || (isNumeric && at === 2))))
      known.add(each);
    return deterministic;
  }
}

const isKnown = (term: Term, known: ReadonlySet<Var>): boolean =>
  termVariables(term).every((each) => known.has(each));

/** Whether an aggregate is a count or a sum. */
export function givesNumber(aggregate: Term): boolean {
  const spec = hasFunctor(aggregate, "aggregate_all", 3) ? deref(aggregate.arg0) : "bag";
  return spec === "count" || hasFunctor(spec, "sum", 1);
}

/** Whether no call with these arguments ground can match both heads. */
function exclusive(first: Clause, second: Clause, ground: readonly boolean[]): boolean {
  const others = argumentsOf(second.head as Callable);
  return argumentsOf(first.head as Callable).some((arg, position) => {
    const other = others[position];
    if (!ground[position] || isVar(arg) || isVar(other)) return false;
    if (isCompound(arg)) return !hasFunctor(other, arg.name, arg.arity);
    return arg !== other && (typeof arg !== "object" || typeof other !== "object");
  });
}

/** Every mode that applies to a call holds of it. */
function declared({ properties, arity }: Vertex, unknown: Behaviour): Behaviour {
  const modes = (properties?.modes ?? [])
    .map((mode) => readMode(mode, arity))
    .filter(({ marks }) => unknown.grounds.every((isGround, at) => isGround || marks[at] !== "+"));
  const has = (mark: string, position: number): boolean =>
    modes.some(({ marks }) => marks[position] === mark);
  return {
    deterministic: modes.some(({ deterministic }) => deterministic),
    grounds: unknown.grounds.map((isGround, position) => isGround || has("-", position)),
    binds: unknown.binds.map((mayBind, position) => mayBind && !has("@", position)),
  };
}
