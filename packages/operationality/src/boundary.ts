import { writeTerm } from "@ebl/logic";
import type { Explanation, ExplanationNode, Node } from "./explanation.ts";
import type { Condition, Literal, Operationality, Verdict } from "./operationality.ts";

/** `on` is directly below the line. */
export type Side = "above" | "on" | "under";

/** A line through an explanation. What stands directly below it is the body of a rule. */
export interface Boundary {
  readonly explanation: Explanation;
  readonly operationality: Operationality;
  /** The nodes directly below the line, from left to right. */
  readonly literals: readonly ExplanationNode[];
  /** The literals that are not operational and cannot be opened. With none, the boundary is operational. */
  readonly faults: readonly ExplanationNode[];
  readonly cost: number;
  /** The search ran out of budget, so a higher or cheaper boundary may exist. */
  readonly exhausted: boolean;
  /** Where a node lies in relation to the boundary. */
  side(node: ExplanationNode): Side;
}

/** How boundaries are ranked, and how long to search for them. */
export interface BoundaryOptions {
  /** Boundaries are ranked by the sum of this over their literals. Default: the theory's `cost`, else 1. */
  readonly cost?: ((literal: Literal) => number) | undefined;
  /** The work that a non-local search may do, in nodes visited. Default: 2,000,000. */
  readonly budget?: number | undefined;
}

/** A condition, with the literals that its patterns stand for. */
export interface Proviso {
  readonly nodes: readonly Node[];
  readonly condition: Condition;
}

/** What a walk down to the line finds. */
export interface Line {
  readonly opened: Node[];
  readonly literals: Node[];
  faults: Node[];
  readonly provisos: Proviso[];
}

/** Whether a node may stand alone. A theory's clause that may not be opened has to, whatever it is. */
export function judgeAlone(operationality: Operationality, node: Node): Verdict {
  if (node.parent === undefined || node.role === "control") return false;
  const verdict = node.predicate.standsUnder(operationality) ?? operationality.operational(node);
  return verdict || (node.role === "leaf" && node.clause?.origin === "theory");
}

/** Walks down from `top`, opening each node that the judge refuses and that can be opened. */
export function drawLine(top: Node, judge: (node: Node) => Verdict): Line {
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

export function costOf(operationality: Operationality, options: BoundaryOptions): (node: Literal) => number {
  return options.cost ?? operationality.cost?.bind(operationality) ?? (() => 1);
}

/** A boundary holds its line, its verdicts node by node, or both: each is made from the other on demand. */
export class DrawnBoundary implements Boundary {
  exhausted = false;
  readonly explanation: Explanation;
  readonly operationality: Operationality;
  readonly options: BoundaryOptions;
  private drawn: Line | undefined;
  private judged: Map<Node, Verdict | "above"> | undefined;

  constructor(
    explanation: Explanation,
    operationality: Operationality,
    options: BoundaryOptions,
    drawn: Line | undefined,
    judged: Map<Node, Verdict | "above"> | undefined = undefined,
  ) {
    this.explanation = explanation;
    this.operationality = operationality;
    this.options = options;
    this.drawn = drawn;
    this.judged = judged;
  }

  get line(): Line {
    this.drawn ??= drawLine(this.explanation.root as Node, (node) => {
      const verdict = this.judged?.get(node) ?? false;
      return verdict !== "above" && verdict;
    });
    return this.drawn;
  }

  get literals(): readonly ExplanationNode[] {
    return this.line.literals;
  }

  get faults(): readonly ExplanationNode[] {
    return this.line.faults;
  }

  get cost(): number {
    const cost = costOf(this.operationality, this.options);
    return this.literals.reduce((sum, literal) => sum + cost(literal), 0);
  }

  side(node: ExplanationNode): Side {
    const verdict = this.verdicts().get(node as Node);
    if (verdict === undefined) return "under";
    return verdict === "above" ? "above" : "on";
  }

  /** For a local theory: the boundary after a splice at the node. It takes over this one's verdicts. */
  updatedAt(node: Node): DrawnBoundary {
    const verdicts = this.verdicts();
    if (verdicts.has(node)) {
      const region = drawLine(node, (each) => judgeAlone(this.operationality, each));
      record(region, verdicts);
    }
    return new DrawnBoundary(this.explanation, this.operationality, this.options, undefined, verdicts);
  }

  private verdicts(): Map<Node, Verdict | "above"> {
    this.judged ??= record(this.line, new Map());
    return this.judged;
  }
}

function record(line: Line, verdicts: Map<Node, Verdict | "above">): Map<Node, Verdict | "above"> {
  for (const node of line.opened) verdicts.set(node, "above");
  for (const node of line.literals) verdicts.set(node, true);
  for (const node of line.faults) verdicts.set(node, false);
  for (const { nodes, condition } of line.provisos) if (nodes.length === 1) verdicts.set(nodes[0], condition);
  return verdicts;
}

const FAULTS_NAMED = 5;
const show = (node: ExplanationNode): string => writeTerm(node.goal, { spaced: true, maxLength: 120 });

function describeFault(node: ExplanationNode): string {
  let user = node.parent;
  while (user !== undefined && user.clause === undefined) user = user.parent;
  const { file, line } = user?.clause ?? {};
  const place = file !== undefined && line !== undefined ? ` at ${file}:${line}` : "";
  return `${show(node)}, used by ${user?.predicate.indicator}${place}`;
}

/** A message that names the literals at fault, for a boundary that has some. */
export function describeFaults({ explanation: { root }, faults, exhausted }: Boundary): string {
  const start = `No operational rule for ${show(root)}`;
  if (faults.includes(root)) {
    return root.clause !== undefined && root.clause.origin !== "theory"
      ? `${start}: the example itself states it, and an example's clauses are never built into a rule.`
      : `${start}: the goal must be a single call that one of the theory's clauses proves, and that can be opened.`;
  }
  const named = [...new Set(faults.slice(0, 10 * FAULTS_NAMED).map(describeFault))].slice(0, FAULTS_NAMED);
  const budget = exhausted ? " was found before the search ran out of budget" : "";
  const subject = named.length === 1 ? "This fact of the example is" : "These facts of the example are";
  const more = named.length === FAULTS_NAMED && faults.length > FAULTS_NAMED ? ["and more"] : [];
  return [`${start}${budget}. ${subject} not operational, and cannot be built in:`, ...named, ...more].join(
    "\n  ",
  );
}
