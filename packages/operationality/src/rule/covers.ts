import {
  type Compound,
  conjunction,
  copyTerm,
  deref,
  type Rule,
  struct,
  subsumes,
  type Term,
  unify,
  type Var,
  variable,
} from "@ebl/logic";
import type { Budget, Theory } from "@ebl/prover";
import { scratchLayer } from "@ebl/prover/internal";

/** Whether the rule gives this answer to the goal, on the case that the theory holds. It leaves no trace there. */
export function covers(theory: Theory, rule: Rule, goal: Term, answer: Term, budget?: Budget): boolean {
  const renaming = new Map<Var, Term>();
  const head = copyTerm(rule.head, renaming);
  const body = copyTerm(conjunction(rule.body), renaming);
  if (!unify(head, copyTerm(goal), [])) return false;
  const query = conjunction([struct("=", variable(), head), body]);
  for (const solution of scratchLayer(theory).solve(query, { cutLoops: true, budget })) {
    const equation = deref((solution.goal as Compound).arg0) as Compound;
    if (subsumes(equation.arg1, answer)) return true;
  }
  return false;
}
