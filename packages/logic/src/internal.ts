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
