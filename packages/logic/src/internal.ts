// What the sibling packages share. It may change in any release.
export { isErrorNamed } from "./error.ts";
export {
  applied,
  type IfThenElse,
  ifThenElse,
  isConnective,
  isIfThen,
  mostGeneral,
  negated,
} from "./goals.ts";
export { copyOperators } from "./operators.ts";
export { compareNumbers, toFraction } from "./order.ts";
export { measureList } from "./shapes.ts";
export { compoundOf, intern, setArg, variableAt } from "./term.ts";
export { roomAfter } from "./walk.ts";
