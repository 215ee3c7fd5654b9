import type { Callable, Rule } from "@ebl/logic";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { Explanation, ExplanationNode } from "../explanation/explanation.ts";
import type { DraftRule } from "../regression/draft.ts";
import { regress } from "../regression/regress.ts";
import { SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import type { SimplifiedRule } from "../simplification/place.ts";
import type { Findings } from "../simplification/simplifier.ts";
import { simplifyDraft } from "../simplification/simplify.ts";
import { type Mode, signsOf } from "../symbolic/mode.ts";
import { withPlainVariables } from "./names.ts";

/** How a rule is read off a boundary. */
export interface RuleOptions {
  /**
   * Negated and aggregated goals are opened while the rule has at most this many literals. Default: three for each
   * node of the proof, and at least 32; under the default operationality, only short goals are opened.
   */
  readonly size?: number | undefined;
  /**
   * What the names of a long rule's helpers end in, as in `eligible_pensioner`. Rules that are loaded together need
   * different ones. Default: a digest of the rule.
   */
  readonly name?: string | undefined;
}

/** A rule that is right for any call that its mode's assumptions allow. */
export interface Reading extends SimplifiedRule {
  readonly draft: DraftRule;
  readonly findings: Findings;
  /** It begins with tests that the assumptions hold. */
  readonly testsInputs?: boolean;
}

/** Regresses and simplifies. The `whole` steps stay by name, though they are above the boundary. */
export function readOff(
  boundary: Boundary,
  mode: Mode,
  limit: SizeLimit,
  concise: boolean,
  whole: readonly ExplanationNode[] = [],
): Reading {
  const draft = regress(boundary, mode, limit, whole);
  const findings: Findings = { refusals: new Map(), closed: draft.closed, reused: new Set() };
  for (const { predicate } of whole)
    findings.refusals.set(predicate, "it is worked out in the same way in every case");
  const { head, literals } = simplifyDraft(draft, boundary.operationality, limit, findings, concise);
  return { head, literals, draft, findings };
}

export const modeOf = ({ root, goal }: Explanation, assumes: Mode["assumes"]): Mode => ({
  predicate: root.predicate,
  signs: signsOf(goal as Callable),
  assumes,
});

/**
 * The rule below a boundary, for reasoning about: it is right only in its own mode. It has each guard and each step of
 * arithmetic that the proof has, unless it is to be as `concise` as a rule that is written out.
 */
export function ruleInMode(boundary: Boundary, { size }: RuleOptions = {}, concise = false): Rule {
  requireOperational(boundary);
  const reading = readOff(
    boundary,
    modeOf(boundary.explanation, "all"),
    new SizeLimit(boundary, size),
    concise,
  );
  const { head, literals } = withPlainVariables(reading);
  const kept = concise ? withWholeFormulas(boundary.explanation.root.predicate, head, literals) : literals;
  return { head, body: kept.map(({ goal }) => goal) };
}
