import { type Compound, deref, EblError, hasFunctor, type Term } from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { type Clause, childGoals, type Proof, type Theory } from "@ebl/prover";
import { qualifiedCallee } from "@ebl/prover/internal";
import type { PreparedClause } from "../program/clause.ts";
import { branchOf, calledBy, hasCut, hasUnknownGoal, isBranch, isPlainPhrase } from "../program/control.ts";
import { AnalysedProgram, type Definition } from "../program/program.ts";
import { boundArguments } from "./bound-arguments.ts";

/**
 * - `step`: a clause of the theory, which can be opened.
 * - `control`: `;`, `->`, `once`, `call` or `phrase`, which is always looked through.
 * - `leaf`: never opened. An example's clause, a procedural goal, a negation, an aggregate, or a goal that
 *   cannot be opened soundly.
 */
export type Role = "step" | "control" | "leaf";

/** A tabled answer can have exponentially many uses, so only its first few are opened. */
const TABLED_OPENINGS = 2;
const NO_NODES: readonly ExplanationNode[] = [];

/** A node of an explanation structure. */
export class ExplanationNode {
  /** After a splice below this node, `proofOf` gives its current proof. */
  proof: Proof;
  role: Role = "leaf";
  readonly parent: ExplanationNode | undefined;
  /** It has the fields of `PredicateInfo`. */
  readonly predicate: Definition;
  /** It is under a cut, a `once` or a condition, so the theory takes only its first answer. */
  readonly committed: boolean;
  /** @internal */
  readonly explanation: Explanation;
  /** @internal The goal as its clause has it. Undefined if a run-time term supplied it. */
  readonly source: Term | undefined;
  /** @internal The clause of a step. */
  prepared: PreparedClause | undefined = undefined;
  /** @internal The children, once they have been asked for. */
  made: readonly ExplanationNode[] | undefined = undefined;
  /** @internal `bound`, once it has been asked for. */
  modes: readonly boolean[] | undefined = undefined;

  /** @internal */
  constructor(
    explanation: Explanation,
    proof: Proof,
    parent?: ExplanationNode,
    source?: Term,
    committed = false,
  ) {
    this.explanation = explanation;
    this.proof = proof;
    this.parent = parent;
    this.source = source;
    this.predicate = explanation.program.definitionOf(source ?? deref(proof.goal));
    this.committed = committed;
    this.classify();
  }

  /** With the example's values. */
  get goal(): Term {
    return deref(this.proof.goal);
  }

  get clause(): Clause | undefined {
    return this.proof.clause;
  }

  /** For each argument, whether it is bound at the call. */
  get bound(): readonly boolean[] {
    return this.modes ?? boundArguments(this, this.explanation.goal);
  }

  /** One for each child of the proof. */
  get children(): readonly ExplanationNode[] {
    this.made ??= this.proof.children.length === 0 ? NO_NODES : this.makeChildren();
    return this.made;
  }

  /** @internal */
  classify(): void {
    const { kind, clause } = this.proof;
    if (clause !== undefined && kind === "clause" && this.explanation.mayOpen(this, clause)) {
      this.role = "step";
      this.prepared = this.explanation.program.prepared(clause);
      return;
    }
    this.prepared = undefined;
    // An earlier branch of a caught goal may throw, and no guard can say that it does not.
    const isCall =
      kind === "call" ? this.predicate.name !== "catch" : kind === "library" && isPlainPhrase(this.goal);
    this.role = isBranch(kind) || isCall ? "control" : "leaf";
  }

  private makeChildren(): ExplanationNode[] {
    const { goals, lastCut } = this.prepared ?? this.layout();
    const proofs = this.proof.children;
    if (goals !== undefined && goals.length !== proofs.length) {
      const predicate = this.predicate.indicator;
      const message = `The proof of ${predicate} does not have one child for each of its goals.`;
      throw new EblError("bad-proof", message, { predicate });
    }
    const children = new Array<ExplanationNode>(proofs.length);
    for (let index = 0; index < proofs.length; index++) {
      const committed = this.committed || index <= lastCut;
      children[index] = new ExplanationNode(this.explanation, proofs[index], this, goals?.[index], committed);
    }
    return children;
  }

