import { type Compound, deref, hasFunctor, isCompound, type Term } from "@ebl/logic";
import { type Clause, childGoals, type Proof, type Theory } from "@ebl/prover";
import { branchOf, calledBy, hasCut, hasUnknownGoal, ifThenOf, isBranch, isPlainPhrase } from "./control.ts";
import type { Definition } from "./definition.ts";
import { boundArguments } from "./modes.ts";
import type { Literal } from "./operationality.ts";
import { Program, type Step } from "./program.ts";
import type { Template } from "./template.ts";

/**
 * - `step`: a clause of the theory, which can be opened.
 * - `control`: `;`, `->`, `once`, `call` or `phrase`, which is always looked through.
 * - `leaf`: never opened. An example's clause, a procedural goal, a negation, an aggregate, or a goal that
 *   cannot be opened soundly.
 */
export type Role = "step" | "control" | "leaf";

/** A node of an explanation structure. */
export interface ExplanationNode extends Literal {
  /** After a splice below this node, `proofOf` gives its current proof. */
  readonly proof: Proof;
  readonly clause: Clause | undefined;
  readonly parent: ExplanationNode | undefined;
  /** One for each child of the proof. */
  readonly children: readonly ExplanationNode[];
  readonly role: Role;
  /** It is under a cut, a `once` or a condition, so the theory takes only its first answer. */
  readonly committed: boolean;
}

/** A proof, with what is needed to generalize it. */
export interface Explanation {
  readonly theory: Theory;
  /** The goal as it was asked. Which of its arguments are bound is the mode of the rule. */
  readonly goal: Term;
  readonly root: ExplanationNode;
  /** Replaces the proof of a node, in place. Returns a function that undoes this. */
  splice(node: ExplanationNode, proof: Proof): () => void;
}

/** A tabled answer can have exponentially many uses, so only its first few are opened. */
const TABLED_OPENINGS = 2;
const NO_NODES: readonly Node[] = [];

export class Node implements ExplanationNode {
  role: Role = "leaf";
  step: Step | undefined = undefined;
  made: readonly Node[] | undefined = undefined;
  modes: readonly boolean[] | undefined = undefined;
  /** The last boundary from which a rule was read while this node stood on it. */
  standsIn: object | undefined = undefined;
  readonly structure: Structure;
  proof: Proof;
  readonly parent: Node | undefined;
  /** The goal as its clause has it. Undefined if a run-time term supplied it. */
  readonly source: Term | undefined;
  readonly predicate: Definition;
  readonly committed: boolean;

  constructor(
    structure: Structure,
    proof: Proof,
    parent: Node | undefined,
    source: Term | undefined,
    predicate: Definition,
    committed: boolean,
  ) {
    this.structure = structure;
    this.proof = proof;
    this.parent = parent;
    this.source = source;
    this.predicate = predicate;
    this.committed = committed;
    this.classify();
  }

  get template(): Template | undefined {
    return this.step?.template;
  }

  get goal(): Term {
    return deref(this.proof.goal);
  }

  get clause(): Clause | undefined {
    return this.proof.clause;
  }

  get bound(): readonly boolean[] {
    return this.modes ?? boundArguments(this);
  }

  get children(): readonly Node[] {
    this.made ??= this.proof.children.length === 0 ? NO_NODES : this.makeChildren();
    return this.made;
  }

  classify(): void {
    const { kind, clause } = this.proof;
    if (clause !== undefined && kind === "clause" && this.structure.mayOpen(this, clause)) {
      this.role = "step";
      this.step = this.structure.program.stepOf(clause);
      return;
    }
    this.step = undefined;
    // An earlier branch of a caught goal may throw, and no guard can say that it does not.
    const isCall =
      kind === "call" ? this.predicate.name !== "catch" : kind === "library" && isPlainPhrase(this.goal);
    this.role = isBranch(kind) || isCall ? "control" : "leaf";
  }

