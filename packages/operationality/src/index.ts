export { type Boundary, type BoundaryOptions, describeFaults, type Side } from "./boundary.ts";
export { checkLocality } from "./check-locality.ts";
export { checkProof } from "./check-proof.ts";
export { type Explanation, type ExplanationNode, explain, proofOf, type Role } from "./explanation.ts";
export { type Boundaries, boundaries, findBoundary, updateBoundary } from "./find-boundary.ts";
export {
  type GeneralizeOptions,
  generalize,
  type OperationalityOptions,
  operationalityOf,
} from "./generalize.ts";
export { generalizedGoals } from "./generalized-goals.ts";
export type { Condition, Literal, Operationality, PredicateInfo, Verdict } from "./operationality.ts";
export { covers, formatRule, type Rule, type RuleOptions, ruleBelow } from "./rule/rule.ts";
export { allOf, anyOf } from "./theories/combine.ts";
export { metaRules } from "./theories/meta-rules.ts";
export { byBoundArguments, byDefault, byPredicate, withinBudget } from "./theories/ready.ts";
