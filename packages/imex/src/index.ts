export { formatRule, formatRules, isNotOperational } from "@ebl/operationality";
export { formatJustifications } from "./justification.ts";
export { type Learned, type LearnOptions, learn } from "./learn.ts";
export type { LearnedRule } from "./learned-rule.ts";
export { type Example, learnRuleSet, type RuleSet } from "./rule-set.ts";
export { isAtLeastAsGeneral } from "./search/generality.ts";
export type { Stage } from "./steps/stages.ts";
export type { Attempt, Outcome, ShownClause, Snapshot, SnapshotNode, Trace } from "./steps/trace.ts";