  private makeChildren(): Node[] {
    const { structure, step } = this;
    const { goals, lastCut } = step?.template ?? this.layout();
    const proofs = this.proof.children;
    if (goals !== undefined && goals.length !== proofs.length) {
      throw new Error(
        `The proof of ${this.predicate.indicator} does not have one child for each of its goals.`,
      );
    }
    const children: Node[] = new Array(proofs.length);
    for (let index = 0; index < proofs.length; index++) {
      const committed = this.committed || index <= lastCut;
      const proof = proofs[index];
      const source = goals?.[index];
      const predicate = step?.callees[index] ?? structure.program.definitionOf(source ?? deref(proof.goal));
      children[index] = new Node(structure, proof, this, source, predicate, committed);
    }
    return children;
  }

  /** The goals of a node that is no step, as written, and the last that the theory commits to. */
  private layout(): { goals: readonly Term[] | undefined; lastCut: number } {
    if (this.role === "leaf") return { goals: undefined, lastCut: -1 };
    const goal = (this.source ?? this.goal) as Compound;
    if (isBranch(this.proof.kind)) {
      const { goals, conditions } = branchOf(this.proof.kind, goal);
      const commits = this.proof.kind === "then" && ifThenOf(goal).name === "->";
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

export class Structure implements Explanation {
  readonly root: Node;
  readonly isStateful: boolean;
  /** The uses of one tabled answer have the same array of children. */
  private readonly tabledUses = new Map<Proof["children"], number>();
  readonly program: Program;
  readonly goal: Term;
  /** Meta-rules are opened even where the example supplies them. */
  private readonly opensAnyRoot: boolean;

  constructor(program: Program, proof: Proof, goal: Term, opensAnyRoot = false) {
    this.program = program;
    this.goal = goal;
    this.opensAnyRoot = opensAnyRoot;
    const predicate = program.definitionOf(deref(goal));
    this.isStateful = predicate.isStateful;
    this.root = new Node(this, proof, undefined, undefined, predicate, false);
  }

  get theory(): Theory {
    return this.program.theory;
  }

  mayOpen(node: Node, clause: Clause): boolean {
    const { predicate, parent } = node;
    if (parent === undefined && this.opensAnyRoot) return true;
    if (clause.origin !== "theory" || predicate.procedural) return false;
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

  splice(target: ExplanationNode, replacement: Proof): () => void {
    const node = target as Node;
    const { proof, role, step, made } = node;
    // The nodes that leave the structure no longer use up the openings of their tabled answers.
    this.tabledUses.clear();
    node.proof = replacement;
    node.made = undefined;
    node.classify();
    return () => {
      Object.assign(node, { proof, role, step, made });
    };
  }
}

/**
 * The explanation structure of a proof. `theory` includes the example, and `goal` is the goal as it was asked.
 * Nodes are made as they are visited.
 */
export function explain(theory: Theory, proof: Proof, goal: Term): Explanation {
  return explainIn(Program.of(theory), proof, goal);
}

export function explainIn(program: Program, proof: Proof, goal: Term): Explanation {
  const asked = deref(goal);
  if (isCompound(asked) && asked.name === ":" && asked.arity === 2 && proof.children.length === 1) {
    return explainIn(program, proof.children[0], asked.arg1);
  }
  return new Structure(program, proof, asked);
}

/** The plain proof of a node, with every splice below it. Parts that no splice changed are shared. */
export function proofOf(root: ExplanationNode): Proof {
  const nodes = [root as Node];
  for (const node of nodes) for (const child of node.made ?? NO_NODES) nodes.push(child);
  const changed = new Map<Node, Proof>();
  const current = (node: Node): Proof => changed.get(node) ?? node.proof;
  for (const node of nodes.reverse()) {
    const { kind, goal, clause, children } = node.proof;
    if (node.made?.some((child, index) => current(child) !== children[index])) {
      changed.set(node, { kind, goal, clause, children: node.made.map(current) });
    }
  }
  return current(root as Node);
}

/** The number of nodes in a proof, counting a shared one once. */
export function sizeOf(program: Program, root: Proof): number {
  const shared = new Set<Proof["children"]>();
  const pending = [root];
  let size = 0;
  for (let proof = pending.pop(); proof !== undefined; proof = pending.pop()) {
    size++;
    if (proof.children.length === 0) continue;
    if (proof.clause !== undefined && program.definitionOf(deref(proof.clause.head)).declared?.tabled) {
      if (shared.has(proof.children)) continue;
      shared.add(proof.children);
    }
    for (const child of proof.children) pending.push(child);
  }
  return size;
}
