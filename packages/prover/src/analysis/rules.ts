import { deref, hasFunctor, indicator, isCallable } from "@ebl/logic";
import { keyOf, withoutModule } from "../indicator.ts";
import type { Predicate } from "../types.ts";
import type { CallGraph, ClauseCall, Component, Vertex } from "./graph.ts";
import { Modes } from "./modes.ts";

const NONE: readonly never[] = [];
/** No built-in or library predicate has more. */
const MOST_ARGUMENTS = 11;

/** What depends only on the rules, and so is shared by every case that adds nothing but facts. */
export class Rules {
  readonly graph: CallGraph;
  readonly modes: Modes;
  readonly cuttable = new Map<Component, boolean>();
  #predicates: readonly Predicate[] | undefined;
  #actingHosts: readonly Predicate[] | undefined;
  #byName: Map<string, Vertex[]> | undefined;
  readonly #provided = new Map<string, Vertex[]>();
  #callers: Map<string, ClauseCall[]> | undefined;
  #read: Set<string> | undefined;

  constructor(graph: CallGraph) {
    this.graph = graph;
    this.modes = new Modes(graph);
  }

  get predicates(): readonly Predicate[] {
    this.#predicates ??= this.graph.theory.predicates();
    return this.#predicates;
  }

  /** Every call in the theory by its callee, or by "" if that is not known. */
  get callers(): ReadonlyMap<string, readonly ClauseCall[]> {
    const { graph } = this;
    this.#callers ??= Map.groupBy(
      this.predicates.flatMap((predicate) => graph.callsOf(graph.vertex(predicate))),
      ({ callee }) => (callee ? keyOf(callee) : ""),
    );
    return this.#callers;
  }

  /** The predicates that `clause/2` and `retract/1` look at, or "" for one that is not known. */
  get read(): ReadonlySet<string> {
    this.#read ??= new Set(
      ["clause/2", "retract/1"]
        .flatMap((reader) => this.callers.get(reader) ?? NONE)
        .map(({ term }) => {
          const clause =
            hasFunctor(term, "clause", 2) || hasFunctor(term, "retract", 1) ? deref(term.arg0) : 0;
          const head = hasFunctor(clause, ":-", 2) ? deref(clause.arg0) : clause;
          return isCallable(head) && !hasFunctor(head, ":", 2) ? indicator(head) : "";
        }),
    );
    return this.#read;
  }

  get actingHosts(): readonly Predicate[] {
    this.#actingHosts ??= this.predicates.filter((each) => each.kind === "host" && each.purity === "writes");
    return this.#actingHosts;
  }

  /** The predicates of every kind that have this name, in any module. */
  readonly predicatesNamed = (name: string): readonly Vertex[] => {
    const { graph } = this;
    const isKnown = (vertex: Vertex): boolean => vertex.predicate !== undefined;
    this.#byName ??= Map.groupBy(
      this.predicates.map((each) => graph.vertex(each)),
      (each) => withoutModule(each.name),
    );
    const own = this.#byName.get(withoutModule(name)) ?? NONE;
    if (!graph.theory.provides(name)) return own;
    return this.#provided.getOrInsertComputed(name, () =>
      Array.from({ length: MOST_ARGUMENTS + 1 }, (_, arity) => graph.vertex({ name, arity }))
        .filter(isKnown)
        .concat(own),
    );
  };
}
