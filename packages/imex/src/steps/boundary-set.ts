import { isCallable, list, nameOf, type Rule, someSubterm } from "@ebl/logic";
import {
  type Boundary,
  type BoundaryOptions,
  boundaries,
  type Explanation,
  type ExplanationNode,
  findBoundary,
  isLocal,
  isNoSoundRule,
  type Operationality,
  type RuleOptions,
  updateBoundary,
} from "@ebl/operationality";
import { readBelow, ruleInMode } from "@ebl/operationality/internal";
import { JustifiedRule, type LearnedRule } from "../learned-rule.ts";
import type { Effort } from "../search/effort.ts";
import { implies } from "../search/generality.ts";
import type { Knowledge } from "../search/knowledge.ts";

/** How boundaries are drawn. */
export interface BoundarySettings extends BoundaryOptions, RuleOptions {
  readonly operationality: Operationality;
  /** How many maximal boundaries to follow. */
  readonly most: number;
}

/** An explanation's maximal boundaries, cheapest first, or one with faults if it has none. */
export class BoundarySet {
  private read: Rule[] | undefined;
  private readonly faults: number;
  readonly all: readonly Boundary[];
  private readonly settings: BoundarySettings;
  /** Boundaries may have been missed, because their search ran out of budget or there are too many. */
  readonly exhausted: boolean;

  private constructor(boundaries: readonly Boundary[], settings: BoundarySettings, exhausted = false) {
    this.all = boundaries;
    this.settings = settings;
    this.exhausted = exhausted;
    this.faults = boundaries[0].faults.length;
  }

  static of(explanation: Explanation, settings: BoundarySettings): BoundarySet {
    const { operationality, most } = settings;
    if (isLocal(operationality))
      return new BoundarySet([findBoundary(explanation, operationality, settings)], settings);
    const found: Boundary[] = [];
    const listing = boundaries(explanation, operationality, settings);
    for (const boundary of listing) {
      if (found.length === most) return new BoundarySet(found, settings, true);
      found.push(boundary);
    }
    if (found.length === 0) found.push(findBoundary(explanation, operationality, settings));
    return new BoundarySet(found, settings, listing.exhausted);
  }

  /** The rules as they are given out: one for each boundary, or none if no rule is operational. */
  finalRules(): LearnedRule[] {
    return this.faults > 0
      ? []
      : this.all.map((boundary) => new JustifiedRule(readBelow(boundary, this.settings)));
  }

  /** The same rules, for comparing. Read them before the explanation changes. */
  rules(): Rule[] {
    this.read ??= this.faults > 0 ? [] : this.all.map((boundary) => ruleInMode(boundary, this.settings));
    return this.read;
  }

  /** The boundaries after splices at these nodes. A local theory judges only their regions again. */
  updatedAt(nodes: readonly ExplanationNode[]): BoundarySet {
    const [first] = this.all;
    if (!isLocal(this.settings.operationality)) return BoundarySet.of(first.explanation, this.settings);
    return new BoundarySet(
      [nodes.reduce((boundary, node) => updateBoundary(boundary, node), first)],
      this.settings,
    );
  }

  /** Whether each earlier rule is matched by one that is at least as general, and that still covers the example. */
  isNoWorseThan(earlier: BoundarySet, knowledge: Knowledge, effort: Effort): boolean {
    if (this.faults > 0 || earlier.faults > 0) return this.faults <= earlier.faults;
    if (!this.hasSoundRules()) return false;
    const { goal, root } = this.all[0].explanation;
    const follows = (old: Rule, rule: Rule): boolean =>
      implies(knowledge, old, rule, effort) || this.isAboveLineOf(old, knowledge, effort);
    return earlier
      .rules()
      .every((old) =>
        this.rules().some((rule) => follows(old, rule) && knowledge.covers(rule, goal, root.goal)),
      );
  }

  /** An expansion can lead to a clause behind side effects for which regression has no sound guard. */
  private hasSoundRules(): boolean {
    try {
      return this.rules().length > 0;
    } catch (error) {
      if (isNoSoundRule(error)) return false;
      throw error;
    }
  }

  /**
   * The generality check cannot see through cuts and negations, but regression can. So a lower line is drawn, at
   * the predicates that the old rule names. If the old rule implies that line's, it implies the boundary's too,
   * since raising a line loses nothing unless operationality sets conditions.
   */
  private isAboveLineOf(old: Rule, knowledge: Knowledge, effort: Effort): boolean {
    const [{ explanation, literals }] = this.all;
    const { operationality, size } = this.settings;
    const isConditional = (node: ExplanationNode): boolean =>
      !node.predicate.procedural && typeof operationality.operational(node) === "object";
    if (!isLocal(operationality) || literals.some(isConditional)) return false;
    const named = namesIn(old);
    const lower = findBoundary(explanation, {
      // Under a negation, where a literal has no proof, whatever the old rule names stays by name.
      operational: (literal) =>
        named.has(literal.predicate.name) && (!literal.proof || operationality.operational(literal)),
    });
    // A compiled rule that was itself learned has fewer guards and fewer steps of arithmetic.
    const isImplied = (concise: boolean): boolean =>
      implies(knowledge, old, ruleInMode(lower, { size }, concise), effort);
    return lower.faults.length === 0 && (isImplied(false) || isImplied(true));
  }
}

function namesIn({ body }: Rule): Set<string> {
  const names = new Set<string>();
  someSubterm(list(body), (term) => {
    if (isCallable(term)) names.add(nameOf(term));
    return false;
  });
  return names;
}
