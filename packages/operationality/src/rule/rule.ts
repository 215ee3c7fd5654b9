import { type Callable, fromRule, isCyclic, type Term, writeClause } from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import { cyclicTerm } from "../errors.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { regress } from "../regression/regress.ts";
import { SizeLimit } from "../regression/size.ts";
import { simplifyDraft } from "../simplification/simplify.ts";
import { modeOf } from "../symbolic/mode.ts";
import { withPlainVariables } from "./names.ts";
import { keptRemarks } from "./remarks.ts";

/** A learned rule. Called in its mode, it gives only answers of the theory, whatever the case. */
export interface GeneralizedRule {
  readonly head: Term;
  readonly body: readonly Term[];
  /** `Head :- Body`. */
  readonly clause: Term;
  /** Such as `fee(+, -)`: `+` is ground, `-` is unbound and `?` is anything. */
  readonly mode: string;
  /** For each literal of the body, the node that it is, or that it guards. */
  readonly origins: readonly ExplanationNode[];
  /** The mode, then why anything was kept whole. */
  readonly comments: readonly string[];
}

/** How a rule is read off a boundary. */
export interface RuleOptions {
  /**
   * Negated and aggregated goals are opened while the rule has at most this many literals. Default: three for
   * each node of the proof, and at least 32; under the default operationality, also at most 32 for one goal.
   */
  readonly size?: number | undefined;
}

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export function ruleBelow(boundary: Boundary, options: RuleOptions = {}): GeneralizedRule {
  requireOperational(boundary);
  const { operationality, explanation, literals } = boundary;
  const mode = modeOf(explanation.root.predicate, explanation.goal as Callable);
  const limit = new SizeLimit(boundary, options.size);
  const simplified = simplifyDraft(regress(boundary, mode, limit), operationality, limit);
  const rule = withPlainVariables(simplified);
  const isPure = (mode.predicate.effects & Effect.NONLOGICAL) === 0;
  const comments = [
    mode.remark,
    ...(isPure ? [] : keptRemarks(mode.predicate, operationality, literals, simplified)),
  ];
  return { ...rule, clause: fromRule(rule), mode: mode.text, origins: simplified.origins, comments };
}

/** The rule as Prolog text that loads, below its comments. Pass the theory if it defines operators. */
export function formatRule(rule: GeneralizedRule, theory?: Theory): string {
  if (isCyclic(rule.clause)) throw cyclicTerm();
  const options = theory && { operators: operatorsOf(theory) };
  const comments = rule.comments.map((comment) => `% ${comment.replace(/\s/g, " ")}\n`);
  return `${comments.join("")}${writeClause(rule.clause, options)}\n`;
}
