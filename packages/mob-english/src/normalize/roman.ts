import { type ExpansionGroup, LETTER, textAfter, textBefore, wordsOf } from "./expansion.ts";
import { cardinal, inPairs, ordinal } from "./number-words.ts";

/** Words that a number or a letter follows, as in "Part IV" and "Plan A". */
export const LABELS: ReadonlySet<string> = new Set(
  wordsOf(`act annex appendix article book bowl canto category chapter class division episode exhibit factor figure
  grade group level mark mk option part phase plan plate psalm round scene schedule section series stage step table
  tier title type vatican version vitamin vol volume war`),
);
/** Names that are counted as "the second" is. */
const NAMES = new Set(
  wordsOf(`abdullah adrian albert alexander alexios alfonso amenhotep andrew antiochus baldwin benedict boniface
  carlos casimir catherine charles christian clement conrad constantine cyrus darius david edmund edward elizabeth
  emmanuel eric faisal felipe ferdinand francis franz frederick friedrich george gregory gustaf gustav harald harold
  hassan henri henry innocent isabella ivan james john joseph juan julius justinian karl leo leopold louis ludwig
  malcolm manuel mary maximilian mehmed michael mohammed murad napoleon nicholas olaf otto paul pedro peter philip
  pius ptolemy rama rameses ramesses ramses richard robert rudolf sam samuel selim sixtus stephen thomas thutmose
  umberto urban victor vladimir wilhelm willem william xerxes`),
);
const TITLE =
  /\b(?:King|Queen|Pope|Emperor|Empress|Tsar|Czar|Kaiser|Sultan|Prince|Duke|Count|Pharaoh|Shah) $/;
const VALUES: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };
const WELL_FORMED = /^M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/;

function numberOf(numeral: string): number {
  const values = Array.from(numeral, (letter) => VALUES[letter]);
  return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
}

function say(match: RegExpMatchArray): string | undefined {
  const [, numeral, ending = ""] = match;
  if (!WELL_FORMED.test(numeral) || /^[LCDM]$/.test(numeral)) return undefined;
  const [before, after, value] = [textBefore(match), textAfter(match), numberOf(numeral)];
  const previous = /([A-Za-z]+)\.? $/.exec(before)?.[1] ?? "";
  const isCapitalized = previous !== previous.toLowerCase();
  if (numeral === "I" && /\. $/.test(before) && !/^vol$/i.test(previous)) return undefined;
  // "I" may be the pronoun, and any one letter an initial.
  const endsPhrase = ending !== "" || /^(?:\s*$|[,;:!?)]|\.(?! [A-Z])| (?:of|and|or|is)\b)/.test(after);

  if (LABELS.has(previous.toLowerCase()) && !/^(?:CD|DC|MD|MC|CV|CM|MM|CI|CLI|DIV|MIX)$/.test(numeral)) {
    const isPronoun =
      numeral === "I" &&
      !endsPhrase &&
      (!isCapitalized || previous === "Mark") &&
      !/^(?:type|phase|class|stage)$/.test(previous);
    return isPronoun || (numeral === "X" && !isCapitalized) ? undefined : cardinal(value) + ending;
  }
  const name = /(?:\b[A-Z][A-Za-z]*\.? ){1,4}$/.exec(before)?.[0] ?? "";
  const names = name.split(" ").map((word) => word.toLowerCase());
  const hasTitle = TITLE.test(name.replace(/\S+ $/, ""));
  if (numeral.length === 1) {
    const isRegnal =
      hasTitle || (NAMES.has(previous.toLowerCase()) && isCapitalized && previous !== "Malcolm");
    const isPronoun =
      numeral === "I" && !hasTitle && !endsPhrase && !/(?:^|[.,] |\b(?:of|by|under) )\w+ $/.test(before);
    const isInitial =
      /^\. [A-Z]/.test(after) && !hasTitle && !/^\. (?:The|He|She|It|In|His|Her)\b/.test(after);
    if (isRegnal && !isPronoun && !isInitial) return `the ${ordinal(value)}${ending}`;
    return undefined;
  }
  if (value >= 40)
    return numeral.length > 4
      ? (value > 1100 ? inPairs(String(value)) : cardinal(value)) + ending
      : undefined;
  if (hasTitle || names.some((word) => NAMES.has(word))) return `the ${ordinal(value)}${ending}`;
  const isInitials =
    /^(?:XXX?|IV|VI|XI)$/.test(numeral) && (!isCapitalized || /^(?:The|An?)$/.test(previous));
  return isInitials ? undefined : cardinal(value) + ending;
}

export const ROMAN_NUMERALS: readonly ExpansionGroup[] = [
  {
    needs: /\b[IVXLCDM]+\b|[Ⅰ-Ⅻ]|[ivx]\)|\bv?iii?\b/,
    expansions: [
      {
        pattern: new RegExp(
          `(?<![${LETTER}\\d.&])([IVXLCDM]{1,15})(['’]s)?(?![${LETTER}\\d&]|['’][a-z]|\\.[A-Z]|(?<=\\b.)-)`,
          "g",
        ),
        say,
      },
      {
        // "vi" and "iv" may be words or initials, unless they label an item.
        pattern: /\b(?:(?:iv|vi|ix)(?=\))|v?i{2,3}\b(?!['’]))/g,
        say: ([numeral]) => cardinal(numberOf(numeral.toUpperCase())),
      },
      { pattern: /[Ⅰ-Ⅻ]/g, say: ([sign]) => cardinal(numberOf(sign.normalize("NFKD"))) },
    ],
  },
];
