import {
  argumentsOf,
  arityOf,
  type Compound,
  deref,
  EblError,
  isAtom,
  isCallable,
  nameOf,
  type Term,
} from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { ArgumentType, ArgumentTypes } from "./argument-types.ts";
import { ownName } from "./names.ts";

/** A predicate whose facts come from records. */
export interface CasePredicate {
  readonly name: string;
  readonly arity: number;
  /** Its place among the mapping's predicates. */
  readonly index: number;
  /** The name of each argument, if `case_fields/1` gives them. `case` is the key. */
  readonly fields: readonly string[] | undefined;
  /** The arguments that an item fills, counted from 0. The others hold the key. */
  readonly positions: readonly number[];
  readonly types: readonly ArgumentType[];
  /** The goal is seen to call it. One that is not may still be called by a goal that is built at run time. */
  readonly reached: boolean;
}

function declaredFields(theory: Theory): Map<string, string[]> {
  const declared = new Map<string, string[]>();
  const owners = theory
    .predicates()
    .filter(({ name, arity }) => ownName(name) === "case_fields" && arity === 1);
  for (const { head, body, file = "the theory", line } of owners.flatMap(({ name }) =>
    theory.clauses(name, 1),
  )) {
    const template = deref((head as Compound).arg0);
    const names = isCallable(template) ? argumentsOf(template).map(deref) : [];
    if (body !== "true" || !isCallable(template) || !names.every(isAtom)) {
      throw new EblError(
        "bad-case-fields",
        `${file}:${line}: case_fields takes a name for each argument, as in case_fields(income(case, kind, amount))`,
      );
    }
    declared.getOrInsert(`${nameOf(template)}/${arityOf(template)}`, names);
  }
  return declared;
}

/** The case predicates that a goal reaches, and then the theory's other ones. */
export function casePredicatesOf(theory: Theory, goal: Term, types: ArgumentTypes): CasePredicate[] {
  const declared = declaredFields(theory);
  const reached = theory.casePredicates(goal);
  const indicators = new Set(reached.map(({ name, arity }) => `${name}/${arity}`));
  const others = theory
    .predicates()
    .filter(({ name, arity, isCase }) => isCase && !indicators.has(`${name}/${arity}`));
  return [...reached, ...others].map(({ name, arity }, index) => {
    const fields = declared.get(`${ownName(name)}/${arity}`);
    const all = Array.from({ length: arity }, (_, position) => position);
    return {
      name,
      arity,
      index,
      fields,
      positions: all.filter((position) => (fields ? fields[position] !== "case" : position > 0)),
      types: all.map((position) => types.ofArgument(name, arity, position)),
      reached: index < reached.length,
    };
  });
}
