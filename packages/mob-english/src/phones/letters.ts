import { unstressed } from "./stress.ts";

// biome-ignore format: a table
const LETTER_NAMES: Readonly<Record<string, string>> = {
  a: "EY1", b: "B IY1", c: "S IY1", d: "D IY1", e: "IY1", f: "EH1 F", g: "JH IY1", h: "EY1 CH", i: "AY1", j: "JH EY1",
  k: "K EY1", l: "EH1 L", m: "EH1 M", n: "EH1 N", o: "OW1", p: "P IY1", q: "K Y UW1", r: "AA1 R", s: "EH1 S",
  t: "T IY1", u: "Y UW1", v: "V IY1", w: "D AH1 B AH0 L Y UW0", x: "EH1 K S", y: "W AY1", z: "Z IY1",
};

const namesOf = (letters: string): string[] =>
  Array.from(letters.toLowerCase().replace(/[^a-z]/g, ""), (letter) => LETTER_NAMES[letter]);

/** Letter by letter, with the stress on the last. */
export function spelledOut(letters: string): string[] {
  return namesOf(letters)
    .join(" ")
    .replace(/1(?=.*1)/g, "2")
    .split(" ");
}

/** If phones spell a word out, the phone at which each letter's name begins. */
export function letterStarts(word: string, phones: readonly string[]): number[] | undefined {
  if (phones.length < word.length / 2 || !/^(?:[A-Z.]{2}|[a-z]\.|[^aeiou]{3})/.test(word)) return undefined;
  const starts: number[] = [];
  let at = 0;
  for (const name of namesOf(word.replace(/(?<=[A-Z.])s$|['’][sS]$/, ""))) {
    starts.push(at);
    if (!name.split(" ").every((phone) => unstressed(phone) === unstressed(phones[at++] ?? "")))
      return undefined;
  }
  return starts;
}
