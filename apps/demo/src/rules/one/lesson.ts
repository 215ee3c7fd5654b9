import { formatRule, type LearnedRule, type LearnOptions, learn, type Trace } from "@ebl/imex";
import { type Term, variantKey } from "@ebl/logic";
import { isLocal, type Literal, type Operationality, operationalityOf } from "@ebl/operationality";
import type { Theory } from "@ebl/prover";
import { analysisOf } from "@ebl/prover/internal";
import { ruleSentence } from "@ebl/prover/why";
import { budget } from "../faults.ts";
import type { Problem } from "../saved.ts";

export interface ShownRule {
  text: string;
  sentence?: string[] | undefined;
}

export interface Lesson {
  rules: ShownRule[];
  trace: Trace;
}

/** Whether the rules themselves let a predicate stand in a learned rule. */
export type Verdicts = Map<string, "yes" | "no" | "sometimes">;

/** The theory's own operationality with the user's overrides. It notes the theory's verdicts. */
function overridden(
  own: Operationality,
  overrides: Map<string, boolean>,
  verdicts: Verdicts,
): Operationality {
  const isFree = ({ predicate }: Literal): boolean => !overrides.has(predicate.indicator);
  return {
    local: isLocal(own),
    forReading: own.forReading,
    operational(literal) {
      const { indicator } = literal.predicate;
      const verdict = own.operational(literal);
      const isConditional =
        typeof verdict === "object"
          ? Boolean(verdict.requires?.length)
          : !verdict && own.together && own.candidate?.(literal) !== false;
      const found = isConditional ? "sometimes" : verdict ? "yes" : "no";
      verdicts.set(indicator, verdicts.getOrInsert(indicator, found) === found ? found : "sometimes");
      return overrides.get(indicator) ?? verdict;
    },
    candidate: (literal) => own.candidate?.(literal) ?? true,
    together: (literals, others) => others.every(isFree) && (own.together?.(literals, others) ?? false),
  };
}

export function lessonOf(
  theory: Theory,
  goal: Term,
  problem: Problem,
  verdicts: Verdicts,
): Lesson | undefined {
  // Meta-rules would otherwise stand beside the overrides, and no predicate could be switched off. Those that the
  // goal calls are part of its proof, and stay.
  const called = analysisOf(theory).reachable(goal);
  const bare = theory.layer();
  for (const name of ["operational", "operational_together"])
    if (!called.some((each) => each.name === name)) bare.wipe(name, 1);
  const operationality = overridden(operationalityOf(theory), new Map(problem.overrides), verdicts);
  const options: LearnOptions = { operationality, budget, trace: true };
  const learned = learn(bare, goal, options);
  if (learned === undefined) return undefined;

  // A trace follows the cheapest boundary, so the chosen one is made the cheapest.
  const chosen: LearnedRule | undefined = learned.rules[problem.boundary];
  const free = new Set(chosen?.origins.map((node) => variantKey(node.goal)));
  const cost = (literal: Literal): number => (free.has(variantKey(literal.goal)) ? 0 : 1);
  const followed = chosen && problem.boundary > 0 ? learn(bare, goal, { ...options, cost }) : undefined;
  return {
    rules: learned.rules.map((rule) => ({
      text: formatRule(rule, theory).trimEnd(),
      sentence: ruleSentence(theory, rule.head, rule.body),
    })),
    trace: (followed ?? learned).traces[0],
  };
}
