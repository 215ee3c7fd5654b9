import { analysisOf } from "./analysis/analysis.ts";
import type { Builtins, TheoryApi } from "./builtin.ts";
import type { TheoryOptions } from "./options.ts";
import type { Properties } from "./properties.ts";

/** A theory that others of its kind can be laid over. */
export interface LayeredTheory extends TheoryApi {
  layer(origin: "case" | "theory", options?: TheoryOptions): LayeredTheory;
  define(predicates: Builtins): unknown;
}

const SILENT = { output(): void {} };
const succeed = (): boolean => true;

/**
 * A layer for a run that is to leave no trace: it prints nothing, what it changes stays in the layer, and a host
 * predicate that has a side effect succeeds without being called.
 */
export function scratchLayer<Theory extends LayeredTheory>(theory: Theory): Theory {
  const layer = theory.layer("case", SILENT) as Theory;
  for (const { name, arity, properties } of analysisOf(theory).actingHosts) {
    layer.define({ [`${name}/${arity}`]: { ...(properties as Properties), run: succeed } });
  }
  return layer;
}
