import type { Rule } from "@ebl/logic";
import type { Boundary } from "../boundary/boundary.ts";
import { requireOperational } from "../boundary/faults.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { DraftRule } from "../regression/draft.ts";
import { regress } from "../regression/regress.ts";
import { SizeLimit } from "../regression/size.ts";
import { withWholeFormulas } from "../simplification/formulas.ts";
import { withoutImpliedGuards } from "../simplification/implied-guards.ts";
import { withoutUnreadLists } from "../simplification/prune.ts";
import type { Findings } from "../simplification/simplifier.ts";
import { type SimplifiedRule, simplifyDraft } from "../simplification/simplify.ts";
import { type Mode, modeOf } from "../symbolic/mode.ts";
import { withPlainVariables } from "./names.ts";

/** How a rule is read off a boundary. */
export interface RuleOptions {
  /**
   * Negated and aggregated goals are opened while the rule has at most this many literals. Default: three for each
   * node of the proof, and at least 32; under the default operationality, only short goals are opened.
   */
  readonly size?: number | undefined;
}

/** A rule that is right for any call that its mode's assumptions allow. */
export interface Reading
  extends SimplifiedRule,
    Findings,
    Pick<DraftRule, "mode" | "steps" | "earlyCommitments"> {}

/** Regresses and simplifies. The `whole` steps stay by name, though they are above the boundary. */
export function readOff(
  boundary: Boundary,
  assumes: Mode["assumes"],
  limit: SizeLimit,
  whole: readonly ExplanationNode[] = [],
): Reading {
  const mode = modeOf(boundary.explanation, assumes);
  const draft = regress(boundary, mode, limit, whole);
  const refusals = new Map(
    whole.map(({ predicate }) => [predicate, "it is worked out in the same way in every case"]),
  );
  const findings = { refusals, closed: draft.closed, reused: new Set<ExplanationNode>() };
  return {
    ...simplifyDraft(draft, boundary.operationality, limit, findings),
    ...findings,
    mode,
    steps: draft.steps,
    earlyCommitments: draft.earlyCommitments,
  };
}

/** Longer rules are not searched for implied guards, which takes quadratic time. */
const MOST_COMPARED = 300;

export function withFewerGuards(reading: Reading): Reading {
  const { predicate } = reading.mode;
  if (reading.literals.length > MOST_COMPARED || predicate.isStateful) return reading;
  const { program } = predicate;
  const literals = withoutUnreadLists(
    program,
    reading.head,
    withoutImpliedGuards(program, reading, reading.closed),
  );
  return { ...reading, literals };
}

/**
 * The rule below a boundary, for reasoning about: it is right only in its own mode. It has each guard and each step of
 * arithmetic that the proof has, unless it is to be as `concise` as a rule that is written out.
 */
export function ruleInMode(boundary: Boundary, { size }: RuleOptions = {}, concise = false): Rule {
  requireOperational(boundary);
  const reading = readOff(boundary, "all", new SizeLimit(boundary, size));
  const { head, literals } = withPlainVariables(concise ? withFewerGuards(reading) : reading);
  const kept = concise ? withWholeFormulas(boundary.explanation.program, head, literals) : literals;
  return { head, body: kept.map(({ goal }) => goal) };
}
