import type { Format } from "../entry.ts";
import { LexiconError } from "../error.ts";
import { isBracketed } from "../notation.ts";
import { previewOf, sample, share } from "../sample.ts";
import { isHeader } from "./columns.ts";
import { isDecimal, isProbability } from "./draft.ts";
import { splitLine, withoutVariant } from "./lines.ts";
import { HEADER_REACH } from "./table.ts";

/** A sample of the lines that may be entries. */
function typicalLines(lines: readonly string[]): string[] {
  const filled = previewOf(lines).filter(
    (text) => /[^\s,;]/.test(text) && !/^\s*(?:;;;|#+ |\/\/ )/.test(text),
  );
  return sample(filled).map((text) => text.trim());
}

function headerOf(lines: readonly string[], delimiter: string): string[] | undefined {
  const top = lines.slice(0, 10 * HEADER_REACH).filter((text) => text.trim() !== "");
  return top
    .slice(0, HEADER_REACH)
    .map((text) => text.split(delimiter))
    .find(isHeader);
}

/** The separator of a table's cells, if the lines have one. */
export function findDelimiter(lines: readonly string[], typical = typicalLines(lines)): string | undefined {
  const delimiters = ["\t", ";", ",", "|"];
  const headed = delimiters.find((delimiter) => headerOf(lines, delimiter));
  if (headed) return headed;
  // Leave out what holds such characters for other reasons: comments, readings, decimals and phones.
  const bare = typical.map((text) => text.replace(/ # .*|\/[,;] *\/| \d,\d+(?=\s)| \|(?= )/g, ""));
  const shares = delimiters.map((delimiter) =>
    share(bare, (text) =>
      (delimiter === "\t" ? text : text.replace(/"[^"]*"/g, "_")).slice(1, -1).includes(delimiter),
    ),
  );
  const best = Math.max(...shares);
  return best >= 0.5 ? delimiters[shares.findIndex((value) => value >= best * 0.8)] : undefined;
}

/** Whether some "word(2)" stands beside a plain "word". */
function hasVariants(lines: readonly string[]): boolean {
  const bases = new Set<string>();
  for (const text of lines) {
    const word = text.includes(")") ? splitLine(text.trim(), 0).word : "";
    if (withoutVariant(word) !== word) bases.add(withoutVariant(word));
  }
  return (
    bases.size > 0 && (bases.size > 3 || lines.some((text) => bases.has(splitLine(text.trim(), 0).word)))
  );
}

/** The numbers that follow a line's word, if phones follow them. */
function numbersOf(text: string): string[] {
  const { word, pronunciation } = splitLine(text.trim(), 0);
  const said = pronunciation.split(/\s+/);
  const tokens = isProbability(said[0]) ? said : [...word.split(/ +/).slice(1), ...said];
  const count = tokens.findIndex((token) => !isProbability(token));
  return tokens.slice(0, count < 0 ? -1 : count);
}

/** The format of a file whose words are followed by probabilities, if this is one. */
function numberedFormat(lines: readonly string[], typical: readonly string[]): Format | undefined {
  const numbers = typical.map(numbersOf);
  const titles = numbers.slice(0, 3).findIndex((some) => some.length > 0);
  const body = numbers.slice(Math.max(0, titles));
  const numbered = share(body, (some) => some.length > 0);
  const withDecimal = body.some((some) => some.some(isDecimal));
  if (numbered > 0.9 && body.length > numbers.length / 2 && (withDecimal || body.length > 1)) {
    return body.some((some) => some.slice(1).some(isDecimal)) ? "mfa" : "lexiconp";
  }
  // The aligner lets only some lines carry numbers. The word "web 2.0" before a tab is no such line.
  const hasDecimal = (text: string): boolean =>
    /\s[01][.,]\d+\s/.test(text) && numbersOf(text.replace(/^[^\t]*\t/, "word\t")).some(isDecimal);
  return share(numbers, (some) => some.some(isDecimal)) >= 0.5 || lines.some(hasDecimal) ? "mfa" : undefined;
}

/** Whether tabs part single phones, and not columns. */
function tabsPartPhones(typical: readonly string[]): boolean {
  const rests = typical.map((text) => text.split(/\s*\t\s*/).slice(1));
  const cells = rests.flat();
  return (
    share(rests, (rest) => rest.length > 1) > 0.5 && share(cells, (cell) => /^\S{1,3}$/.test(cell)) > 0.85
  );
}

function refuseOtherKinds(text: string): void {
  if (/^\s*(?:\{\s*"|\[\s*[{["])[^\t]*?"\s*[:,]/.test(text.slice(0, 200))) {
    throw new LexiconError(
      "not-a-lexicon",
      "this is JSON, which is not a lexicon format. Save it as word<TAB>phones",
    );
  }
  if (/^\("[^"\n]+" \S+ \(/m.test(text.slice(0, 2000))) {
    throw new LexiconError(
      "not-a-lexicon",
      "this is a Festival lexicon, which is not read. Save it as word<TAB>phones",
    );
  }
}

export function isXml(text: string): boolean {
  return /^\s*<(?:\?xml|!--|!DOCTYPE|(?:\w+:)?lexicon(?:\s|>\s*<))/i.test(text);
}

/** Recognizes a format that keeps one entry on a line. */
export function detectFormat(text: string, lines: readonly string[]): Format {
  refuseOtherKinds(text);
  const typical = typicalLines(lines);
  const delimiter = findDelimiter(lines, typical);
  if (delimiter && delimiter !== "\t") return "csv";
  const pronunciations = typical.map((line) => splitLine(line, 0).pronunciation);
  if (delimiter && share(pronunciations, (said) => said[0] === "/" && isBracketed(said)) > 0.5)
    return "ipa-dict";
  const header = delimiter && headerOf(lines, delimiter);
  const numbered = numberedFormat(lines, typical);
  if (numbered && !(header && header.length > 2 && numbered === "lexiconp")) return numbered;
  if (header) return "tsv";

  const cmudict = share(typical, (line) => /^\S+ {2}\S/.test(line)) > 0.5 ? "cmudict-0.7b" : "cmudict";
  if (text.includes(")") && hasVariants(lines)) return cmudict;
  if (delimiter) return tabsPartPhones(typical) ? "kaldi" : "tsv";
  const stressed = share(pronunciations, (said) => /^[A-Z\d ]*[AEIOU][A-Z][012]\b/.test(said)) > 0.5;
  // CMUdict would have numbered a word that comes twice in a row.
  const looksLikeCmudict = cmudict === "cmudict-0.7b" || stressed || /^;;;/m.test(text);
  return looksLikeCmudict && !/^([^\s;#]+) .*\n\1 /m.test(text) ? cmudict : "kaldi";
}
