// What a linguist reads: lists of rules, explanations, and what a grammar of one's own adds.
import type { Grammar } from "@ebl/mob-grammar";
import { type Entry, evaluate, listRules, testWords } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { cmudict, language } from "./mob/data.ts";
import { percent, printTable } from "./mob/report.ts";

const EXPLAINED = 500;

const splits = { Dutch: language("medium", "dut"), Italian: language("low", "ita"), CMUdict: cmudict() };
const rows: string[][] = [];
for (const [name, { training, test }] of Object.entries(splits)) {
  const { model } = await trainInThreads(training);
  const started = performance.now();
  const { rules, wordErrors, agreement } = listRules(model, { test });
  const listed = performance.now();
  const words = testWords(test).filter((_, i, all) => i % Math.ceil(all.length / EXPLAINED) === 0);
  model.explain("a");
  const opened = performance.now();
  for (const { word } of words) model.explain(word);
  const explained = performance.now();
  for (const { word } of words) JSON.stringify(model.explain(word));
  const each = (milliseconds: number): string => `${(milliseconds / words.length).toFixed(1)} ms`;
  rows.push([
    name,
    `${rules.length}`,
    percent(wordErrors.rate, 1),
    percent(agreement.rate, 1),
    `${((listed - started) / 1000).toFixed(1)} s`,
    `${(opened - listed).toFixed(0)} ms`,
    each(explained - opened),
    each(performance.now() - explained),
  ]);
}
printTable(
  [
    "",
    "Rules",
    "Word errors alone",
    "Agreement",
    "Listing",
    "First explanation",
    "Each further one",
    "As JSON",
  ],
  rows,
);

const plugin = new URL("../examples/words/vietnamese.js", import.meta.url);
const grammar: Grammar = (await import(plugin.href)).default.grammar;
const { training, test } = language("medium", "vie_hanoi");
const errors = async (entries: Entry[], own?: Grammar): Promise<string> => {
  const { model } = await trainInThreads(entries, { method: "weighted", grammar: own });
  return percent(evaluate(model, test, { rulesOnly: true }).wordErrors.rate, 1);
};
const sizes = [40, 10, 1].map((step) => training.filter((_, i) => i % step === 0));
const compared: string[][] = [];
for (const entries of sizes)
  compared.push([`${entries.length}`, await errors(entries), await errors(entries, grammar)]);
printTable(["Entries of Vietnamese", "Word errors", "With its grammar"], compared);
