import type { Callable } from "@ebl/logic";
import type { Place } from "../types.ts";
import type { Layer } from "./layer.ts";
import type { Definition } from "./procedure.ts";
import { storedClause } from "./stored-clause.ts";

/**
 * Some predicates of one layer, which are emptied and filled again for each of many cases. That is several times
 * cheaper than a new layer. No search may be open on the layer meanwhile, but proofs that were found stay right.
 */
export class FactTables {
  readonly #layer: Layer;
  readonly #definitions: readonly Definition[];
  #place: Place = {};

  constructor(layer: Layer, predicates: readonly { readonly name: string; readonly arity: number }[]) {
    const { names } = layer.program;
    this.#layer = layer;
    this.#definitions = predicates.map(({ name, arity }) => layer.open(names.procedure(name, arity)));
  }

  /** Starts a case, whose facts get this place. Nothing but `add` may have changed the layer. */
  clear(place: Place): void {
    this.#place = place;
    this.#layer.noteChange();
    for (const definition of this.#definitions) definition.clear();
  }

  /** Adds a fact that has no variables to the predicate at this index. */
  add(index: number, fact: Callable): void {
    this.#definitions[index].add(storedClause(fact, "true", "case", this.#place));
  }
}
