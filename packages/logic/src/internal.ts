// What the sibling packages share. It may change in any release.
export { isErrorNamed } from "./error.ts";
export {
  applied,
  type IfThenElse,
  ifThenElse,
  isConnective,
  isIfThen,
  mayCut,
  mostGeneral,
  negated,
} from "./goals.ts";
export { HEAP_FULL, hasRoom, readHeap } from "./heap.ts";
export { copyOperators } from "./operators.ts";
export { compareNumbers, toFraction } from "./order.ts";
export { clauseTerm } from "./rule.ts";
export { measureList } from "./shapes.ts";
export { compoundOf, intern, setArg, variableAt } from "./term.ts";
export { roomAfter } from "./walk.ts";
