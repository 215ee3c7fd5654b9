import {
  type Callable,
  type Compound,
  conjunction,
  copyTerm,
  deref,
  fromRule,
  type Operators,
  struct,
  subsumes,
  type Term,
  unify,
  type Var,
  variable,
  writeClause,
} from "@ebl/logic";
import { operatorsOf, type Theory } from "@ebl/prover";
import { type Boundary, type DrawnBoundary, describeFaults } from "../boundary.ts";
import type { ExplanationNode, Structure } from "../explanation.ts";
import { rewrite } from "../terms.ts";
import { Caution } from "./caution.ts";
import type { DraftRule } from "./draft.ts";
import { type ArgumentMode, modesOf, showMode } from "./mode.ts";
import { refine } from "./refine.ts";
import { Regression } from "./regress.ts";
import { rehearse, scratchLayer } from "./rehearse.ts";
import { keptRemarks, modeRemark } from "./remarks.ts";
import { SizeLimit } from "./size.ts";
import { unknownsIn } from "./store.ts";
import type { Unknown } from "./unknown.ts";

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
/** No one reads a longer rule, so its variables are simply numbered. */
const LONGEST_READ = 200;

/** The rule whose body stands directly below a boundary. Throws, naming them, if the boundary has faults. */
export function ruleBelow(boundary: Boundary, options: RuleOptions = {}): Rule {
  if (boundary.faults.length > 0) throw new Error(describeFaults(boundary));
  const structure = boundary.explanation as Structure;
  const { operationality } = boundary;
  const goal = structure.goal as Callable;
  const modes = modesOf(goal);
  const limit = new SizeLimit(boundary as DrawnBoundary, options.size);
  const draft = regress(boundary as DrawnBoundary, modes, limit);
  const refined = refine(structure, operationality, modes, draft, limit);
  const { origins, refusals } = refined;
  if (refined.body.length <= LONGEST_READ) avoidClashes([refined.head, ...refined.body]);
  const head = rewrite(refined.head, plainTwin);
  const body = refined.body.map((literal) => rewrite(literal, plainTwin));
  const mode = showMode(goal, modes);
  const comments = [modeRemark(mode, modes), ...keptRemarks(boundary as DrawnBoundary, body, refusals)];
  return { head, body, clause: fromRule({ head, body }), mode, origins, comments };
}

/** Where a variable's name is taken, another clause's name for it is better than a number. */
function avoidClashes(terms: readonly Term[]): void {
  const owners = new Map<string | undefined, Unknown>();
  for (const term of terms) {
    for (const unknown of unknownsIn(term)) {
      const { name, otherName = name } = unknown;
      if ((owners.get(name) ?? unknown) !== unknown && !owners.has(otherName)) unknown.name = otherName;
      if (!owners.has(unknown.name)) owners.set(unknown.name, unknown);
    }
  }
}

function plainTwin(original: Var): Term {
  const unknown = original as Unknown;
  unknown.twin ??= variable(unknown.name);
  return unknown.twin;
}

/**
 * Every draft is sound. Under a commitment it also hopes that the example found its answer without backtracking;
 * where a rehearsal shows otherwise, the next draft keeps more of the goals exact.
 */
function regress(boundary: DrawnBoundary, modes: readonly ArgumentMode[], limit: SizeLimit): DraftRule {
  const caution = new Caution();
  for (let attempt = 1; ; attempt++) {
    const { draft } = new Regression(boundary, modes, caution, limit);
    const rule = draft.finish();
    if (!draft.isHopeful || caution.isTotal) return rule;
    const outcome = rehearse(boundary.explanation as Structure, rule);
    if (outcome === "held") return rule;
    caution.isTotal = outcome === "lost" || attempt === ATTEMPTS;
  }
}

/** The rule as Prolog text that loads, below its comments. Pass the theory if it defines operators. */
export function formatRule(rule: Rule, theory?: Theory): string {
  const options: { operators?: Operators } = theory === undefined ? {} : { operators: operatorsOf(theory) };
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
