import type { Rule, Term } from "@ebl/logic";
import { type Boundary, type ExplanationNode, explain, generalizedGoals } from "@ebl/operationality";
import type { Effort } from "../search/effort.ts";
import { implies } from "../search/generality.ts";
import type { Knowledge } from "../search/knowledge.ts";
import type { Expansion } from "./expand.ts";

/** A part of an explanation, generalized without regard to the rest. */
interface Fragment extends Rule {
  /** Its leaves and the goals between them and its root, in preorder. */
  readonly below: readonly Term[];
  readonly steps: number;
}

function fragmentAt(root: ExplanationNode, isLeaf: (node: ExplanationNode) => boolean): Fragment {
  const goals = generalizedGoals(root, isLeaf);
  const body: Term[] = [];
  const below: Term[] = [];
  for (const [node, goal] of goals) {
    if (node === root || node.role === "control") continue;
    below.push(goal);
    if (node.role === "leaf" || isLeaf(node)) body.push(goal);
  }
  return { head: goals.get(root) as Term, body, below, steps: below.length - body.length + 1 };
}

const asAssumed = ({ head, below }: Fragment): Rule => ({ head, body: below });

/** A step's generalized conclusion, and every generalized node from there down to the boundary. */
export function generalizedBelow(step: ExplanationNode, boundary: Boundary): Rule {
  return asAssumed(fragmentAt(step, (node) => boundary.side(node) === "on"));
}

/** The part of the old derivation that an expansion replaces: from the step down to the lemmas that it uses. */
function replacedBy({ lemmas }: Expansion, step: ExplanationNode, boundary: Boundary): Fragment {
  const used = new Set(lemmas.values());
  const aboveUsed = new Set([step]);
  for (const lemma of used) {
    for (let at = lemma.parent; at !== undefined && !aboveUsed.has(at); at = at.parent) aboveUsed.add(at);
  }
  return fragmentAt(step, (node) => !aboveUsed.has(node) && (used.has(node) || boundary.side(node) === "on"));
}

/**
 * Whether an expansion is worth splicing in, judged in its own region alone. A comparison of whole rules is not
 * enough: a constant that another compiled rule forces can hide a loss here, until that rule is expanded too.
 */
export function isLocalGain(
  expansion: Expansion,
  step: ExplanationNode,
  boundary: Boundary,
  knowledge: Knowledge,
  effort: Effort,
): boolean {
  const { proof, lemmas, justified, hasControl } = expansion;
  // The step was a detour to a conclusion that is proved below it.
  if (justified || lemmas.has(proof)) return true;
  const before = replacedBy(expansion, step, boundary);
  const { root } = explain(knowledge.theory, proof, step.goal);
  const after = fragmentAt(root, (node) => lemmas.has(node.proof));
  effort.spend(before.body.length + before.steps);
  const isLonger = after.steps > before.steps;
  if (!implies(knowledge, asAssumed(before), after, effort)) return hasControl && isLonger;
  // A derivation that is no longer and no more general compiles the step instead of expanding it.
  return isLonger || !implies(knowledge, after, before, effort);
}
