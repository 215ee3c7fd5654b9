// Reading and writing a lexicon in each format, at two sizes, beside the least that any reader must do.
import { type Entry, FORMATS, readLexicon, writeLexicon } from "@ebl/lexicon";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzé"];
const PHONES = "a aː b d d͡ʒ eː ɛ ə f ɡ h iː ɪ j k l m n ŋ oː ɔ p ʁ s ʃ t uː ʊ v z".split(" ");
const SIZES = [100_000, 1_000_000];
const formats = FORMATS.filter((format) =>
  (process.argv.length > 2 ? process.argv : ["tsv", "csv", "cmudict", "mfa", "ipa-dict", "pls"]).includes(
    format,
  ),
);

function madeUpEntries(count: number): Entry[] {
  const random = mersenne(1);
  const some = (items: string[]): string[] =>
    Array.from({ length: uniformInt(random, 4, 11) }, () => items[uniformInt(random, 0, items.length - 1)]);
  return Array.from({ length: count }, () => ({ word: some(LETTERS).join(""), phones: some(PHONES) }));
}

function timed<T>(work: () => T): [T, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** Clean TSV, with nothing recognized, normalized or checked. */
function splitBlindly(bytes: Uint8Array): Entry[] {
  const lines = new TextDecoder().decode(bytes).trimEnd().split("\n");
  return lines.map((line) => {
    const [word, phones] = line.split("\t");
    return { word, phones: phones.split(" ") };
  });
}

console.log(
  "| Format | Entries | Writing, ms | Reading, ms | Reading over a bare `split` of TSV |\n| --- | --- | --- | --- | --- |",
);
for (const size of SIZES) {
  const entries = madeUpEntries(size);
  const tsv = Buffer.from(writeLexicon(entries, "tsv").text);
  const baseline = timed(() => splitBlindly(tsv))[1];
  for (const format of formats) {
    const [bytes, writing] = timed(() => Buffer.from(writeLexicon(entries, format, { language: "en" }).text));
    const [count, reading] = timed(() => readLexicon(bytes).entries.length);
    if (count !== size) throw new Error(`${format} gave ${count} of ${size} entries`);
    console.log(
      `| ${format} | ${size.toLocaleString("en")} | ${writing.toFixed(0)} | ${reading.toFixed(0)} | ${(reading / baseline).toFixed(1)}x |`,
    );
  }
}
