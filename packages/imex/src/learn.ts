import type { Term } from "@ebl/logic";
import {
  type Boundary,
  describeFaults,
  explain,
  type Literal,
  type OperationalityOptions,
  operationalityOf,
  proofOf,
  type Rule,
  type RuleOptions,
} from "@ebl/operationality";
import { type Budget, type Proof, readGoal, type Theory } from "@ebl/prover";
import { implies } from "./generality.ts";
import { Imex } from "./imex.ts";
import { Justifications, justify } from "./justification.ts";
import { Knowledge } from "./knowledge.ts";
import { DIRECTED_STAGES, type Stage } from "./stages.ts";
import { Standing } from "./standing.ts";
import { type Trace, Tracer } from "./trace.ts";

/** The options of `learn`, which mirror the flags of `ebl learn`. */
export interface LearnOptions extends OperationalityOptions, RuleOptions {
  /** `ebg` generalizes the proof as it was found. `imex`, the default, first expands its compiled rules. */
  readonly method?: "ebg" | "imex" | undefined;
  /** The stages of IMEX to run, in order. Default: `implication`, `instantiation`, `partial`. */
  readonly stages?: readonly Stage[] | undefined;
  /** Consider up to this many proofs. Default: 1. */
  readonly proofs?: number | undefined;
  /** Follow up to this many maximal boundaries of each proof. Default: 16. */
  readonly boundaries?: number | undefined;
  /** Ranks boundaries, by its sum over their literals. */
  readonly cost?: ((literal: Literal) => number) | undefined;
  /** Limits the search for proofs. Spending it is an error. */
  readonly budget?: Budget | undefined;
  /** Limits the search for expansions, in moves. Default: 2,000,000, and 200 for each node above the boundary. */
  readonly effort?: number | undefined;
  /** Whether to cut loops short in pure recursion while proving. Default: true. */
  readonly cutLoops?: boolean | undefined;
  /** A proof of the goal, to use instead of searching for one. */
  readonly proof?: Proof | undefined;
  /** Record a trace of each proof. */
  readonly trace?: boolean | undefined;
}

export interface LearnedRule extends Rule {
  /** A fact that records the rule's derivation. Loaded with the rule, it lets IMEX expand it with no search. */
  readonly justification: Term;
  /** The proof that the rule was read from, with its expansions. */
  readonly proof: Proof;
}

/** The rules learned from one goal. */
export interface Learned {
  /** None subsumes another. Earlier proofs come first, and then cheaper boundaries. */
  readonly rules: readonly LearnedRule[];
  /** The goal as the first proof answers it. */
  readonly answer: Term;
  /** The number of proofs that were considered. */
  readonly proofs: number;
  /** How many times IMEX looked for another derivation of a step, and how many it kept. */
  readonly attempts: number;
  readonly expansions: number;
  /** A limit ended a search for expansions or boundaries. The rules are right, but others may be more general. */
  readonly exhausted: boolean;
  /** One for each proof, if `trace` was set. */
  readonly traces: readonly Trace[];
}

const BOUNDARIES = 16;
const STAGES: readonly string[] = [...DIRECTED_STAGES, "everything"];

function stagesOf({ method = "imex", stages = DIRECTED_STAGES }: LearnOptions): readonly Stage[] {
  if (method !== "imex" && method !== "ebg") throw new Error(`unknown method "${method}": use ebg or imex`);
  const unknown = stages.find((stage) => !STAGES.includes(stage));
  if (unknown !== undefined) throw new Error(`unknown stage "${unknown}": use ${STAGES.join(", ")}`);
  return method === "ebg" ? [] : stages;
}

function countOf(options: LearnOptions, name: "proofs" | "boundaries", usual: number): number {
  const count = options[name] ?? usual;
  if (count >= 1) return Math.floor(count);
  throw new Error(`the option ${name} must be at least 1`);
}

function proofsOf(theory: Theory, goal: Term, options: LearnOptions): Proof[] {
  const { proof, budget, cutLoops = true } = options;
  if (proof !== undefined) return [proof];
  const most = countOf(options, "proofs", 1);
  const proofs: Proof[] = [];
  for (const solution of theory.solve(goal, { proofs: true, cutLoops, budget })) {
    if (proofs.push(solution.proof) === most) break;
  }
  return proofs;
}

/** Most callers read neither the justification nor the proof, so each is made on demand. */
function asLearned(rule: Rule, boundary: Boundary): LearnedRule {
  return Object.defineProperties(rule, {
    justification: { get: () => justify(rule.clause, boundary), enumerable: true },
    proof: { get: () => proofOf(boundary.explanation.root), enumerable: true },
  }) as LearnedRule;
}

/** Adds a rule unless one there subsumes it, and drops those that it subsumes. */
function withRule(
  rules: readonly LearnedRule[],
  rule: LearnedRule,
  knowledge: Knowledge,
): readonly LearnedRule[] {
  if (rules.some((other) => implies(knowledge, rule, other))) return rules;
  return [...rules.filter((other) => !implies(knowledge, other, rule)), rule];
}

export const goalOf = (theory: Theory, goal: Term | string): Term =>
  typeof goal === "string" ? readGoal(theory, goal).goal : goal;

/** Whether `learn` threw this because the goal holds but no rule for it is operational. */
export const isNotOperational = (error: unknown): error is Error =>
  (error as Error | undefined)?.name === "NotOperationalError";

/**
 * Proves a goal and learns the most general operational rules that its proof supports. `theory` includes the
 * example, as a layer. Returns undefined if the goal fails, and throws, naming the literals at fault, if no rule
 * is operational.
 */
export function learn(theory: Theory, goal: Term | string, options: LearnOptions = {}): Learned | undefined {
  const asked = goalOf(theory, goal);
  const stages = stagesOf(options);
  const most = countOf(options, "boundaries", BOUNDARIES);
  const drawing = {
    operationality: operationalityOf(theory, options),
    cost: options.cost,
    size: options.size,
    most,
  };
  const proofs = proofsOf(theory, asked, options);
  if (proofs.length === 0) return undefined;

  const knowledge = new Knowledge(theory);
  const traces: Trace[] = [];
  const totals = { attempts: 0, expansions: 0, exhausted: false };
  let rules: readonly LearnedRule[] = [];
  let first: Boundary | undefined;
  for (const proof of proofs) {
    let standing = Standing.of(explain(theory, proof, asked), drawing);
    const tracer = options.trace ? new Tracer(standing) : undefined;
    if (tracer) traces.push(tracer.trace);
    if (stages.length > 0) {
      const justifications = new Justifications(theory);
      const imex = new Imex(standing, stages, { knowledge, justifications, effort: options.effort, tracer });
      imex.run();
      standing = imex.standing;
      totals.attempts += imex.attempts;
      totals.expansions += imex.expansions;
      totals.exhausted ||= imex.exhausted;
    }
    totals.exhausted ||= standing.exhausted;
    first ??= standing.boundaries[0];
    for (const [index, rule] of standing.rules().entries()) {
      rules = withRule(rules, asLearned(rule, standing.boundaries[index]), knowledge);
    }
  }
  if (rules.length === 0) {
    throw Object.assign(new Error(describeFaults(first as Boundary)), { name: "NotOperationalError" });
  }
  return { rules, answer: proofs[0].goal, proofs: proofs.length, ...totals, traces };
}
