import { type ExpansionGroup, wordsOf } from "./expansion.ts";
import { digitByDigit } from "./number-words.ts";

// biome-ignore format: a table
const SIGNS: Record<string, string> = {
  ".": "dot", "/": "slash", "\\": "backslash", ":": "colon", "-": "dash", _: "underscore", "@": "at", "&": "ampersand",
  "?": "question mark", "=": "equals", "#": "hash", "%": "percent", "+": "plus", "~": "tilde",
};
/** The ends of domains and of file names. Without one, "end.Then" is two sentences. */
const ENDINGS =
  wordsOf(`com org net edu gov mil int info biz io ai app dev co tv uk ca au nz de fr es nl eu ch se jp
  cn ru br ly gg xyz js mjs ts tsx jsx py rs rb sh cpp json yaml yml toml xml html htm css md txt csv tsv pdf doc docx
  xls xlsx ppt pptx png jpg jpeg gif svg mp3 mp4 wav zip gz tar exe log conf cfg ini sql pl`);
/** Two letters that are a word in a path, though they are spelled as a country's domain. */
const SHORT_WORD = /^(?:an|as|at|be|by|co|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we)$/i;

const PART = String.raw`[\w&+%-]{1,64}`;
const PATH = String.raw`(?:[\w.~%&=+#?@:/-]{0,2000}[\w/])`;

function spokenAddress([address]: RegExpMatchArray): string {
  const parts = Array.from(address.matchAll(/[A-Za-z]+|\d+|\S/g), ({ 0: part, index }) => {
    if (/\d/.test(part)) return digitByDigit(part);
    if (part.length > 2 || !/[a-z]/i.test(part)) return SIGNS[part] ?? part;
    const isWord = SHORT_WORD.test(part) && (address[index - 1] !== "." || part === "co");
    return isWord ? part : `${[...part].join(".")}.`;
  });
  return parts.join(" ");
}

const ADDRESSES = [
  String.raw`\b[a-z]{2,8}://${PATH}`,
  String.raw`(?<![\w.&+%-])${PART}(?:\.${PART}){0,8}@${PART}(?:\.${PART}){1,8}(?:/${PATH})?`,
  String.raw`\bwww\.${PATH}`,
  String.raw`(?<![\w.-])\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,8}\.(?:${ENDINGS.join("|")}|(?<=[A-Z]\.)(?:COM|ORG|NET)|(?<=\.(?:com|co|org)\.)[a-z]{2})(?![\w-])(?::\d{1,5})?(?:/${PATH}?)?`,
  String.raw`(?<![^\s("'\x60])(?:~|\.{0,2})/[\w.-]{1,64}/${PATH}`,
  String.raw`\b[A-Z]:(?:\\[\w.-]{0,63}\w){1,20}`,
  String.raw`(?<!\S)\.(?:NET|${ENDINGS.join("|")})\b`,
];

/** URLs, e-mail addresses, file names and paths. */
export const WEB: ExpansionGroup = {
  needs: /\.[A-Za-z]{2}|\/[\w.-]*\/|:\\/,
  expansions: ADDRESSES.map((source) => ({ pattern: new RegExp(source, "g"), say: spokenAddress })),
};
