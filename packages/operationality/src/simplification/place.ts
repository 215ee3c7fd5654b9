import type { Callable, Term } from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { AnalysedProgram } from "../program/program.ts";
import type { Store } from "../symbolic/store.ts";

/** A literal of a rule, with the node that it is or that it guards. */
export interface BodyLiteral {
  readonly goal: Term;
  readonly origin: ExplanationNode;
}

export interface SimplifiedRule {
  readonly head: Callable;
  readonly literals: readonly BodyLiteral[];
}

/** Where in a rule a goal stands. */
export interface Place {
  /** Repeats among its answers matter, as under an aggregate. */
  readonly counted: boolean;
  /** The room for opening it was set aside with that of an enclosing goal. */
  readonly hasRoomReserved: boolean;
  /** 0 in the rule's own conjunction. */
  readonly depth: number;
}

export function inside(
  place: Place,
  counted = place.counted,
  hasRoomReserved = place.hasRoomReserved,
): Place {
  return { counted, hasRoomReserved, depth: place.depth + 1 };
}

/** What the simplification of one construct needs of the simplifier. Each method is described there. */
export interface Rewriter {
  readonly program: AnalysedProgram;
  readonly store: Store;
  add(goal: Term, out: Term[], place: Place): boolean;
  body(goal: Term, place: Place): Term[] | undefined;
}
