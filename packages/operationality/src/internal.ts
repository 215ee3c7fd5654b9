// What the sibling packages share. It may change in any release.
export { SplicedProofs } from "./explanation/splices.ts";
export { AnalysedProgram, type Definition } from "./program/program.ts";
export { ruleInMode } from "./rule/read.ts";
export { BoundaryRule, loadableTogether, readBelow } from "./rule/rule.ts";
export { foldArithmetic } from "./simplification/arithmetic.ts";
export { boundOf, isWithin } from "./simplification/bounds.ts";
export { signsOf } from "./symbolic/mode.ts";
export { statedTheories } from "./theories/options.ts";
