import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { loadModel } from "../apply.ts";
import { train } from "../index.ts";

// Each folder of `stored/` holds models of one format version, which every later release must open.
// STORE_MODEL=4/ writes the models whose names start so, and their answers. Never do so for a version that has been released.
const MODELS = [
  "1/s2",
  "1/kd",
  "1/weighted",
  "2/kd",
  "2/weighted",
  "3/kd",
  "3/weighted",
  "4/kd",
  "4/weighted",
];
const WORDS = ["US", "us", "GitLab", "pls", "blorp", "nation", "knight", "café", "xkqz"];

const fileOf = (name) => new URL(`../../stored/${name}`, import.meta.url);
const answersOf = (model) =>
  WORDS.flatMap((word) =>
    model
      .pronounce(word, { nbest: 2 })
      .readings.map(
        ({ phones, probability, origin }) =>
          `${word}\t${phones.join(" ")}\t${probability.toFixed(3)}\t${origin}\n`,
      ),
  ).join("");

function store(name) {
  const added = [
    ...entriesOf("US\tY UW EH S", "us\tAH S"),
    { word: "us", phones: ["AH", "Z"], probability: 0.25 },
    { word: "pls", phones: [], alias: "please" },
  ];
  const entries = [...exampleWords("train").filter((_, i) => i % 10 === 0), ...added];
  const model = train(entries, { method: name.split("/")[1] })
    .model.withOverrides(entriesOf("GitLab\tG IH T L AE B"))
    .withRules("k → ∅ / # _ n");
  writeFileSync(fileOf(`${name}.mob`), model.save());
  writeFileSync(fileOf(`${name}.tsv`), answersOf(model));
}

test.each(MODELS)("the stored model %s opens and gives the same answers", (name) => {
  if (name.startsWith(process.env.STORE_MODEL ?? "none")) store(name);
  expect(answersOf(loadModel(readFileSync(fileOf(`${name}.mob`))))).toBe(
    readFileSync(fileOf(`${name}.tsv`), "utf8"),
  );
});
