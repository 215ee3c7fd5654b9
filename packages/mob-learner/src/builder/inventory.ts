import type { Entry } from "../types.ts";

/** A phone of a lexicon. */
export interface PhoneCount {
  phone: string;
  /** How many entries have it. */
  entries: number;
  /** So few that it may be a slip of the keyboard. */
  rare: boolean;
  /** The first few of those entries. */
  examples: Entry[];
}

const EXAMPLES = 3;
/** A phone is rare in one entry alone, or in under this share of them. */
const RARE_SHARE = 1 / 2000;

/** The phones of some entries, the commonest first. */
export function phoneInventory(entries: readonly Entry[]): PhoneCount[] {
  const counts = new Map<string, PhoneCount>();
  for (const entry of entries) {
    for (const phone of new Set(entry.phones)) {
      const count = counts.get(phone) ?? { phone, entries: 0, rare: true, examples: [] };
      counts.set(phone, count);
      if (count.entries++ < EXAMPLES) count.examples.push(entry);
      count.rare = count.entries === 1 || count.entries < RARE_SHARE * entries.length;
    }
  }
  return [...counts.values()].sort((a, b) => b.entries - a.entries);
}