  /** The goals of a node that is no step, as written, and the last that the theory commits to. */
  private layout(): { goals: readonly Term[] | undefined; lastCut: number } {
    if (this.role === "leaf") return { goals: undefined, lastCut: -1 };
    const goal = (this.source ?? this.goal) as Compound;
    if (isBranch(this.proof.kind)) {
      const { goals, conditions } = branchOf(this.proof.kind, goal);
      const commits = this.proof.kind === "then" && ifThenElse(goal)?.arrow === "->";
      return {
        goals: this.source === undefined ? undefined : goals,
        lastCut: commits ? conditions - 1 : -1,
      };
    }
    const called = calledBy(goal);
    const isWritten = this.source !== undefined && !hasUnknownGoal(called);
    const commits = hasFunctor(goal, "once", 1) || hasFunctor(goal, "ignore", 1);
    return {
      goals: isWritten ? childGoals(called) : undefined,
      lastCut: commits ? Infinity : this.proof.children.findLastIndex((child) => hasCut(child.goal)),
    };
  }
}

/** A proof, with what is needed to generalize it. */
export class Explanation {
  /** The goal as it was asked. Which of its arguments are bound is the mode of the rule. */
  readonly goal: Term;
  readonly root: ExplanationNode;
  /** With the example. */
  readonly theory: Theory;
  /** @internal */
  readonly program: AnalysedProgram;
  /** @internal The goal can change the theory's state. */
  readonly isStateful: boolean;
  /** The uses of one tabled answer have the same array of children. */
  private readonly tabledUses = new Map<Proof["children"], number>();
  /** Meta-rules are opened even where the example supplies them. */
  private readonly opensAnyRoot: boolean;

  /** @internal */
  constructor(theory: Theory, proof: Proof, goal: Term, opensAnyRoot = false) {
    this.theory = theory;
    this.program = AnalysedProgram.of(theory);
    this.goal = goal;
    this.opensAnyRoot = opensAnyRoot;
    this.isStateful = this.program.definitionOf(deref(goal)).isStateful;
    this.root = new ExplanationNode(this, proof);
  }

  /** @internal */
  mayOpen(node: ExplanationNode, clause: Clause): boolean {
    const { predicate, parent } = node;
    if (parent === undefined && this.opensAnyRoot) return true;
    if (clause.origin !== "theory" || predicate.procedural) return false;
    // The example's rules come first, and may cut, throw or act. Only the goal's own also come before the learned rule.
    const { caseMarks } = predicate;
    if (caseMarks.length > 0 && caseMarks.some((mark) => (parent ? mark !== "tests" : mark === "cuts")))
      return false;
    // That an answer is the best one does not follow from its clause.
    if (predicate.declared?.tableModes) return false;
    if (predicate.isCase && (node.committed || (this.isStateful && predicate.declared?.dynamic)))
      return false;
    if (parent === undefined) return true;
    if (this.isStateful && predicate.isStateful) return false;
    const { children } = node.proof;
    if (!predicate.declared?.tabled || children.length === 0) return true;
    const uses = (this.tabledUses.get(children) ?? 0) + 1;
    this.tabledUses.set(children, uses);
    return uses <= TABLED_OPENINGS;
  }

  /** Replaces the proof of a node, in place. Returns a function that undoes this. */
  splice(node: ExplanationNode, replacement: Proof): () => void {
    const { proof, role, prepared, made } = node;
    // The nodes that leave the structure no longer use up the openings of their tabled answers.
    this.tabledUses.clear();
    node.proof = replacement;
    node.made = undefined;
    node.classify();
    return () => {
      Object.assign(node, { proof, role, prepared, made });
    };
  }
}

/**
 * The explanation structure of a proof. `theory` includes the example, and `goal` is the goal as it was asked.
 * Nodes are made as they are visited.
 */
export function explain(theory: Theory, proof: Proof, goal: Term): Explanation {
  const asked = deref(goal);
  if (hasFunctor(asked, ":", 2) && proof.children.length === 1)
    return explain(theory, proof.children[0], qualifiedCallee(theory, asked) ?? asked.arg1);
  return new Explanation(theory, proof, asked);
}
