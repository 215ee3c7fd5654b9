import type { Term } from "@ebl/logic";
import {
  type Boundary,
  explain,
  findBoundary,
  firstSolution,
  isLocal,
  type Literal,
  type OperationalityOptions,
  operationalityOf,
  type RuleOptions,
  ruleBelow,
  ruleFrom,
} from "@ebl/operationality";
import { type Budget, type Clause, type Proof, readGoal, type Solution, type Theory } from "@ebl/prover";
import { implies } from "./generality.ts";
import { Imex } from "./imex.ts";
import { Justifications } from "./justification.ts";
import { Knowledge } from "./knowledge.ts";
import { JustifiedRule, type LearnedRule } from "./learned-rule.ts";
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

type Draft = { -readonly [Key in keyof Learned]: Learned[Key] };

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

function solutionsOf(theory: Theory, goal: Term, options: LearnOptions): Solution[] {
  const { proof, budget, cutLoops = true } = options;
  if (proof !== undefined) return [{ goal: proof.goal, proof, clauses: undefined }];
  const most = countOf(options, "proofs", 1);
  if (most === 1 && cutLoops) {
    const first = firstSolution(theory, goal, budget);
    return first ? [first] : [];
  }
  const solutions: Solution[] = [];
  for (const solution of theory.solve(goal, { proofs: true, cutLoops, budget })) {
    if (solutions.push(solution) === most) break;
  }
  return solutions;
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

/**
 * Proves a goal and learns the most general operational rules that its proof supports. `theory` includes the
 * example, as a layer. Returns undefined if the goal fails, and throws, naming the literals at fault, if no rule
 * is operational.
 */
export function learn(theory: Theory, goal: Term | string, options: LearnOptions = {}): Learned | undefined {
  const asked = goalOf(theory, goal);
  const stages = stagesOf(options);
  const most = countOf(options, "boundaries", BOUNDARIES);
  const operationality = operationalityOf(theory, options);
  const drawing = { operationality, cost: options.cost, size: options.size, most };
  const solutions = solutionsOf(theory, asked, options);
  if (solutions.length === 0) return undefined;

  const [only] = solutions;
  const learned: Draft = {
    rules: [],
    answer: only.goal,
    proofs: solutions.length,
    attempts: 0,
    expansions: 0,
    exhausted: false,
    traces: [],
  };
  const knowledge = new Knowledge(theory);
  const cannotExpand = (clause: Clause): boolean => clause.origin !== "theory" || !knowledge.hasRival(clause);
  const hasOneRule = solutions.length === 1 && isLocal(operationality) && !options.trace;
  if (hasOneRule && (stages.length === 0 || only.clauses?.every(cannotExpand))) {
    // With nothing to expand, nothing needs the explanation.
    const boundary = (): Boundary => findBoundary(explain(theory, only.proof, asked), operationality);
    learned.rules = [new JustifiedRule(ruleFrom(theory, only, asked, operationality, drawing), boundary)];
    return learned;
  }

  const [first] = solutions.map(({ proof }) =>
    learnFrom(Standing.of(explain(theory, proof, asked), drawing), stages, knowledge, options, learned),
  );
  // With no rule the boundary has faults, and this throws the error that names them.
  if (learned.rules.length === 0) ruleBelow(first);
  return learned;
}

/** Runs IMEX on one explanation, and adds its rules and its counts. Returns its cheapest boundary. */
function learnFrom(
  start: Standing,
  stages: readonly Stage[],
  knowledge: Knowledge,
  { trace, effort }: LearnOptions,
  learned: Draft,
): Boundary {
  let standing = start;
  const tracer = trace ? new Tracer(standing) : undefined;
  if (tracer) learned.traces = [...learned.traces, tracer.trace];
  if (stages.length > 0) {
    const justifications = new Justifications(knowledge.theory);
    const imex = new Imex(standing, stages, { knowledge, justifications, effort, tracer });
    imex.run();
    standing = imex.standing;
    learned.attempts += imex.attempts;
    learned.expansions += imex.expansions;
    learned.exhausted ||= imex.exhausted;
  }
  learned.exhausted ||= standing.exhausted;
  for (const [index, rule] of standing.rules().entries()) {
    const boundary = standing.boundaries[index];
    learned.rules = withRule(learned.rules, new JustifiedRule(rule, () => boundary), knowledge);
  }
  return standing.boundaries[0];
}
