import { type Callable, deref, indicator } from "@ebl/logic";
import type { Clause, Proof, ProofKind, Solution, Theory } from "@ebl/prover";
import { eachChoice, type PredicateName } from "@ebl/prover/internal";
import type { Openable } from "./openable.ts";
import { Hash, type Shape, type Tally } from "./shape.ts";

/** The constructs whose parts a learned rule follows. It keeps a negation or an aggregate whole. */
const BRANCHES: readonly ProofKind[] = ["left", "right", "then", "else", "call", "recovery"];
const DEEPEST = 200;
/** What stands in a sequence of choices for a fact that is never opened. */
const FACT = 2;

/** Some proofs with one sequence of choices. */
export interface ProofTally extends Tally {
  /** False if they use rules that are never opened. Those are left out of the sequence, so shapes may differ. */
  readonly isExact: boolean;
}

/** Sorts proofs by their shape. Only the first with each sequence of choices is decoded, which is the slow part. */
export class ProofShapes {
  readonly tallies: Map<number, ProofTally> = new Map();
  readonly #openable: Openable;
  readonly #numbers = new Map<Clause, number>();
  readonly #hash = new Hash();
  #isExact = true;

  constructor(theory: Theory, root: PredicateName, openable: Openable) {
    this.#openable = openable;
    for (const { name, arity } of [root, ...openable.values()])
      for (const clause of theory.clauses(name, arity))
        this.#numbers.getOrInsert(clause, this.#numbers.size + BRANCHES.length);
  }

  /** The tally of a solution's shape, which the caller may count. */
  tallyOf(solution: Solution): ProofTally {
    this.#isExact = true;
    eachChoice(solution, this.#note);
    this.#hash.add(Number(this.#isExact));
    const key = this.#hash.take();
    let tally = this.tallies.get(key);
    if (tally === undefined) {
      tally = { shape: this.#shapeOf(solution.proof, undefined, 0), count: 0, isExact: this.#isExact };
      this.tallies.set(key, tally);
    }
    return tally;
  }

  readonly #note = (choice: Clause | boolean): void => {
    if (typeof choice === "boolean") this.#hash.add(Number(choice));
    else {
      const number =
        choice.origin === "case" && choice.body === "true" ? undefined : this.#numbers.get(choice);
      if (number !== undefined || choice.body === "true") this.#hash.add(number ?? FACT);
      if (number === undefined && choice.body !== "true") this.#isExact = false;
    }
  };

  #shapeOf({ kind, clause, children }: Proof, predicate: string | undefined, depth: number): Shape {
    const inner: Shape[] = [];
    for (const child of depth < DEEPEST ? children : []) {
      const key = child.clause && indicator(deref(child.clause.head) as Callable);
      if (key === undefined ? BRANCHES.includes(child.kind) : this.#openable.has(key))
        inner.push(this.#shapeOf(child, key, depth + 1));
    }
    const choice = clause ? (this.#numbers.get(clause) ?? -1) : BRANCHES.indexOf(kind);
    const cuts = children.filter(({ goal }) => goal === "!").length;
    return { predicate, goal: 0, choice, children: inner, others: children.length - inner.length - cuts };
  }
}
