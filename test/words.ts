import { readFileSync } from "node:fs";

/** Entries from lines of `word<TAB>phones`, numbered from 1. */
export function entriesOf(...lines: string[]) {
  return lines.map((text, i) => {
    const [word, phones] = text.split("\t");
    return { word, phones: phones.split(" "), line: i + 1 };
  });
}

/** One of the lexicons in `examples/words`. */
export function exampleWords(name: "train" | "test") {
  const text = readFileSync(new URL(`../examples/words/${name}.tsv`, import.meta.url), "utf8");
  return entriesOf(...text.trim().split("\n"));
}
