import { EblError, type Term } from "@ebl/logic";
import {
  explain,
  firstSolution,
  type GeneralizeOptions,
  operationalityOf,
  ruleBelow,
} from "@ebl/operationality";
import { loadableTogether } from "@ebl/operationality/internal";
import type { Proof, Solution, Theory } from "@ebl/prover";
import { goalOf } from "@ebl/prover/internal";
import { imex } from "./imex.ts";
import type { LearnedRule } from "./learned-rule.ts";
import { implies } from "./search/generality.ts";
import { Knowledge } from "./search/knowledge.ts";
import type { Stage } from "./steps/stages.ts";
import type { Trace } from "./steps/trace.ts";

/** The options of `learn`, which mirror the flags of `ebl learn`. */
export interface LearnOptions extends Omit<GeneralizeOptions, "effort"> {
  /** `ebg` generalizes the proof as it was found. `imex`, the default, first expands its compiled rules. */
  readonly method?: "ebg" | "imex" | undefined;
  /** The stages of IMEX to run, in order. Default: `implication`, `instantiation`, `partial`. */
  readonly stages?: readonly Stage[] | undefined;
  /** Consider up to this many proofs. Default: 1. */
  readonly proofs?: number | undefined;
  /** Follow up to this many maximal boundaries of each proof. Default: 16. */
  readonly boundaries?: number | undefined;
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

const BOUNDARIES = 16;
const DIRECTED_STAGES: readonly Stage[] = ["implication", "instantiation", "partial"];
const STAGES: readonly string[] = [...DIRECTED_STAGES, "everything"];

const badOption = (option: string, message: string): EblError =>
  new EblError("bad-option", `the \`${option}\` option ${message}`, { option });

function stagesOf({ method = "imex", stages = DIRECTED_STAGES }: LearnOptions): readonly Stage[] {
  if (method !== "imex" && method !== "ebg")
    throw badOption("method", `cannot be "${method}": use ebg or imex`);
  const unknown = stages.find((stage) => !STAGES.includes(stage));
  if (unknown !== undefined)
    throw new EblError("bad-option", `unknown stage "${unknown}": use ${STAGES.join(", ")}`, {
      option: "stages",
    });
  return method === "ebg" ? [] : stages;
}

function countOf(options: LearnOptions, name: "proofs" | "boundaries", usual: number): number {
  const count = options[name] ?? usual;
  if (count >= 1) return Math.floor(count);
  throw badOption(name, "must be at least 1");
}

function solutionsOf(theory: Theory, goal: Term, options: LearnOptions): Solution[] {
  const { proof, budget, cutLoops = true } = options;
  if (proof !== undefined) return [{ goal: proof.goal, proof, clauses: undefined }];
  const most = countOf(options, "proofs", 1);
  if (most === 1 && cutLoops) {
    const first = firstSolution(theory, goal, budget);
    return first ? [first] : [];
  }
  return Iterator.from(theory.solve(goal, { proofs: true, cutLoops, budget }))
    .take(most)
    .toArray();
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

/**
 * Proves a goal and learns the most general operational rules that its proof supports. `theory` includes the
 * example, as a layer. Returns undefined if the goal fails, and throws, naming the literals at fault, if no rule
 * is operational.
 */
export function learn(theory: Theory, goal: Term | string, options: LearnOptions = {}): Learned | undefined {
  const { values, cost, size, name, effort, trace, budget } = options;
  const asked = goalOf(theory, goal, values);
  const stages = stagesOf(options);
  const most = countOf(options, "boundaries", BOUNDARIES);
  const boundaries = { operationality: operationalityOf(theory, options), cost, size, name, most };
  const solutions = solutionsOf(theory, asked, options);
  if (solutions.length === 0) return undefined;

  const knowledge = new Knowledge(theory, budget);
  const setting = { knowledge, boundaries, stages, effort, trace };
  const results = solutions.map(({ proof }) => imex(explain(theory, proof, asked), setting));
  const splicers = results.map(({ splicer }) => splicer);
  let rules: readonly LearnedRule[] = [];
  for (const result of results) for (const rule of result.rules) rules = withRule(rules, rule, knowledge);
  // With no rule the boundary has faults, and this throws the error that names them.
  if (rules.length === 0) ruleBelow(splicers[0].boundaries.all[0]);
  return {
    rules: loadableTogether(rules),
    answer: solutions[0].goal,
    proofs: solutions.length,
    attempts: splicers.reduce((sum, { attempts }) => sum + attempts, 0),
    expansions: splicers.reduce((sum, { expansions }) => sum + expansions, 0),
    exhausted: splicers.some((each) => each.effort.cutShort || each.boundaries.exhausted),
    traces: trace ? splicers.flatMap(({ tracer }) => tracer?.trace ?? []) : [],
  };
}
