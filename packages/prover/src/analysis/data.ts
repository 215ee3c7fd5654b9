import { argumentsOf, arityOf, type Callable, isCallable, nameOf, someSubterm, type Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { isVolatileFunction } from "../builtins/numbers/evaluate.ts";
import type { Call, PredicateName } from "./calls.ts";
import { Effect } from "./effects.ts";
import type { CallGraph, Vertex } from "./graph.ts";

/*
 * `call(Goal)` and `X is Formula` do whatever their variable holds. That comes from the data in some clause or in
 * the question, so the names in the data bound what such a goal can do.
 */

/** Visits each atom and compound that some calls pass as data. */
export function eachDatumIn(
  graph: CallGraph,
  calls: readonly Call[],
  visit: (datum: Callable) => void,
): void {
  for (const { term, callee } of calls) {
    if (callee === undefined) {
      eachPart(term, visit);
      continue;
    }
    const { predicate, effects, goalArguments } = graph.vertex(callee);
    // `is` and the comparisons use their arguments up. Grammar constructs have none but their goals.
    if (predicate?.kind === "builtin" && effects & Effect.EVALUATES) continue;
    if (predicate?.kind === "control" && callee.name !== "call" && callee.name !== "catch") continue;
    for (const [index, argument] of argumentsOf(term as Callable).entries()) {
      if (goalArguments?.[index] === undefined) eachPart(argument, visit);
    }
  }
}

function eachPart(term: Term, visit: (datum: Callable) => void): void {
  if (typeof term === "string") visit(term);
  if (typeof term !== "object") return;
  someSubterm(term, (part) => {
    if (isCallable(part)) visit(part);
    return false;
  });
}

/** The same for the clauses of some predicates, heads included. */
export function eachDatumOf(
  theory: TheoryApi,
  graph: CallGraph,
  predicates: readonly PredicateName[],
  visit: (datum: Callable) => void,
): void {
  for (const predicate of predicates) {
    for (const { head } of theory.clauses(predicate.name, predicate.arity)) {
      for (const argument of argumentsOf(head as Callable)) eachPart(argument, visit);
    }
    eachDatumIn(graph, graph.callsOf(graph.vertex(predicate)), visit);
  }
}

/** Gives each piece of some data to a visitor. */
export type Data = (visit: (datum: Callable) => void) => void;

/** Whether the data has a term such as `random(6)`, or the name from which `=..` could make one. */
export function hasVolatileData(data: Data): boolean {
  let found = false;
  data((datum) => {
    found ||= isVolatileFunction(datum) || datum === "random";
  });
  return found;
}

/** What may happen if any part of the data is called, with or without more arguments. */
export function effectsOfData(
  data: Data,
  predicatesNamed: (name: string) => readonly Vertex[],
  graph: CallGraph,
): number {
  let bits = 0;
  data((datum) => {
    for (const vertex of predicatesNamed(nameOf(datum))) {
      if (vertex.arity >= arityOf(datum)) bits |= graph.componentOf(vertex).effects;
    }
  });
  return bits;
}
