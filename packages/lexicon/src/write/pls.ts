import { alphabetOf, couldBeIpa } from "../alphabet.ts";
import type { Entry } from "../entry.ts";
import { LexiconError } from "../error.ts";
import type { Layout } from "../layout.ts";
import { hasIpa, notationOfAlphabet } from "../notation.ts";
import type { Objection } from "./tools.ts";
import { byWord, transcriber } from "./transcribe.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

function contradicts(declared: string, found: string, entries: readonly Entry[]): boolean {
  const notation = notationOfAlphabet(declared);
  if (notation === "spaced" || found === "x-phones") return false;
  // Plain small letters are IPA and X-SAMPA alike.
  if (found === "ipa") return notation !== "ipa" && entries.some(({ phones }) => phones.some(hasIpa));
  return notation !== notationOfAlphabet(found);
}

/** The alphabet and the language to declare. A voice uses a lexicon only if both are true of it. */
export function plsLayout(entries: readonly Entry[], layout: Layout): Layout {
  const found = alphabetOf(entries);
  const isArpabet = found === "x-cmu-arpabet";
  const { alphabet = found, language = isArpabet ? "en-US" : undefined } = layout;
  const refuse = (code: "wrong-alphabet" | "missing-language", option: string, cause: string) =>
    new LexiconError(code, `${cause}. Set the \`${option}\` option`, { option });
  if (!/^(?:ipa|x-\S+)$/.test(alphabet) && layout.format !== "pls") {
    throw refuse(
      "wrong-alphabet",
      "alphabet",
      `PLS has no alphabet "${alphabet}", only ipa and names that begin with x-`,
    );
  }
  if (contradicts(alphabet, found, entries)) {
    throw refuse(
      "wrong-alphabet",
      "alphabet",
      `the phones are in ${found}, and cannot be declared as ${alphabet}`,
    );
  }
  if (!language)
    throw refuse("missing-language", "language", "a PLS file must declare its language, such as en-GB");
  return { ...layout, alphabet, language };
}

export const plsObjections =
  ({ alphabet }: Layout): Objection =>
  ({ phones, alias }) => {
    const foreign = alphabet === "ipa" && !alias && phones.find((phone) => !couldBeIpa(phone));
    return foreign ? `the phone ${foreign}, which is not IPA` : undefined;
  };

export function plsLines(entries: readonly Entry[], { language = "", alphabet = "" }: Layout): string[] {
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
