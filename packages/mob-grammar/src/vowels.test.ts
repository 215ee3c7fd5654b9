import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inferVowelLetters, inferVowels } from "./index.ts";

const rows = readFileSync(new URL("../../../examples/words/train.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const sorted = (set) => [...set].sort().join("");

test("vowels are found whatever the script", () => {
  const inDeseret = (word) =>
    word.replace(/./g, (letter) => String.fromCodePoint(0x10428 + 122 - letter.charCodeAt(0)));
  expect(sorted(inferVowelLetters(rows.map(([word]) => word)))).toMatch(/^aeiouy?$/);
  expect([...inferVowelLetters(rows.map(([word]) => inDeseret(word)))]).toEqual(
    [...inferVowelLetters(rows.map(([word]) => word))].map(inDeseret),
  );
});

test("accents and spaces are no vowels", () => {
  const words = rows.map(([word], i) => `${word.replace("e", "é").replace("c", "č")} ${rows.at(-i)[0]}`);
  expect(sorted(inferVowelLetters(words))).toMatch(/^aeiouy?$/);
});

test("vowels are found among phones", () => {
  const vowels = inferVowels(rows.map(([, phones]) => phones.split(" ")));
  expect([...vowels].filter((phone) => !/^[AEIOU]/.test(phone))).toEqual([]);
  expect(vowels.size).toBeGreaterThanOrEqual(14);
});

test("too little to go on is no error", () => {
  expect([inferVowelLetters([]).size, inferVowelLetters(["1", ""]).size]).toEqual([0, 0]);
});
