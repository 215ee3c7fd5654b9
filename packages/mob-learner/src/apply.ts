export { loadModel } from "./load.ts";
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
