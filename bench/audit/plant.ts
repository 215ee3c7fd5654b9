import type { Entry } from "@ebl/mob-learner";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export const KINDS = [
  "replaced phone",
  "missing phone",
  "extra phone",
  "swapped phones",
  "another word's phones",
] as const;

export type Kind = (typeof KINDS)[number];

/** A copy of a lexicon with errors in a share of its entries, each kind as often as the others. */
export function plantErrors(
  lexicon: readonly Entry[],
  share: number,
  seed: number,
): { entries: Entry[]; planted: Map<Entry, Kind> } {
  const random = mersenne(seed);
  const below = (limit: number): number => uniformInt(random, 0, limit - 1);
  const anyPhones = (): readonly string[] => lexicon[below(lexicon.length)].phones;
  // Drawn as often as it occurs, a wrong phone does not give itself away by being rare.
  const anyPhone = (): string => {
    const phones = anyPhones();
    return phones[below(phones.length)];
  };
  const damage: Record<Kind, (phones: readonly string[], at: number) => readonly string[]> = {
    "replaced phone": (phones, at) => phones.with(at, anyPhone()),
    "missing phone": (phones, at) => phones.toSpliced(at, 1),
    "extra phone": (phones, at) => phones.toSpliced(at, 0, anyPhone()),
    "swapped phones": (phones, at) => phones.toSpliced(at, 2, ...phones.slice(at, at + 2).reverse()),
    "another word's phones": anyPhones,
  };

  const entries = [...lexicon];
  const planted = new Map<Entry, Kind>();
  while (planted.size < Math.round(share * lexicon.length)) {
    const index = below(entries.length);
    const kind = KINDS[planted.size % KINDS.length];
    const { word, phones } = entries[index];
    const wrong = damage[kind](phones, below(phones.length));
    if (planted.has(entries[index]) || wrong.length === 0 || wrong.join() === phones.join()) continue;
    entries[index] = { word, phones: wrong };
    planted.set(entries[index], kind);
  }
  return { entries, planted };
}
