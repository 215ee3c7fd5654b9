import {
  type Entry,
  FORMATS,
  mergeLexicons,
  readLexicon,
  splitLexicon,
  splitPhones,
  writeLexicon,
} from "@ebl/lexicon";
import * as grammar from "@ebl/mob-grammar";
import {
  alignLexicon,
  auditLexicon,
  drawSample,
  evaluate,
  extendLexicon,
  listRules,
  loadModel,
  loadRules,
  type Model,
  missingWords,
  readLabelled,
  runExperiment,
  train,
  trainHomographs,
} from "@ebl/mob-learner";
import { given, type Job, lines, type Read, text } from "./job.ts";

const entries = (read: Read, name: string): Entry[] => readLexicon(read(name)).entries;
const large = (read: Read): Entry[] => entries(read, "large.tsv");
const model = (read: Read): Model => loadModel(read("model.mob"));
const withModel = (read: Read): [Model, Entry[]] => [model(read), entries(read, "handful.tsv")];
const mappings = (read: Read): grammar.Mapping[] =>
  entries(read, "handful.tsv").map(({ word, phones }) => ({ letters: [...word], phones }));
const forests = (read: Read): grammar.Forest[] =>
  mappings(read).map((word) => grammar.buildForest(grammar.S2, word));

function pronounceAll(read: Read, nbest: number): unknown {
  const known = model(read);
  return lines(read, "words.txt").map((word) => known.pronounce(word, { nbest }));
}

// biome-ignore format: a job is one row
export const JOBS: Job[] = [
  ["mob train", "500 entries", (read) => train(entries(read, "small.tsv")), "mob train small.tsv -o out.mob"],
  ["mob train, kd", "100 entries", (read) => train(entries(read, "tiny.tsv"), { method: "kd" }), "mob train tiny.tsv -o out.mob --method kd"],
  ["mob pronounce", "500 unlisted words", (read) => pronounceAll(read, 1), "mob pronounce -m model.mob < words.txt"],
  ["mob pronounce, five best", "the same", (read) => pronounceAll(read, 5), "mob pronounce -m model.mob --nbest 5 < words.txt"],
  ["mob explain", "one word, always", (read) => model(read).explain("thoroughfare"), "mob explain -m model.mob thoroughfare"],
  ["mob rules", "a model of 500 entries", (read) => listRules(loadModel(read("small.mob"))), "mob rules -m small.mob"],
  ["mob pronounce, by a list of rules", "500 words", (read) => { const list = loadRules(text(read, "list.rules")); return lines(read, "words.txt").map((word) => list.pronounce(word)); }, "mob pronounce --rules-file list.rules < words.txt"],
  ["mob homographs", "1,000 sentences", (read) => trainHomographs(readLabelled(text(read, "labelled.txt"))), "mob homographs labelled.txt -o out.json"],
  ["mob align", "500 entries", (read) => alignLexicon(entries(read, "small.tsv")), "mob align small.tsv"],
  ["mob eval", "500 entries", (read) => evaluate(model(read), entries(read, "small.tsv")), "mob eval -m model.mob small.tsv"],
  ["mob experiment", "one sample for KD, always", (read) => runExperiment(entries(read, "all.tsv"), { seeds: [1], methods: ["kd"] }), "mob experiment all.tsv --samples 1 --methods kd --no-svg"],
  ["lexicon convert", "10,000 entries", (read) => writeLexicon(large(read), "pls", { language: "en" }), "lexicon convert large.tsv --to pls --language en"],
  ["lexicon merge", "the same", (read) => mergeLexicons([large(read), entries(read, "known.tsv")]), "lexicon merge large.tsv known.tsv"],
  ["lexicon split", "the same", (read) => splitLexicon(large(read)), "lexicon split large.tsv --train a.tsv --test b.tsv"],
  ["lexicon extend", "500 new words", (read) => extendLexicon(entries(read, "known.tsv"), text(read, "words.txt"), { model: model(read) }), "lexicon extend known.tsv words.txt -m model.mob"],
  ["lexicon audit", "100 entries", (read) => auditLexicon(entries(read, "tiny.tsv")), "lexicon audit tiny.tsv"],
  ["tour", "as it is, always", undefined, "tour"],

  ["writeLexicon, readLexicon", "500 entries in each format", given((read) => entries(read, "small.tsv"), (all) => FORMATS.map((format) => readLexicon(writeLexicon(all, format, { language: "en" }).text)))],
  ["splitPhones", "10,000 entries", given(large, (all) => all.map(({ phones }) => splitPhones(phones.join("").toLowerCase(), "ipa")))],
  ["missingWords", "the same", (read) => missingWords(entries(read, "known.tsv"), text(read, "large.tsv"))],
  ["inferVowelLetters", "the same", given(large, (all) => grammar.inferVowelLetters(all.map(({ word }) => word)))],
  ["withOverrides, save, entries", "the same", given((read) => [model(read), large(read)] as const, ([known, all]) => [...loadModel(known.withOverrides(all).save()).entries()])],
  ["drawSample", "all of CMUdict, always", given((read) => entries(read, "all.tsv"), (all) => drawSample(all, 1))],
  ["explain", "10 words", given(withModel, ([known, all]) => all.map(({ word }) => known.explain(word)))],
  ["score", "the same", given(withModel, ([known, all]) => all.map(({ word, phones }) => known.score(word, phones)))],
  ["buildForest, countTrees, treeAt", "the same", (read) => forests(read).map((forest) => grammar.treeAt(forest, grammar.countTrees(forest) / 2n))],
  ["contextRegression", "the same", given(forests, (all) => all.map(grammar.contextRegression()).map((rules) => [...rules]))],
];
