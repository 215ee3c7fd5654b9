import type { Term } from "@ebl/logic";
import { readGoal } from "../load/index.ts";
import type { Proof } from "../proof.ts";
import type { Theory } from "../theory.ts";
import type { Budget } from "../types.ts";
import { blockersOf } from "./blockers.ts";
import { fold } from "./fold.ts";
import { Inquiry } from "./inquiry.ts";
import { Opener } from "./opener.ts";
import type { Report } from "./report.ts";
import { Wording } from "./wording.ts";

/** How many characters of a goal are shown. */
const LONGEST = { folded: 200, opened: 1000, answer: 100_000 };

export interface WhyOptions {
  /** Show everything down to this level, or `Infinity`. By default the tree is folded to at most 120 reasons. */
  readonly depth?: number | undefined;
  /** Limits the search that decides the goal. A spent budget is thrown, never reported as a failure. */
  readonly budget?: Budget | undefined;
  /** Milliseconds for the searches that explain the verdict, 5,000 by default. Past it the report is not `complete`. */
  readonly effort?: number | undefined;
  /** False leaves the theory's sentence templates unused. */
  readonly sentences?: boolean | undefined;
  /** Picks the steps of the proof that stand directly below the boundary of operationality, to have them marked. */
  readonly boundary?: ((proof: Proof, goal: Term) => Iterable<Proof> | undefined) | undefined;
}

/** Says why a goal holds, by the proof of its first answer, or what blocks it. The theory's clauses stay as they are. */
export function why(theory: Theory, goal: Term | string, options: WhyOptions = {}): Report {
  const { depth, budget, effort = 5000, sentences = true } = options;
  const asked = typeof goal === "string" ? readGoal(theory, goal).goal : goal;
  const database = theory.layer();
  const untouched = database.version;
  const proof = database.solve(asked, { proofs: true, cutLoops: true, budget }).first()?.proof;
  const boundary = proof && options.boundary?.(proof, asked);

  // Explaining runs goals again, which must not print again.
  const quiet = (proof ? database : theory).layer("case", { output: () => {} });
  const state = (): Theory => quiet;
  const inquiry = new Inquiry(theory, asked, database.version !== untouched, {
    effort,
    budget,
    sentences,
    longestGoal: depth === undefined ? LONGEST.folded : LONGEST.opened,
  });
  const opener = new Opener(inquiry);
  const root = proof
    ? opener.proofs.whole(proof, { state, source: asked, bound: new Set() })
    : opener.failures.failure(asked, state);
  const blockers = proof ? [] : blockersOf(opener, root);
  const reasons = fold(opener, root, depth, boundary && new Set(boundary));
  const answer = new Wording(theory, { sentences, longestGoal: LONGEST.answer }).show(proof?.goal ?? asked);
  return { goal: answer, holds: proof !== undefined, complete: inquiry.complete, blockers, reasons };
}
