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
import type { Theory } from "@ebl/prover";
import { answersOf, CHANGES_STATE, scratchLayer } from "@ebl/prover/internal";
import type { Explanation } from "../explanation/explanation.ts";
import type { DraftRule, Entry, Rollback } from "./draft.ts";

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
 * Runs a draft on its own example, one literal at a time, and rolls back each assumption that fails there. The draft
 * is `valid` if none did, `revised` if some did, and `failed` if a literal that assumes nothing fails.
 */
export function validateDraft(explanation: Explanation, draft: DraftRule): "valid" | "revised" | "failed" {
  const theory = scratchLayer(explanation.theory);
  const renaming = new Map<Var, Term>();
  unify(copyTerm(draft.head, renaming), copyTerm(explanation.goal), []);
  let outcome: "valid" | "revised" = "valid";
  for (const group of grouped(draft.entries)) {
    const literals = group.map(({ literal }) => copyTerm(literal, renaming));
    const goal = conjunction(literals);
    const expected = conjunction(group.map((entry, index) => expectedOf(entry, literals[index])));
    const [{ commitment, rollback: ownRollback }] = group;
    const rollback: Rollback | undefined = commitment === undefined ? ownRollback : commitment.rollback;
    const mayRun = (explanation.program.effectsOf(goal) & CHANGES_STATE) === 0;
    const answer = mayRun ? findAnswer(theory, goal, expected, commitment !== undefined) : undefined;
    if (answer === undefined && rollback !== undefined) {
      rollback();
      outcome = "revised";
    }
    const hasFailed = answer === undefined && rollback === undefined && mayRun && outcome === "valid";
    if (hasFailed || !unify(goal, answer ?? expected, [])) return outcome === "valid" ? "failed" : outcome;
  }
  return outcome;
}

/** The literal with the values that the example's proof gave to what it binds. */
function expectedOf({ kind, node }: Entry, literal: Term): Term {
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
  return answersOf(theory, goal, { cutLoops: !onlyFirst, budget: { steps: STEPS } })
    .take(onlyFirst ? 1 : Infinity)
    .find((answer) => answer !== undefined && unifiable(answer, expected));
}
