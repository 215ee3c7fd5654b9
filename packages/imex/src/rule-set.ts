import { type Term, variantKey } from "@ebl/logic";
import { isNotOperational } from "@ebl/operationality";
import { loadableTogether } from "@ebl/operationality/internal";
import type { Budget, Theory } from "@ebl/prover";
import { goalOf } from "@ebl/prover/internal";
import { type Learned, type LearnOptions, learn } from "./learn.ts";
import type { LearnedRule } from "./learned-rule.ts";
import { Knowledge } from "./search/knowledge.ts";

/** A goal, and the theory with that goal's case laid over it. */
export interface Example {
  readonly theory: Theory;
  readonly goal: Term | string;
  /** Values for the goal's variables, by name, as `query` takes them. */
  readonly values?: LearnOptions["values"];
}

/** The rules learned from several examples, and the examples that gave none. */
export interface RuleSet {
  /** Each with the indexes of all the examples that it covers. Each adds an example that the others lack. */
  readonly rules: readonly { readonly rule: LearnedRule; readonly covers: readonly number[] }[];
  /** The examples whose goals fail. */
  readonly unproved: readonly number[];
  /** The examples that hold but have no operational rule. */
  readonly unlearned: readonly { readonly example: number; readonly reason: string }[];
  /** What `learn` gave for each example. */
  readonly results: readonly (Learned | undefined)[];
}

type Coverage = RuleSet["rules"][number];

/** Each distinct rule, with the examples that it covers. It need not answer in another mode, so those do not count. */
function coverageOf(
  examples: readonly Example[],
  goals: readonly Term[],
  results: RuleSet["results"],
  budget: Budget | undefined,
): Coverage[] {
  const distinct = new Map<string, { rule: LearnedRule; sources: Set<number> }>();
  for (const [example, learned] of results.entries()) {
    for (const rule of learned?.rules ?? []) {
      const key = rule.mode + variantKey(rule.clause);
      distinct.getOrInsert(key, { rule, sources: new Set() }).sources.add(example);
    }
  }
  const cases = new Map(examples.map(({ theory }) => [theory, new Knowledge(theory, budget)]));
  return Array.from(distinct.values(), ({ rule, sources }) => {
    const isCovered = (example: number): boolean => {
      const learned = results[example];
      if (learned?.rules[0].mode !== rule.mode) return false;
      const knowledge = cases.get(examples[example].theory) as Knowledge;
      return sources.has(example) || knowledge.covers(rule, goals[example], learned.answer);
    };
    return { rule, covers: [...results.keys()].filter(isCovered) };
  });
}

/** Greedy set cover, and then the rules that later choices made needless are dropped. */
function smallCover(candidates: readonly Coverage[]): Coverage[] {
  const times = new Map<number, number>();
  const count = ({ covers }: Coverage, change: number): void => {
    for (const example of covers) times.set(example, (times.get(example) ?? 0) + change);
  };
  const gainOf = ({ covers }: Coverage): number => covers.filter((example) => !times.has(example)).length;
  const chosen: Coverage[] = [];
  for (let left = candidates; left.length > 0; left = left.filter((each) => gainOf(each) > 0)) {
    const gains = left.map(gainOf);
    const best = left[gains.indexOf(gains.reduce((most, gain) => Math.max(most, gain)))];
    chosen.push(best);
    count(best, 1);
  }
  const needed = chosen.toReversed().filter((each) => {
    if (each.covers.some((example) => times.get(example) === 1)) return true;
    count(each, -1);
    return false;
  });
  return needed.reverse().sort((left, right) => right.covers.length - left.covers.length);
}

/** Learns from each example, and keeps a small set of the rules that covers them all, the widest first. */
export function learnRuleSet(
  examples: readonly Example[],
  options: Omit<LearnOptions, "proof" | "values"> = {},
): RuleSet {
  const goals = examples.map(({ theory, goal, values }) => goalOf(theory, goal, values));
  const unproved: number[] = [];
  const unlearned: { example: number; reason: string }[] = [];
  const results = examples.map(({ theory }, example) => {
    try {
      const learned = learn(theory, goals[example], options);
      if (learned === undefined) unproved.push(example);
      return learned;
    } catch (error) {
      if (!isNotOperational(error)) throw error;
      unlearned.push({ example, reason: error.message });
      return undefined;
    }
  });

  const chosen = smallCover(coverageOf(examples, goals, results, options.budget));
  const rules = loadableTogether(chosen.map(({ rule }) => rule)).map((rule, at) => ({ ...chosen[at], rule }));
  return { rules, unproved, unlearned, results };
}
