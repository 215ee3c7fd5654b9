export { formatRule, isNotOperational } from "@ebl/operationality";
export { isAtLeastAsGeneral } from "./generality.ts";
export { formatJustifications } from "./justification.ts";
export { type Learned, type LearnOptions, learn } from "./learn.ts";
export type { LearnedRule } from "./learned-rule.ts";
export { type Example, learnRuleSet, type RuleSet } from "./rule-set.ts";
export type { Stage } from "./stages.ts";
export type { Attempt, Outcome, ShownClause, Snapshot, SnapshotNode, Trace } from "./trace.ts";
