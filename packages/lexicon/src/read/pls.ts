import { parseXml, type XmlElement, type XmlNode } from "@rgrove/parse-xml";
import { notationOfAlphabet } from "../notation.ts";
import type { Draft } from "./draft.ts";

const localName = (element: XmlElement): string => element.name.slice(element.name.indexOf(":") + 1);
const isElement = (node: XmlNode): node is XmlElement => node.type === "element";
const textOf = (element: XmlElement): string => element.text.normalize().trim();

function parse(text: string): XmlElement {
  // The declaration must come first, but editors leave blank lines above it.
  const tidy = text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1");
  let root: XmlElement;
  try {
    root = parseXml(tidy, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const cause =
      error instanceof RangeError ? "its elements nest too deeply" : (error as Error).message.split("\n")[0];
    throw new Error(`this is not well-formed XML: ${cause}`, { cause: error });
  }
  if (localName(root) !== "lexicon")
    throw new Error(`this XML is no PLS lexicon: its root is <${root.name}>`);
  return root;
}

/** Gives the lines of offsets that are asked for in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

/** Reads the W3C's Pronunciation Lexicon Specification 1.0: each spelling of a lexeme has each reading. */
export function readPls(text: string): Draft {
  const root = parse(text);
  const lineAt = lineCounter(text);
  const draft: Draft = {
    rows: [],
    unused: [],
    notes: [],
    titled: true,
    layout: { language: root.attributes["xml:lang"], alphabet: root.attributes.alphabet },
  };
  let hasRoles = false;

  for (const lexeme of root.children.filter(isElement)) {
    const line = lineAt(lexeme.start);
    if (localName(lexeme) !== "lexeme") {
      draft.unused.push({ line, reason: `<${lexeme.name}> is no lexeme` });
      continue;
    }
    hasRoles ||= "role" in lexeme.attributes;
    const parts = lexeme.children.filter(isElement);
    const spellings = parts.filter((part) => localName(part) === "grapheme");
    const readings = parts.filter((part) => ["phoneme", "alias"].includes(localName(part)));
    readings.sort((a, b) => Number(b.attributes.prefer === "true") - Number(a.attributes.prefer === "true"));
    if (spellings.length === 0 || readings.length === 0) {
      draft.unused.push({
        line,
        reason: `a lexeme with no ${spellings.length === 0 ? "grapheme" : "phoneme or alias"}`,
      });
    }
    for (const spelling of spellings) {
      const place = { line: lineAt(spelling.start), word: textOf(spelling) };
      for (const reading of readings) {
        const alphabet = notationOfAlphabet(reading.attributes.alphabet ?? root.attributes.alphabet);
        draft.rows.push(
          localName(reading) === "alias"
            ? { ...place, pronunciation: "", alias: textOf(reading).replace(/\s+/g, " ") }
            : { ...place, pronunciation: textOf(reading), alphabet },
        );
      }
    }
  }
  if (hasRoles)
    draft.notes.push("the lexemes' roles were not read: a word has the readings of all its roles");
  return draft;
}
