import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { pronounceText, transcribe } from "@ebl/mob-english";
import { scoreHomographs, scorePhones } from "@ebl/mob-learner";
import { phonemize } from "phonemizer";
import { learnEnglish, wikipediaSentences } from "../../packages/mob-english/scripts/homographs/data.ts";

/** The folder of English test data, which is other people's and not in this repository. */
const DATA = process.env.ENGLISH ?? fileURLToPath(new URL("../../../shared/english", import.meta.url));
const wikipedia = () => wikipediaSentences([`${DATA}/homograph-sentences.tsv`]);
const linesOf = (path: string | URL): string[] => readFileSync(path, "utf8").trim().split("\n");
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Each tenth of the sentences is held out in turn. The rules were tuned on the first four. */
export function homographs(): string {
  const sentences = wikipedia();
  const rights = [4, 5, 6, 7, 8, 9].map((tenth) => {
    const rules = learnEnglish(sentences.filter((_, i) => i % 10 !== tenth));
    const heldOut = sentences.filter((_, i) => i % 10 === tenth);
    return scoreHomographs(rules, heldOut).right;
  });
  const mean = rights.reduce((a, b) => a + b) / rights.length;
  return `Homographs right: ${percent(mean)} (${rights.map(percent).join(", ")})`;
}

/** A case is right if its written and spoken forms give the same phones. */
export function normalization(): string {
  const phonesOf = (text: string): string =>
    pronounceText(text)
      .flatMap((token) => token.phones)
      .join(" ");
  const cases = linesOf(`${DATA}/normalization.tsv`).map((line) => line.split("\t"));
  const right = cases.filter(([, written, spoken]) => phonesOf(written) === phonesOf(spoken));
  return `Normalization: ${right.length} of ${cases.length} (${percent(right.length / cases.length)})`;
}

/** The edit distance from `phonemizer`'s characters, spaces and stress marks included, over their number. */
async function difference(sentences: string[]): Promise<string> {
  const theirs = [];
  for (const word of sentences) theirs.push({ word, references: [[...(await phonemize(word)).join(" ")]] });
  const ours = sentences.map((sentence) => [
    ...transcribe(sentence, { voice: "espeak", onUnsaid() {} })
      .replace(/[\s,.;:!?()]+/g, " ")
      .trim(),
  ]);
  return `${sentences.length} | ${percent(scorePhones(theirs, ours).phoneErrors.rate)}`;
}

/** The rules for the voice were tuned on every eighth Wikipedia sentence from the first, and on `prose.txt`. */
export async function voice(): Promise<string> {
  const texts = {
    "Wikipedia, not tuned on": wikipedia().flatMap(({ sentence }, i) => (i % 24 === 4 ? sentence : [])),
    "`prose.txt`": linesOf(new URL("prose.txt", import.meta.url)),
  };
  const lines = [
    "| Text | Sentences | Symbols that differ | Sentences with no digit | Symbols that differ |",
    "| --- | --- | --- | --- | --- |",
  ];
  for (const [name, sentences] of Object.entries(texts)) {
    const plain = sentences.filter((sentence) => !/\d/.test(sentence));
    lines.push(`| ${name} | ${await difference(sentences)} | ${await difference(plain)} |`);
  }
  return lines.join("\n");
}
