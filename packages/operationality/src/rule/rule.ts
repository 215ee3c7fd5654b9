import {
  type Callable,
  type Compound,
  conjunction,
  copyTerm,
  deref,
  fromRule,
  isCyclic,
  struct,
  subsumes,
  type Term,
  unify,
  type Var,
  variable,
  writeClause,
} from "@ebl/logic";
import { operatorsOf, type Solution, type Theory } from "@ebl/prover";
import type { Boundary, BoundaryOptions, DrawnBoundary } from "../boundary.ts";
import { EFFECTS, Reach } from "../definition.ts";
import { cyclicTerm, notOperational } from "../errors.ts";
import {
  type ExplanationNode,
  explainIn,
  type Node,
  proofOf,
  type Structure,
  sizeOf,
} from "../explanation.ts";
import { findBoundary } from "../find-boundary.ts";
import type { Operationality } from "../operationality.ts";
import { Program } from "../program.ts";
import { Caution } from "./caution.ts";
import type { DraftRule, Origin } from "./draft.ts";
import { type Mode, modeOf } from "./mode.ts";
import { withPlainVariables } from "./names.ts";
import { refine } from "./refine.ts";
import { Regression } from "./regress.ts";
import { rehearse, scratchLayer } from "./rehearse.ts";
import { keptRemarks } from "./remarks.ts";
import { replay } from "./replay.ts";
import { ensureRoomFor, SizeLimit } from "./size.ts";

/** A learned rule. Called in its mode, it gives only answers of the theory, whatever the case. */
export interface Rule {
  readonly head: Term;
  readonly body: readonly Term[];
  /** `Head :- Body`. */
  readonly clause: Term;
  /** Such as `fee(+, -)`: `+` is ground, `-` is unbound and `?` is anything. */
  readonly mode: string;
  /** For each literal of the body, the node that it is, or that it guards. */
  readonly origins: readonly ExplanationNode[];
  /** The mode, then why anything was kept whole. */
  readonly comments: readonly string[];
}

/** How a rule is read off a boundary. */
export interface RuleOptions {
  /**
   * Negated and aggregated goals are opened while the rule has at most this many literals. Default: three for
   * each node of the proof, and at least 32; under the default operationality, also at most 32 for one goal.
   */
  readonly size?: number | undefined;
}

const ATTEMPTS = 12;

class ReadRule implements Rule {
  readonly head: Term;
  readonly body: readonly Term[];
  readonly clause: Term;
  readonly mode: string;
  readonly comments: string[];
  #origins: readonly Origin[] | (() => Rule);

  /** `literals` stand on the boundary. A replay has none, but a way to the same rule with its nodes. */
  constructor(
    draft: DraftRule,
    operationality: Operationality,
    limit: SizeLimit,
    literals: readonly Origin[] | (() => Rule),
  ) {
    const refined = refine(draft, operationality, limit);
    const rule = withPlainVariables(refined);
    const { predicate, text, remark } = draft.mode;
    const isReplayed = typeof literals === "function";
    this.head = rule.head;
    this.body = rule.body;
    this.clause = fromRule(rule);
    this.mode = text;
    this.comments = [remark];
    this.#origins = isReplayed ? literals : refined.origins;
    // A final draft has only what stands on the boundary, which needs a remark only for its effects.
    if (predicate.reach & (draft.isFinal ? EFFECTS | Reach.WORLD : Reach.IMPURE)) {
      const standing = isReplayed
        ? draft.entries.filter(({ kind }) => kind === "standing").map(({ node }) => node)
        : literals;
      this.comments.push(...keptRemarks(predicate, operationality, standing, refined));
    }
  }

  get origins(): readonly ExplanationNode[] {
    if (typeof this.#origins === "function") this.#origins = this.#origins().origins as Node[];
    return this.#origins as Node[];
  }
}

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export function ruleBelow(boundary: Boundary, options: RuleOptions = {}): Rule {
  if (boundary.faults.length > 0) throw notOperational(boundary);
  const { operationality, explanation, line } = boundary as DrawnBoundary;
  const { program, root, goal } = explanation as Structure;
  const reached = line.opened.length + line.literals.length;
  ensureRoomFor(reached, root.predicate);
  const limit = new SizeLimit(operationality, options.size, reached, () => sizeOf(program, proofOf(root)));
  const draft = regress(boundary as DrawnBoundary, modeOf(root.predicate, goal as Callable), limit);
  return new ReadRule(draft, operationality, limit, line.literals);
}

/**
 * The rule below the cheapest boundary of a solution's proof. `goal` is the goal as it was asked. Where the clauses
 * that the solution used say enough, its proof is never decoded, which is several times faster.
 */
export function ruleFrom(
  theory: Theory,
  solution: Solution,
  goal: Term,
  operationality: Operationality,
  options: BoundaryOptions & RuleOptions = {},
): Rule {
  const program = Program.of(theory);
  // This may run when the theory has changed, so it keeps to the program that the replay saw.
  const fromProof = (): Rule =>
    ruleBelow(findBoundary(explainIn(program, solution.proof, goal), operationality, options), options);
  const asked = deref(goal) as Callable;
  const replayed = replay(solution, modeOf(program.definitionOf(asked), asked), operationality);
  if (replayed === undefined) return fromProof();
  const limit = new SizeLimit(operationality, options.size, replayed.reached, () =>
    sizeOf(program, solution.proof),
  );
  return new ReadRule(replayed.draft.finish(operationality), operationality, limit, fromProof);
}

/**
 * Every draft is sound. Under a commitment it also hopes that the example found its answer without backtracking;
 * where a rehearsal shows otherwise, the next draft keeps more of the goals exact.
 */
function regress(boundary: DrawnBoundary, mode: Mode, limit: SizeLimit): DraftRule {
  const caution = new Caution();
  for (let attempt = 1; ; attempt++) {
    const { draft } = new Regression(boundary, mode, caution, limit);
    const rule = draft.finish(boundary.operationality);
    if (!draft.isHopeful || caution.isTotal) return rule;
    const outcome = rehearse(boundary.explanation as Structure, rule);
    if (outcome === "held") return rule;
    caution.isTotal = outcome === "lost" || attempt === ATTEMPTS;
  }
}

/** The rule as Prolog text that loads, below its comments. Pass the theory if it defines operators. */
export function formatRule(rule: Rule, theory?: Theory): string {
  if (isCyclic(rule.clause)) throw cyclicTerm();
  const options = theory && { operators: operatorsOf(theory) };
  const comments = rule.comments.map((comment) => `% ${comment.replace(/\s/g, " ")}\n`);
  return `${comments.join("")}${writeClause(rule.clause, options)}\n`;
}

/** Whether the rule gives this answer to the goal, on the case that the theory holds. */
export function covers(theory: Theory, rule: Pick<Rule, "head" | "body">, goal: Term, answer: Term): boolean {
  const renaming = new Map<Var, Term>();
  const head = copyTerm(rule.head, renaming);
  const body = copyTerm(conjunction(rule.body), renaming);
  if (!unify(head, copyTerm(goal), [])) return false;
  const query = conjunction([struct("=", variable(), head), body]);
  for (const solution of scratchLayer(theory).solve(query, { cutLoops: true })) {
    const equation = deref((solution.goal as Compound).arg0) as Compound;
    if (subsumes(equation.arg1, answer)) return true;
  }
  return false;
}
