import { analysisOf } from "./analysis/analysis.ts";
import type { Properties } from "./properties.ts";
import type { Theory } from "./theory.ts";

const SILENT = { output(): void {} };
const succeed = (): boolean => true;

/**
 * A layer for a run that is to leave no trace: it prints nothing, what it changes stays in the layer, and a host
 * predicate that has a side effect succeeds without being called.
 */
export function scratchLayer(theory: Theory): Theory {
  const layer = theory.layer("case", SILENT);
  for (const { name, arity, properties } of analysisOf(theory).actingHosts) {
    layer.define({ [`${name}/${arity}`]: { ...(properties as Properties), run: succeed } });
  }
  return layer;
}
