import { SaxesParser } from "saxes";
import { transliterate } from "../alphabet.ts";
import { MOST_ENTRIES } from "../entry.ts";
import { LexiconError } from "../error.ts";
import type { Layout } from "../layout.ts";
import { notationOfAlphabet, splitPhones } from "../notation.ts";
import { sample } from "../sample.ts";
import { type Draft, type Row, unusedRow } from "./draft.ts";

/** An element, with all the text inside it. */
interface Part {
  name: string;
  attributes: Record<string, string>;
  line: number;
  text: string;
}

type Reading = Row & { preferred?: boolean };

const textOf = (part: Part): string => part.text.normalize().trim();

/** A phoneme in another alphabet than the file's is put into the file's, so that the lexicon has one set of phones. */
function readingOf(part: Part, { alphabet: common }: Layout): Partial<Row> {
  const text = textOf(part);
  if (part.name === "alias") return { alias: text.replace(/\s+/g, " ") };
  const own = part.attributes.alphabet ?? common;
  const [from, to] = [notationOfAlphabet(own), notationOfAlphabet(common ?? own)];
  if (from === to) return { pronunciation: text, alphabet: to };
  const phones = from !== "spaced" && to !== "spaced" && transliterate(splitPhones(text, from), from);
  if (!phones) return { fault: `a phoneme in ${own} that cannot be put into the file's alphabet, ${common}` };
  return { pronunciation: phones.join(" "), alphabet: "spaced" };
}

/** A preferred reading comes before the others of its word, whichever lexemes they stand in. */
function preferredFirst(rows: Reading[]): Row[] {
  if (!rows.some(({ preferred }) => preferred)) return rows;
  const words = [...Map.groupBy(rows, ({ word }) => word).values()];
  return words.flatMap((readings) => readings.sort((a, b) => Number(b.preferred) - Number(a.preferred)));
}

/** Each spelling of a lexeme has each of its readings. */
function addLexeme(lexeme: Part, parts: readonly Part[], layout: Layout, rows: Reading[]): void {
  const spellings = parts.filter(({ name }) => name === "grapheme");
  const readings = parts.filter(({ name }) => name === "phoneme" || name === "alias");
  if (lexeme.name !== "lexeme") {
    rows.push(unusedRow(lexeme.line, `<${lexeme.name}> is no lexeme`));
  } else if (spellings.length === 0 || readings.length === 0) {
    const missing = spellings.length === 0 ? "grapheme" : "phoneme or alias";
    rows.push(unusedRow(lexeme.line, `a lexeme with no ${missing}`));
  } else if (rows.length + spellings.length * readings.length > MOST_ENTRIES) {
    throw new LexiconError("too-large", `line ${lexeme.line} is past the limit of ${MOST_ENTRIES} entries`);
  } else {
    for (const spelling of spellings) {
      const { line } = spelling;
      const word = textOf(spelling);
      for (const reading of readings) {
        const preferred = reading.attributes.prefer === "true";
        rows.push({ line, word, pronunciation: "", preferred, ...readingOf(reading, layout) });
      }
    }
  }
}

/** Reads the W3C's Pronunciation Lexicon Specification 1.0, keeping one lexeme at a time and no tree. */
export function readPls(text: string): Draft {
  const rows: Reading[] = [];
  let layout: Layout = {};
  const parser = new SaxesParser();
  // The root, then a lexeme, then one of its parts.
  const open: Part[] = [];
  let parts: Part[] = [];
  let hasRoles = false;

  parser.on("opentag", ({ name, attributes }) => {
    const part = { name: name.slice(name.indexOf(":") + 1), attributes, line: parser.line, text: "" };
    if (open.length === 0) {
      if (part.name !== "lexicon")
        throw new LexiconError("not-a-lexicon", `this XML is no PLS lexicon: its root is <${name}>`);
      layout = { language: attributes["xml:lang"], alphabet: attributes.alphabet };
    }
    if (open.length === 1) hasRoles ||= "role" in attributes;
    if (open.length === 2) parts.push(part);
    open.push(part);
  });
  parser.on("closetag", () => {
    const closed = open.pop() as Part;
    if (open.length !== 1) return;
    addLexeme(closed, parts, layout, rows);
    parts = [];
  });
  const addText = (more: string): void => {
    if (open.length > 2) open[2].text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    throw new LexiconError(
      "malformed-file",
      `this is not well-formed XML: ${message.replace(/^(\d+):\d+/, "line $1")}`,
    );
  });
  // The declaration must come first, but editors leave blank lines above it.
  parser.write(text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")).close();

  const notes = hasRoles
    ? ["the lexemes' roles were not read: a word has the readings of all its roles"]
    : [];
  return { preview: [...sample(rows)], rows: preferredFirst(rows), notes, titled: true, layout };
}
