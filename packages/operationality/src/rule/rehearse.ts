import {
  argsOf,
  type Compound,
  conjunction,
  copyTerm,
  resolve,
  subsumes,
  type Term,
  unifiable,
  unify,
  type Var,
} from "@ebl/logic";
import { isBudgetError, isPrologError, type Theory } from "@ebl/prover";
import { Reach } from "../definition.ts";
import type { Node, Structure } from "../explanation.ts";
import type { DraftRule, Entry, Retreat } from "./draft.ts";

const STEPS = 5_000_000;

/** Entries that share a commitment go together, and the others go alone. */
export function* grouped(entries: readonly Entry[]): Generator<readonly Entry[]> {
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    const { commitment } = entries[start];
    while (commitment !== undefined && entries[end]?.commitment === commitment) end++;
    yield entries.slice(start, end);
  }
}

/**
 * Runs a draft on its own example, one literal at a time, and takes back each hopeful choice that fails there.
 * Says whether all of them held, whether some were taken back, or whether the fault lies elsewhere.
 */
export function rehearse(structure: Structure, draft: DraftRule): "held" | "retreated" | "lost" {
  const theory = scratchLayer(structure.theory);
  const renaming = new Map<Var, Term>();
  unify(copyTerm(draft.head, renaming), copyTerm(structure.goal), []);
  let outcome: "held" | "retreated" = "held";
  for (const group of grouped(draft.entries)) {
    const literals = group.map(({ literal }) => copyTerm(literal, renaming));
    const goal = conjunction(literals);
    const expected = conjunction(group.map((entry, index) => expectedOf(entry, literals[index])));
    const [{ commitment, retreat: ownRetreat }] = group;
    const retreat: Retreat | undefined = commitment === undefined ? ownRetreat : commitment.retreat;
    const mayRun = (structure.program.reachOf(goal) & Reach.STATE) === 0;
    const answer = mayRun ? findAnswer(theory, goal, expected, commitment !== undefined) : undefined;
    if (answer === undefined && retreat !== undefined) {
      retreat();
      outcome = "retreated";
    }
    const isLost = answer === undefined && retreat === undefined && mayRun && outcome === "held";
    if (isLost || !unify(goal, answer ?? expected, [])) return outcome === "held" ? "lost" : outcome;
  }
  return outcome;
}

/** The theory, for a run that is to leave no trace. */
export const scratchLayer = (theory: Theory): Theory => theory.layer("case", { output: () => {} });

/** The literal with the values that the example's proof gave to what it binds. */
function expectedOf({ kind, node: origin }: Entry, literal: Term): Term {
  const node = origin as Node;
  const isOwnGoal = (kind === "standing" || kind === "whole") && subsumes(literal, node.goal);
  const { binds } = node.predicate.behaviour;
  if (isOwnGoal && binds === "any") return copyTerm(node.goal);
  if (kind === "standing" && binds === "last") {
    const result = argsOf(node.goal as Compound).at(-1) as Term;
    return { ...(resolve(literal) as Compound), arg2: copyTerm(result) };
  }
  return literal;
}

/** The answer that leads to the example's; with `onlyFirst`, if that is the first. */
function findAnswer(theory: Theory, goal: Term, expected: Term, onlyFirst: boolean): Term | undefined {
  try {
    for (const answer of theory.solve(goal, { cutLoops: !onlyFirst, budget: { steps: STEPS } })) {
      if (unifiable(answer.goal, expected)) return answer.goal;
      if (onlyFirst) break;
    }
  } catch (error) {
    if (!isPrologError(error) && !isBudgetError(error)) throw error;
  }
  return undefined;
}
