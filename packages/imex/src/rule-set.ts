import { type Term, variantKey } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { coversExample } from "./covers.ts";
import {
  goalOf,
  isNotOperational,
  type Learned,
  type LearnedRule,
  type LearnOptions,
  learn,
} from "./learn.ts";

/** A goal, and the theory with that goal's case laid over it. */
export interface Example {
  readonly theory: Theory;
  readonly goal: Term | string;
}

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
  options: Omit<LearnOptions, "proof"> = {},
): RuleSet {
  const goals = examples.map(({ theory, goal }) => goalOf(theory, goal));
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

  // A rule promises nothing in another mode, so it is tried only on the examples that share its own.
  const modes = new Map<
    string,
    { members: number[]; rules: Map<string, { rule: LearnedRule; from: Set<number> }> }
  >();
  for (const [example, learned] of results.entries()) {
    if (learned === undefined) continue;
    const { mode } = learned.rules[0];
    const group = modes.get(mode) ?? { members: [] as number[], rules: new Map() };
    modes.set(mode, group);
    group.members.push(example);
    for (const rule of learned.rules) {
      const key = variantKey(rule.clause);
      if (!group.rules.has(key)) group.rules.set(key, { rule, from: new Set() });
      group.rules.get(key).from.add(example);
    }
  }
  const candidates = [...modes.values()].flatMap(({ members, rules }) =>
    [...rules.values()].map(({ rule, from }) => ({
      rule,
      covers: members.filter(
        (example) =>
          from.has(example) ||
          coversExample(examples[example].theory, rule, goals[example], results[example]?.answer as Term),
      ),
    })),
  );
  return { rules: smallCover(candidates), unproved, unlearned, results };
}
