import {
  argAt,
  argsOf,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isInteger,
  type Term,
} from "@ebl/logic";
import { isIfThen } from "@ebl/logic/internal";
import { childGoals } from "@ebl/prover";
import type { AnalysedProgram, Definition } from "../program/program.ts";
import { isIntegerValued } from "./arithmetic.ts";
import { spineOf } from "./branches.ts";
import { mayBeClosed } from "./refute.ts";

const DEEPEST_CALL = 6;

/**
 * Whether a body, whose goals may stay by name, leaves a variable an integer, whichever way it succeeds. The predicates
 * whose clauses are read are added to `opened`.
 */
export function givesInteger(
  program: AnalysedProgram,
  body: Term,
  result: Term,
  opened: Set<Definition>,
  depth = 0,
): boolean {
  const gives = (part: Term, value: Term, deeper: number): boolean =>
    givesInteger(program, part, value, opened, depth + deeper);
  const isSource = (goal: Term): boolean => {
    if (!isCompound(goal)) return false;
    if (isIfThen(goal)) return gives(goal.arg1, result, 0);
    if (hasFunctor(goal, ";", 2)) return spineOf(goal).every((branch) => gives(branch, result, 1));
    const position = argsOf(goal).map(deref).indexOf(result);
    const definition = program.definitionOf(goal);
    if (definition.isArithmetic) return goal.name === "is" && position === 0 && isIntegerValued(goal.arg1);
    if (position < 0 || !mayBeClosed(definition)) return false;
    opened.add(definition);
    return definition.clauses.every((clause) => {
      const arg = deref(argAt(clause.head as Compound, position));
      return isInteger(arg) || gives(clause.body, arg, 1);
    });
  };
  return depth <= DEEPEST_CALL && childGoals(body).some(isSource);
}
