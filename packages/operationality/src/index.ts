export { type Boundary, type BoundaryOptions, describeFaults, type Side } from "./boundary.ts";
export { checkLocality } from "./check-locality.ts";
export { checkProof } from "./check-proof.ts";
export { isNoSoundRule, isNotOperational } from "./errors.ts";
export { type Explanation, type ExplanationNode, explain, proofOf, type Role } from "./explanation.ts";
export { type Boundaries, boundaries, findBoundary, updateBoundary } from "./find-boundary.ts";
export {
  firstSolution,
  type GeneralizeOptions,
  generalize,
  type OperationalityOptions,
  operationalityOf,
} from "./generalize.ts";
export { generalizedGoals } from "./generalized-goals.ts";
export {
  type Condition,
  isLocal,
  type Literal,
  type Operationality,
  type PredicateInfo,
  type Verdict,
} from "./operationality.ts";
export { folded, isClosed } from "./reasoning.ts";
export { type Bound, boundOf, isWithin } from "./rule/bounds.ts";
export { signsOf } from "./rule/mode.ts";
export { covers, formatRule, type Rule, type RuleOptions, ruleBelow, ruleFrom } from "./rule/rule.ts";
export { allOf, anyOf } from "./theories/combine.ts";
export { metaRules } from "./theories/meta-rules.ts";
export { byBoundArguments, byDefault, byPredicate, withinBudget } from "./theories/ready.ts";
