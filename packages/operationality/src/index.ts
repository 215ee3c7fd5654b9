export type { Boundary, BoundaryOptions, Side } from "./boundary/boundary.ts";
export { checkLocality } from "./boundary/check-locality.ts";
export { describeFaults } from "./boundary/faults.ts";
export { type Boundaries, boundaries, findBoundary, updateBoundary } from "./boundary/find.ts";
export {
  type Condition,
  isLocal,
  type Literal,
  type Operationality,
  type Verdict,
} from "./boundary/operationality.ts";
export { isNoSoundRule, isNotOperational } from "./errors.ts";
export { checkProof } from "./explanation/check-proof.ts";
export { type Explanation, type ExplanationNode, explain, type Role } from "./explanation/explanation.ts";
export { generalizedGoals } from "./explanation/generalized-goals.ts";
export { proofOf } from "./explanation/splices.ts";
export { firstSolution, type GeneralizeOptions, generalize, ruleFrom } from "./generalize.ts";
export type { Definition, PredicateInfo } from "./program/program.ts";
export { covers } from "./rule/covers.ts";
export { type FormatOptions, formatRule, formatRules } from "./rule/format.ts";
export type { RulePart } from "./rule/helpers.ts";
export type { RuleOptions } from "./rule/read.ts";
export { type GeneralizedRule, ruleBelow } from "./rule/rule.ts";
export { allOf, anyOf } from "./theories/combine.ts";
export { metaRules } from "./theories/meta-rules.ts";
export { type OperationalityOptions, operationalityOf } from "./theories/options.ts";
export { byBoundArguments, byDefault, byOpening, byPredicate, withinBudget } from "./theories/ready.ts";
