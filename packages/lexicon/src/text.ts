import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { LexiconError } from "./error.ts";

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

function wrongEncoding(cause: string, line?: number): LexiconError {
  const remedy = "Name its encoding, such as latin1 or utf-16, with the `encoding` option";
  return new LexiconError("wrong-encoding", `${cause}. ${remedy}`, { option: "encoding", line });
}

/** Decodes as browsers do: a byte-order mark says which encoding it is, and else the caller does. */
function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new LexiconError(
      "not-a-lexicon",
      "this is a workbook or a zip archive, not text. Save the sheet as CSV UTF-8",
    );
  }
  const text = legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, encoding);
  const invalid = text.indexOf("\ufffd");
  if (invalid < 0) return text;
  const line = lineAt(text, invalid);
  throw wrongEncoding(`line ${line} is not valid ${encoding}, or has lost a letter to "\ufffd"`, line);
}

/** Zero-width spaces and marks of direction, which come along with text that is pasted. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]+/g;

/** Inside a word, such marks may be part of its spelling. */
function keptInsideWords(marks: string, at: number, text: string): string {
  return /^[^\s,;|"]{2}$/.test(text.charAt(at - 1) + text.charAt(at + marks.length)) ? marks : "";
}

/** A file's text, in which every line has the same ending, and every kind of space is the same character. */
export function plainText(source: string | Uint8Array, encoding?: string): string {
  const text = typeof source === "string" ? source : decode(source, encoding);
  if (text.includes("\0")) throw wrongEncoding("this holds NUL bytes, as UTF-16 does");
  // Files that were joined have byte-order marks inside them, and DOS ended a file with Control-Z.
  return text
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "")
    .replace(INVISIBLE, keptInsideWords)
    .replace(/\r{1,2}\n|\r/g, "\n")
    .replace(/[\v\f\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g, " ");
}
