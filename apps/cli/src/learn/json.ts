import { formatRule, type Learned, type LearnedRule } from "@ebl/imex";
import { nameVariables, type Term, writeClause, writeTerm } from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";

export const FORMAT = { format: "ebl-learn", version: 1 };

export function ruleData(rule: LearnedRule, theory: Theory): object {
  const operators = operatorsOf(theory);
  const variableName = nameVariables([rule.clause], { singletons: true });
  const write = (term: Term): string =>
    writeTerm(term, { operators, variableName, spaced: true, priority: 999 });
  return {
    clause: writeClause(rule.clause, { operators }),
    head: write(rule.head),
    body: rule.body.map(write),
    text: formatRule(rule, theory),
    mode: rule.mode,
    comments: rule.comments,
    justification: writeClause(rule.justification, { operators }),
  };
}

/** How the learning went, without its rules. */
export function runData(learned: Learned | undefined, theory: Theory): object {
  if (learned === undefined) return {};
  const { proofs, attempts, expansions, exhausted, traces } = learned;
  const answer = writeTerm(learned.answer, { operators: operatorsOf(theory), spaced: true });
  return { answer, proofs, attempts, expansions, exhausted, traces: traces.length > 0 ? traces : undefined };
}
