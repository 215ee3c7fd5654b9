import { isCallable, list, nameOf, someSubterm } from "@ebl/logic";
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
  type Rule,
  type RuleOptions,
  ruleBelow,
  updateBoundary,
} from "@ebl/operationality";
import type { Effort } from "./effort.ts";
import { implies } from "./generality.ts";
import type { Knowledge } from "./knowledge.ts";

/** How boundaries are drawn. */
export interface Drawing extends BoundaryOptions, RuleOptions {
  readonly operationality: Operationality;
  /** How many maximal boundaries to follow. */
  readonly most: number;
}

/** Where an explanation stands: its maximal boundaries, cheapest first, or one with faults if it has none. */
export class Standing {
  private read: Rule[] | undefined;
  private readonly faults: number;
  readonly boundaries: readonly Boundary[];
  private readonly drawing: Drawing;
  /** Boundaries may have been missed, because their search ran out of budget or there are too many. */
  readonly exhausted: boolean;

  private constructor(boundaries: readonly Boundary[], drawing: Drawing, exhausted = false) {
    this.boundaries = boundaries;
    this.drawing = drawing;
    this.exhausted = exhausted;
    this.faults = boundaries[0].faults.length;
  }

  static of(explanation: Explanation, drawing: Drawing): Standing {
    const { operationality, most } = drawing;
    if (isLocal(operationality))
      return new Standing([findBoundary(explanation, operationality, drawing)], drawing);
    const found: Boundary[] = [];
    const listing = boundaries(explanation, operationality, drawing);
    for (const boundary of listing) {
      if (found.length === most) return new Standing(found, drawing, true);
      found.push(boundary);
    }
    if (found.length === 0) found.push(findBoundary(explanation, operationality, drawing));
    return new Standing(found, drawing, listing.exhausted);
  }

  /** One for each boundary; none if no rule is operational. Read them before the explanation changes. */
  rules(): Rule[] {
    this.read ??= this.faults > 0 ? [] : this.boundaries.map((boundary) => ruleBelow(boundary, this.drawing));
    return this.read;
  }

  /** The standing after splices at these nodes. A local theory judges only their regions again. */
  updatedAt(nodes: readonly ExplanationNode[]): Standing {
    const [first] = this.boundaries;
    if (!isLocal(this.drawing.operationality)) return Standing.of(first.explanation, this.drawing);
    return new Standing(
      [nodes.reduce((boundary, node) => updateBoundary(boundary, node), first)],
      this.drawing,
    );
  }

  /** Whether each earlier rule is matched by one that is at least as general, and that still covers the example. */
  isNoWorseThan(earlier: Standing, knowledge: Knowledge, effort: Effort): boolean {
    if (this.faults > 0 || earlier.faults > 0) return this.faults <= earlier.faults;
    if (!this.hasSoundRules()) return false;
    const { goal, root } = this.boundaries[0].explanation;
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
    const [{ explanation, literals }] = this.boundaries;
    const { operationality, size } = this.drawing;
    const isConditional = (node: ExplanationNode): boolean =>
      !node.predicate.procedural && typeof operationality.operational(node) === "object";
    if (!isLocal(operationality) || literals.some(isConditional)) return false;
    const named = namesIn(old);
    const lower = findBoundary(explanation, {
      operational: (literal) => named.has(literal.predicate.name) && operationality.operational(literal),
    });
    return lower.faults.length === 0 && implies(knowledge, old, ruleBelow(lower, { size }), effort);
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
