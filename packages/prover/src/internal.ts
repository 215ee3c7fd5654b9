// What the sibling packages and the apps share. It may change in any release.
export { type Analysis, analysisOf } from "./analysis/analysis.ts";
export { type Call, goalOfCall, keyOf, type PredicateName } from "./analysis/calls.ts";
export type { ArgumentMode } from "./analysis/declarations.ts";
export { ALL_EFFECTS, CHANGES_STATE, Effect, READS_WORLD, SIDE_EFFECTS } from "./analysis/effects.ts";
export type { ClauseCall, Component } from "./analysis/graph.ts";
export { type Behaviour, givesNumber } from "./analysis/modes.ts";
export { hasVolatileFunction, volatileCount } from "./builtins/numbers/evaluate.ts";
export type { FactTables } from "./database/fact-tables.ts";
export { qualifiedCallee } from "./link/linker.ts";
export { loadOrderOf } from "./load/record.ts";
export { goalOf } from "./query.ts";
export { ensureRoom } from "./runtime/heap.ts";
export { scratchLayer } from "./scratch-layer.ts";
export { eachChoice } from "./search.ts";
export { toTerm, toValue } from "./values.ts";
export { goalLines } from "./why/rule-sentence.ts";
export { wordsOf } from "./why/text.ts";
export { Wording } from "./why/wording.ts";
