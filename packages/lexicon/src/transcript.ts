import { isMarker } from "./entry.ts";
import { LexiconError } from "./error.ts";
import { plainText } from "./text.ts";

/** Praat reads only the strings, numbers and flags that stand free. Labels, and whatever follows "!", are comments. */
const PRAAT_VALUE = /"((?:[^"]|"")*)"|!.*|(?<!\S)([-+]?\d\S*|<\w+>)/g;

/** The texts of a TextGrid's interval tiers, by the tiers' names. It may be in the full or the short format. */
function intervalTiers(text: string): { name: string; texts: string[] }[] {
  const values = text.matchAll(PRAAT_VALUE).flatMap(([, quoted, bare]) => {
    const value = quoted?.replaceAll('""', '"') ?? bare;
    return value === undefined ? [] : [value];
  });
  const damaged = () => new LexiconError("malformed-file", "this TextGrid is cut short or damaged");
  const after = (skipped: number): string => {
    for (let i = 0; i < skipped; i++) values.next();
    const { value } = values.next();
    if (value === undefined) throw damaged();
    return value;
  };
  const countAfter = (skipped: number): number => {
    const value = after(skipped);
    if (!/^\d+$/.test(value)) throw damaged();
    return Number(value);
  };

  if (after(1) !== "TextGrid")
    throw new LexiconError("malformed-file", "this file of Praat's is no TextGrid");
  const tiers = [];
  // Times come in pairs, but for those of a tier of points.
  for (let left = after(2) === "<exists>" ? countAfter(0) : 0; left > 0; left--) {
    const hasIntervals = after(0) === "IntervalTier";
    const name = after(0).toLowerCase();
    const texts = [];
    for (let count = countAfter(2); count > 0; count--) texts.push(after(hasIntervals ? 2 : 1));
    if (hasIntervals) tiers.push({ name, texts });
  }
  return tiers;
}

/** As the Montreal Forced Aligner chooses: the speakers' tiers, or else those of words, and never phones or notes. */
function spokenIn(textGrid: string): string {
  const tiers = intervalTiers(textGrid).filter(({ name }) => !/^notes$|\bphones?$/.test(name));
  const utterances = tiers.filter(({ name, texts }) => !name.endsWith("words") && texts.some(Boolean));
  return (utterances.length > 0 ? utterances : tiers)
    .flatMap(({ texts }) => texts.filter(Boolean))
    .join("\n");
}

/** HTK's labels: a start, an end, and what was said. */
function withoutTimes(text: string): string {
  const isTimed = /^[ \t]*[\d.]+[ \t]+[\d.]+[ \t]+/gm;
  const lines = text.match(/^.*\S/gm)?.length;
  return text.match(isTimed)?.length === lines ? text.replace(isTimed, "") : text;
}

/**
 * The words of a transcript: plain text, a `.lab` file or a Praat TextGrid. Markers such as `[laughter]`, times and
 * the TextGrid's own labels are left out.
 */
export function readTranscript(source: string | Uint8Array, options: { encoding?: string } = {}): string {
  if (typeof source !== "string" && String.fromCharCode(...source.subarray(0, 12)) === "ooBinaryFile") {
    throw new LexiconError("malformed-file", "this TextGrid is binary. In Praat, save it as a text file");
  }
  const text = plainText(source, options.encoding);
  const spoken = /^\s*(?:File type = )?"ooTextFile/.test(text) ? spokenIn(text) : withoutTimes(text);
  return spoken.replace(/(?<!\S)[<[{+!]\S*/g, (token) =>
    isMarker(token.replace(/[.,;:!?]$/, "")) ? "" : token,
  );
}
