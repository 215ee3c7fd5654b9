import { listedForm } from "../spelling.ts";
import type { Entry, Origin } from "../types.ts";
import type { Lexicon } from "./lexicon.ts";

/** The entries of one word, and where they are from. */
export interface Listing {
  origin: Origin;
  entries: Entry[];
}

/** The words that a model has been told how to say. */
export class Listings {
  private readonly lexicon: Lexicon;
  private readonly aliases: Map<string, Entry[]>;
  private readonly overrides: Map<string, Entry[]>;

  constructor(lexicon: Lexicon, aliases: Entry[], overrides: Entry[]) {
    this.lexicon = lexicon;
    this.aliases = byWord(aliases);
    this.overrides = byWord(overrides);
  }

  /** The exact spelling if it is listed, otherwise the word in lower case. */
  find(word: string): Listing | undefined {
    const lower = word.toLowerCase();
    return this.findExactly(word) ?? (lower === word ? undefined : this.findExactly(lower));
  }

  /** The training lexicon's entries for exactly this spelling. */
  trained(word: string): Entry[] {
    const entries = this.lexicon.lookUp(word);
    const aliases = this.aliases.get(word);
    return aliases ? [...entries, ...aliases] : entries;
  }

  private findExactly(word: string): Listing | undefined {
    const overrides = this.overrides.get(word);
    if (overrides) return { origin: "override", entries: overrides };
    const entries = this.trained(word);
    return entries.length > 0 ? { origin: "lexicon", entries } : undefined;
  }
}

/** An entry as a model stores it, without the place where it was read. */
export function storedEntry({ word, phones, alias }: Entry): Entry {
  return { word: listedForm(word), phones: [...phones], ...(alias !== undefined && { alias }) };
}

/** Groups entries by word, without repeats. */
export function byWord(entries: Iterable<Entry>): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  const seen = new Set<string>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.word, entry.phones, entry.alias]);
    if (seen.has(key)) continue;
    seen.add(key);
    const group = groups.get(entry.word);
    if (group) group.push(entry);
    else groups.set(entry.word, [entry]);
  }
  return groups;
}
