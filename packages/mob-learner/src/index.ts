export { type AlignedEntry, type Alignment, type AlignOptions, alignLexicon } from "./builder/alignment.ts";
export { type Audit, type AuditOptions, auditLexicon, type Suspect } from "./builder/audit.ts";
export {
  type ExtendOptions,
  type Extension,
  extendLexicon,
  type MissingWord,
  missingWords,
} from "./builder/extend.ts";
export type { PhoneCount } from "./builder/inventory.ts";
export { MobError } from "./errors.ts";
export type { PhoneError } from "./eval/align.ts";
export {
  type Evaluation,
  evaluate,
  evaluateAnswers,
  type Scores,
  scorePhones,
  type TestWord,
  testWords,
} from "./eval/evaluate.ts";
export type { Rate } from "./eval/intervals.ts";
export {
  type ExperimentOptions,
  type ExperimentProgress,
  type MethodResult,
  runExperiment,
} from "./experiment/experiment.ts";
export type { Point } from "./experiment/protocol.ts";
export { PUBLISHED_RESULTS, type PublishedResult } from "./experiment/published.ts";
export { drawSample, type Sample } from "./experiment/sample.ts";
export { loadHomographs } from "./homographs/apply.ts";
export { readLabelled } from "./homographs/labels.ts";
export { scoreHomographs } from "./homographs/score.ts";
export { trainHomographs } from "./homographs/train.ts";
export type {
  HomographExplanation,
  HomographOptions,
  HomographReading,
  HomographRule,
  Homographs,
  LabelledSentence,
  RankedReading,
} from "./homographs/types.ts";
export { loadModel, loadRules } from "./load.ts";
export { type ListedRule, type ListOptions, listRules, type RuleList } from "./rule-list/list.ts";
export { train } from "./train.ts";
export type {
  Answer,
  Derivation,
  Entry,
  Explanation,
  MethodName,
  Model,
  Origin,
  Progress,
  PronounceOptions,
  Reading,
  RuleUse,
  Skipped,
  Step,
  Trained,
  TrainOptions,
} from "./types.ts";
