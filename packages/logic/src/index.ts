export { EblError } from "./error.ts";
export { match, subsumes, variant } from "./match.ts";
export {
  createOperators,
  defineOperator,
  type Operator,
  type Operators,
  type OperatorType,
} from "./operators.ts";
export { compare, identical } from "./order.ts";
export type { ReadOptions } from "./read/parser.ts";
export { parseNumber, parseTerm, readClauses, readTerm, type SourceTerm } from "./read/read.ts";
export { isSourceError, type SourceError, sourceError } from "./read/source-error.ts";
export { conjunction, conjuncts, disjunction, fromRule, operandsOf, type Rule, toRule } from "./rule.ts";
export {
  argumentsOf,
  arityOf,
  type Callable,
  hasFunctor,
  indicator,
  integer,
  isAtom,
  isAtomic,
  isCallable,
  isFloat,
  isInteger,
  isNumber,
  isRational,
  isText,
  list,
  listItems,
  type Numeric,
  nameOf,
  rational,
  struct,
  unrollList,
} from "./shapes.ts";
export { matchAll, subsumesRule } from "./subsumption.ts";
export {
  argAt,
  argsOf,
  COMPOUND,
  CONS,
  type Compound,
  compound,
  cons,
  deref,
  FLOAT,
  type Float,
  float,
  isCompound,
  isVar,
  NIL,
  RATIONAL,
  type Rational,
  STRING,
  type Term,
  type Text,
  text,
  VAR,
  type Var,
  variable,
} from "./term.ts";
export { type Trail, undo, unifiable, unify, unifyWithOccursCheck } from "./unify.ts";
export { variantKey } from "./variant-key.ts";
export {
  copyTerm,
  isCyclic,
  isGround,
  mapVariables,
  occurrences,
  resolve,
  type Substitution,
  someSubterm,
  substitute,
  termVariables,
} from "./walk.ts";
export { type ClauseOptions, withFullStop, writeClause } from "./write/clause.ts";
export { writeAtom } from "./write/constants.ts";
export { nameVariables } from "./write/names.ts";
export { type WriteOptions, writeTerm } from "./write/term.ts";
