import type { Explanation, ExplanationNode } from "../explanation/explanation.ts";
import {
  type Condition,
  type Literal,
  type Operationality,
  type Verdict,
  verdictOf,
} from "./operationality.ts";

/** `on` is directly below the line. */
export type Side = "above" | "on" | "under";

/** How boundaries are ranked, and how long to search for them. */
export interface BoundaryOptions {
  /** Boundaries are ranked by the sum of this over their literals. Default: the theory's `cost`, else 1. */
  readonly cost?: ((literal: Literal) => number) | undefined;
  /** The work that a non-local search may do, in nodes visited. Default: 2,000,000. */
  readonly budget?: number | undefined;
}

/** A condition, with the literals that its patterns stand for. */
export interface Proviso {
  readonly nodes: readonly ExplanationNode[];
  readonly condition: Condition;
}

/** What a walk down to the line finds. */
export interface Line {
  readonly opened: ExplanationNode[];
  readonly literals: ExplanationNode[];
  faults: ExplanationNode[];
  readonly provisos: Proviso[];
}

type Verdicts = Map<ExplanationNode, Verdict | "above">;

/** Whether a node may stand alone. A theory's clause that may not be opened has to, whatever it is. */
export function judgeAlone(operationality: Operationality, node: ExplanationNode): Verdict {
  if (node.parent === undefined || node.role === "control") return false;
  const verdict = node.predicate.procedural || verdictOf(operationality, node);
  return verdict || (node.role === "leaf" && node.clause?.origin === "theory");
}

/** Walks down from `top`, opening each node that the judge refuses and that can be opened. */
export function drawLine(top: ExplanationNode, judge: (node: ExplanationNode) => Verdict): Line {
  const line: Line = { opened: [], literals: [], faults: [], provisos: [] };
  const pending = [top];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const verdict = judge(node);
    if (
      verdict === false &&
      (node.role === "step" || (node.role === "control" && node.parent !== undefined))
    ) {
      line.opened.push(node);
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]);
      continue;
    }
    line.literals.push(node);
    if (verdict === false) line.faults.push(node);
    else if (verdict !== true) line.provisos.push({ nodes: [node], condition: verdict });
  }
  return line;
}

/** The one line of a local theory, from `top` down. */
export const drawLocalLine = (top: ExplanationNode, operationality: Operationality): Line =>
  drawLine(top, (node) => judgeAlone(operationality, node));

export function costOf(operationality: Operationality, options: BoundaryOptions): (node: Literal) => number {
  return options.cost ?? operationality.cost?.bind(operationality) ?? (() => 1);
}

/** A line through an explanation. What stands directly below it is the body of a rule. */
export class Boundary {
  /** The search ran out of budget, so a higher or cheaper boundary may exist. */
  exhausted = false;
  readonly explanation: Explanation;
  readonly operationality: Operationality;
  /** @internal */
  readonly options: BoundaryOptions;
  // It holds its line, its verdicts node by node, or both: each is made from the other on demand.
  private drawn: Line | undefined;
  private judged: Verdicts | undefined;

  /** @internal */
  constructor(
    explanation: Explanation,
    operationality: Operationality,
    options: BoundaryOptions,
    drawn: Line | undefined,
    judged?: Verdicts,
  ) {
    this.explanation = explanation;
    this.operationality = operationality;
    this.options = options;
    this.drawn = drawn;
    this.judged = judged;
  }

  /** @internal */
  get line(): Line {
    this.drawn ??= drawLine(this.explanation.root, (node) => {
      const verdict = this.judged?.get(node) ?? false;
      return verdict !== "above" && verdict;
    });
    return this.drawn;
  }

  /** The nodes directly below the line, from left to right. */
  get literals(): readonly ExplanationNode[] {
    return this.line.literals;
  }

  /** The literals that are not operational and cannot be opened. With none, the boundary is operational. */
  get faults(): readonly ExplanationNode[] {
    return this.line.faults;
  }

  get cost(): number {
    const cost = costOf(this.operationality, this.options);
    return this.literals.reduce((sum, literal) => sum + cost(literal), 0);
  }

  /** Where a node lies in relation to the boundary. */
  side(node: ExplanationNode): Side {
    const verdict = this.verdicts().get(node);
    if (verdict === undefined) return "under";
    return verdict === "above" ? "above" : "on";
  }

  /** @internal For a local theory: the boundary after a splice at the node. It takes over this one's verdicts. */
  updatedAt(node: ExplanationNode): Boundary {
    const verdicts = this.verdicts();
    if (verdicts.has(node)) record(drawLocalLine(node, this.operationality), verdicts);
    return new Boundary(this.explanation, this.operationality, this.options, undefined, verdicts);
  }

  private verdicts(): Verdicts {
    this.judged ??= record(this.line, new Map());
    return this.judged;
  }
}

function record(line: Line, verdicts: Verdicts): Verdicts {
  for (const node of line.opened) verdicts.set(node, "above");
  for (const node of line.literals) verdicts.set(node, true);
  for (const node of line.faults) verdicts.set(node, false);
  for (const { nodes, condition } of line.provisos) if (nodes.length === 1) verdicts.set(nodes[0], condition);
  return verdicts;
}
