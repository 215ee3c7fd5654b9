import type { Term } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import type { Clause, Search, Solution } from "../types.ts";
import { END } from "./as-at.ts";
import { NONE } from "./lists.ts";

/** An answer to a goal, from the prover or from a short cut past it. It leads on to the goal's later answers. */
export class Found {
  /** The next answer, or the search that may give one. */
  rest: Found | Search | undefined = undefined;
  readonly goal: Term;
  /** The prover's solution, or for a proof of one step, its fact or its kind. */
  private readonly source: Pick<Solution, "proof"> | Clause | "builtin" | "negation";

  constructor(goal: Term, source: Pick<Solution, "proof"> | Clause | "builtin" | "negation") {
    this.goal = goal;
    this.source = source;
  }

  static from(search: Search): Found | undefined {
    const solution = search.next().value;
    if (solution === undefined) return undefined;
    const found = new Found(solution.goal, solution);
    found.rest = search;
    return found;
  }

  get proof(): Proof {
    const { goal, source } = this;
    if (typeof source === "string")
      return { kind: source, goal, clause: undefined, children: NONE, time: END };
    return "head" in source
      ? { kind: "clause", goal, clause: source, children: NONE, time: END }
      : source.proof;
  }

  /** It is a fact as it stands in the theory, which is one object wherever it is used. */
  get isFact(): boolean {
    return (this.source as Partial<Clause>).head === this.goal;
  }

  next(): Found | undefined {
    const { rest } = this;
    return rest === undefined || rest instanceof Found ? rest : Found.from(rest);
  }

  /** Gives up the later answers, so that a host's cursor is released. */
  close(): void {
    if (!(this.rest instanceof Found)) this.rest?.return?.();
  }
}
