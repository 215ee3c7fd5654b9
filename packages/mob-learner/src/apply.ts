export { MobError } from "./errors.ts";
export { loadHomographs } from "./homographs/apply.ts";
export type {
  HomographExplanation,
  HomographReading,
  HomographRule,
  Homographs,
  RankedReading,
} from "./homographs/types.ts";
export { loadModel, loadRules } from "./load.ts";
export { type Segment, segments } from "./segments.ts";
export type {
  Answer,
  Derivation,
  Entry,
  Explanation,
  Model,
  Origin,
  PronounceOptions,
  Reading,
  RuleUse,
  Step,
} from "./types.ts";
