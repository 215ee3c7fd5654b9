import type { RuleGroup } from "./types.ts";

/** A condition with variables in it, such as a formula, says less to a reader than its length suggests. */
const costOf = (condition: string): number => (20 + condition.length) * (/\b[A-Z]/.test(condition) ? 3 : 1);

/** For each rule, a few of its conditions that no other rule has all of, in their order. */
export function titlesOf(rules: readonly RuleGroup["words"][]): string[][] {
  const parts = rules.map(({ conclusion, conditions }) => new Set([conclusion, ...conditions]));
  const holders = new Map<string, Set<number>>();
  for (const [index, own] of parts.entries())
    for (const part of own) holders.getOrInsertComputed(part, () => new Set()).add(index);
  return parts.map((own, index) => {
    const chosen = new Set<string>();
    let alike = new Set(parts.keys());
    for (;;) {
      const choices = [...own].map((part) => {
        const left = alike.intersection(holders.get(part) as Set<number>);
        return { part, left, worth: Math.log(alike.size / left.size) / costOf(part) };
      });
      const best = choices.reduce((one, other) => (other.worth > one.worth ? other : one));
      if (best.worth === 0) break;
      chosen.add(best.part);
      alike = best.left;
    }
    return chosen.size > 0 ? [...own].filter((part) => chosen.has(part)) : [rules[index].conclusion];
  });
}
