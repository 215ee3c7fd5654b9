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
import type { Definition, Program } from "../program/program.ts";
import { isIntegerValued } from "./arithmetic.ts";
import { spineOf } from "./branches.ts";
import { mayBeClosed } from "./refute.ts";

const DEEPEST_CALL = 6;

/** Finds out whether a goal that stays by name leaves a variable an integer, whichever way it succeeds. */
export class IntegerResults {
  /** The predicates whose clauses have been read. */
  readonly opened = new Set<Definition>();
  private readonly program: Program;

  constructor(program: Program) {
    this.program = program;
  }

  gives(body: Term, result: Term, depth = 0): boolean {
    return depth <= DEEPEST_CALL && childGoals(body).some((goal) => this.givenBy(goal, result, depth));
  }

  private givenBy(goal: Term, result: Term, depth: number): boolean {
    if (!isCompound(goal)) return false;
    if (isIfThen(goal)) return this.gives(goal.arg1, result, depth);
    if (hasFunctor(goal, ";", 2))
      return spineOf(goal).every((branch) => this.gives(branch, result, depth + 1));
    const position = argsOf(goal).map(deref).indexOf(result);
    const definition = this.program.definitionOf(goal);
    if (definition.isArithmetic) return goal.name === "is" && position === 0 && isIntegerValued(goal.arg1);
    if (position < 0 || !mayBeClosed(definition)) return false;
    this.opened.add(definition);
    return definition.clauses.every(({ head, body }) => {
      const arg = deref(argAt(head as Compound, position));
      return isInteger(arg) || this.gives(body, arg, depth + 1);
    });
  }
}
