import {
  type Compound,
  deref,
  isVar,
  nameVariables,
  type Term,
  type Trail,
  unify,
  type Var,
  variable,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { childGoals } from "@ebl/prover";
import { branchOf, calledBy, hasUnknownGoal, isBranch } from "../program/control.ts";
import { rewrite } from "../terms.ts";
import type { ExplanationNode } from "./explanation.ts";

/**
 * The generalized explanation structure of the textbooks: the goal of `root` and of each node down to the
 * leaves, constrained only by the clauses that were used. The goals share variables, each with a name of its
 * own. They carry no guards, so only `ruleBelow` gives a rule that is safe to run.
 */
export function generalizedGoals(
  root: ExplanationNode,
  isLeaf: (node: ExplanationNode) => boolean = () => false,
): Map<ExplanationNode, Term> {
  const variables: Var[] = [];
  const trail: Trail = [];
  const fresh = (name?: string): Var => {
    const made = variable(name);
    variables.push(made);
    return made;
  };
  const skeleton = ({ explanation, goal }: ExplanationNode): Term =>
    mostGeneral(explanation.program.definitionOf(goal), fresh);
  const subgoals = (node: ExplanationNode, goal: Term): readonly Term[] => {
    if (node.prepared !== undefined) {
      const frame: Term[] = [];
      const inFrame = (slot: Var): Term => {
        frame[slot.age] ??= fresh(slot.name);
        return frame[slot.age];
      };
      unify(rewrite(node.prepared.head, inFrame), goal, trail);
      return node.prepared.goals.map((subgoal) => rewrite(subgoal, inFrame));
    }
    if (isBranch(node.proof.kind)) return branchOf(node.proof.kind, goal as Compound).goals;
    return hasUnknownGoal(calledBy(goal)) ? [] : childGoals(calledBy(goal));
  };

  const goals = new Map<ExplanationNode, Term>();
  const pending: [ExplanationNode, Term | undefined][] = [[root, undefined]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node, given] = next;
    const goal = given === undefined || isVar(deref(given)) ? skeleton(node) : deref(given);
    goals.set(node, goal);
    if (node.role === "leaf" || (node !== root && node.role === "step" && isLeaf(node))) continue;
    const parts = subgoals(node, goal);
    for (let index = node.children.length - 1; index >= 0; index--) {
      pending.push([node.children[index], parts[index]]);
    }
  }
  giveNames(variables);
  return goals;
}

/** Binds each free variable to one with a distinct name, taken from the outermost clause that names it. */
function giveNames(variables: readonly Var[]): void {
  const named: Var[] = [];
  const done = new Set<Term>();
  const isNamed = ({ name }: Var): boolean => name !== undefined && name !== "_";
  for (const source of [...variables.filter(isNamed), ...variables]) {
    const value = deref(source);
    if (!isVar(value) || done.has(value)) continue;
    const renamed = variable(source.name);
    value.ref = renamed;
    done.add(renamed);
    named.push(renamed);
  }
  const nameOf = nameVariables(named);
  for (const free of named) free.ref = variable(nameOf(free));
}
