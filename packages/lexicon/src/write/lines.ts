import type { Entry } from "../entry.ts";
import type { Layout } from "../layout.ts";
import { byWord, decimal, transcriber } from "./transcribe.ts";

/** The words as CMUdict has them: a second reading is numbered `second`, and later ones count on. */
function numberedWords(entries: readonly Entry[], second: number): string[] {
  const counts = new Map<string, number>();
  return entries.map(({ word }) => {
    const earlier = counts.get(word) ?? 0;
    counts.set(word, earlier + 1);
    return earlier === 0 ? word : `${word}(${second + earlier - 1})`;
  });
}

export function cmudictLines(entries: readonly Entry[]): string[] {
  const words = numberedWords(entries, 2);
  return entries.map(
    ({ phones, comment }, i) =>
      `${words[i]} ${phones.join(" ")}${comment ? ` # ${comment.replace(/\s+/g, " ")}` : ""}`,
  );
}

export function oldCmudictLines(entries: readonly Entry[]): string[] {
  const words = numberedWords(entries, 1);
  return entries.map(({ phones }, i) => `${words[i]}  ${phones.join(" ")}`);
}

export function kaldiLines(entries: readonly Entry[]): string[] {
  return entries.map(({ word, phones }) => `${word} ${phones.join(" ")}`);
}

export function lexiconpLines(entries: readonly Entry[]): string[] {
  return entries.map(
    ({ word, probability = 1, phones }) => `${word} ${decimal(probability)} ${phones.join(" ")}`,
  );
}

export function mfaLines(entries: readonly Entry[]): string[] {
  return entries.map(({ word, probability, silence, phones }) => {
    const numbers = silence ? [probability ?? 1, ...silence] : probability === undefined ? [] : [probability];
    return [word, ...numbers.map(decimal), phones.join(" ")].join("\t");
  });
}

export function ipaDictLines(entries: readonly Entry[], layout: Layout): string[] {
  const transcribe = transcriber(entries, layout.notation ?? "ipa");
  return Array.from(
    byWord(entries),
    ([word, readings]) => `${word}\t${readings.map((entry) => `/${transcribe(entry)}/`).join(", ")}`,
  );
}
