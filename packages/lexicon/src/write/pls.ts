import type { Entry } from "../entry.ts";
import type { Layout } from "../layout.ts";
import { hasIpa, isArpabet, notationOfAlphabet } from "../notation.ts";
import { sample, share } from "../sample.ts";
import { byWord, transcriber } from "./transcribe.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** PLS knows "ipa", and leaves names that begin with "x-" to others. */
function alphabetOf(entries: readonly Entry[]): string {
  const phones = sample(entries).flatMap((entry) => entry.phones);
  if (share(phones, isArpabet) > 0.9) return "x-cmu-arpabet";
  if (phones.some(hasIpa) || phones.every((phone) => /^[a-z]$/.test(phone))) return "ipa";
  return phones.some((phone) => /[@{\\]/.test(phone)) ? "x-sampa" : "x-phones";
}

export function plsLines(entries: readonly Entry[], layout: Layout): string[] {
  const { language = "und", alphabet = alphabetOf(entries) } = layout;
  const transcribe = transcriber(entries, notationOfAlphabet(alphabet));
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" alphabet="${escaped(alphabet)}" xml:lang="${escaped(language)}">`,
  ];
  for (const [word, readings] of byWord(entries)) {
    const said = readings.map((entry) =>
      entry.alias
        ? `<alias>${escaped(entry.alias)}</alias>`
        : `<phoneme>${escaped(transcribe(entry))}</phoneme>`,
    );
    lines.push(`  <lexeme><grapheme>${escaped(word)}</grapheme>${said.join("")}</lexeme>`);
  }
  lines.push("</lexicon>");
  return lines;
}
