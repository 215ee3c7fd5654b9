import { nameVariables, type Term, type WriteOptions, writeClause, writeTerm } from "@ebl/logic";
import { type ExplanationNode, generalizedGoals, type Side } from "@ebl/operationality";
import { type Clause, operatorsOf, type ProofKind } from "@ebl/prover";
import { clauseTerm } from "../justification.ts";
import type { BoundarySet } from "./boundary-set.ts";
import type { Expansion } from "./expand.ts";
import type { Stage } from "./stages.ts";

/**
 * - `expanded`: another derivation took the step's place.
 * - `irreducible`: there is no other derivation.
 * - `no gain`: each one that was found makes the rule less general, or only compiles the step further.
 * - `out of budget`: the search was given up.
 */
export type Outcome = "expanded" | "irreducible" | "no gain" | "out of budget";

/** A clause as text, with its `file:line` if it has one. */
export interface ShownClause {
  readonly text: string;
  readonly source?: string | undefined;
}

/** A node of the explanation in a `Snapshot`. */
export interface SnapshotNode {
  /** With the example's values. */
  readonly goal: string;
  /** In the generalized structure. Nodes under the boundary are no part of that. */
  readonly general?: string | undefined;
  readonly kind: ProofKind;
  readonly clause?: ShownClause | undefined;
  /** Against the cheapest boundary. */
  readonly side: Side;
  /** Indexes into the snapshot's nodes. */
  readonly children: number[];
}

/** An explanation structure, its boundary and its rules at one moment. */
export interface Snapshot {
  /** In preorder. Empty for a structure of more than 20,000 nodes. */
  readonly nodes: readonly SnapshotNode[];
  /** One for each maximal boundary. None if no rule is operational. */
  readonly rules: readonly string[];
}

/** One try at expanding a step. */
export interface Attempt {
  readonly stage: Stage;
  readonly goal: string;
  readonly clause: ShownClause;
  /** The step's index in the latest snapshot before this attempt. */
  readonly node?: number | undefined;
  readonly outcome: Outcome;
  /** The clauses of the derivation that was kept, or of the first that was refused, in preorder. */
  readonly into: readonly ShownClause[];
  /** That derivation was read from a recorded justification. */
  readonly justified: boolean;
  /** Follows each expansion. In a large explanation many are made at once, and only the last has it. */
  after?: Snapshot;
}

/** What IMEX did with one proof, as plain data. */
export interface Trace {
  readonly start: Snapshot;
  readonly attempts: readonly Attempt[];
}

const MOST_NODES = 20_000;
const LONGEST_GOAL = 200;

export class Tracer {
  readonly trace: Trace;
  private readonly attempts: Attempt[] = [];
  private readonly options: WriteOptions;
  private readonly clauses = new Map<Clause, ShownClause>();
  private indexes = new Map<ExplanationNode, number>();

  constructor(set: BoundarySet) {
    const operators = operatorsOf(set.all[0].explanation.theory);
    this.options = { operators, spaced: true, maxLength: LONGEST_GOAL };
    this.trace = { start: this.snapshot(set), attempts: this.attempts };
  }

  record(stage: Stage, step: ExplanationNode, clause: Clause, outcome: Outcome, expansion?: Expansion): void {
    this.attempts.push({
      stage,
      goal: writeTerm(step.goal, this.options),
      clause: this.showClause(clause),
      node: this.indexes.get(step),
      outcome,
      into: expansion?.steps.map((each) => this.showClause(each.clause as Clause)) ?? [],
      justified: expansion?.justified ?? false,
    });
  }

  /** Shows what the attempts so far have led to. */
  show(set: BoundarySet): void {
    this.attempts[this.attempts.length - 1].after = this.snapshot(set);
  }

  private write(clause: Term): string {
    return writeClause(clause, { operators: this.options.operators });
  }

  private showClause(clause: Clause): ShownClause {
    const { file, line, source } = clause;
    return this.clauses.getOrInsertComputed(clause, () => ({
      text: this.write(clauseTerm(clause)),
      source: source ?? (line === undefined ? file : `${file ?? "line"}${file ? ":" : " "}${line}`),
    }));
  }

  private snapshot(set: BoundarySet): Snapshot {
    const [boundary] = set.all;
    const { root } = boundary.explanation;
    const rules = set.finalRules().map(({ clause }) => this.write(clause));
    const childrenOf = (node: ExplanationNode): readonly ExplanationNode[] =>
      node.role === "leaf" ? [] : node.children;
    this.indexes = new Map();
    const pending = [root];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (this.indexes.size === MOST_NODES) {
        this.indexes.clear();
        return { nodes: [], rules };
      }
      this.indexes.set(node, this.indexes.size);
      pending.push(...childrenOf(node).toReversed());
    }
    const goals = generalizedGoals(root, (node) => boundary.side(node) !== "above");
    const general = { ...this.options, variableName: nameVariables([...goals.values()]) };
    const nodes = [...this.indexes.keys()].map((node) => ({
      goal: writeTerm(node.goal, this.options),
      general: goals.has(node) ? writeTerm(goals.get(node) as Term, general) : undefined,
      kind: node.proof.kind,
      clause: node.clause && this.showClause(node.clause),
      side: boundary.side(node),
      children: childrenOf(node).map((child) => this.indexes.get(child) as number),
    }));
    return { nodes, rules };
  }
}
