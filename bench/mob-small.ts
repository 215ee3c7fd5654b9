// Small lexicons, where starting up is much of the cost: through the built command, beside Phonetisaurus if it is on the PATH.
import { scorePhones, testWords } from "@ebl/mob-learner";
import { cmudict } from "./mob/data.ts";
import { ebl, fastest, firstAnswers, phonetisaurus, scratch, writeTsv } from "./mob/programs.ts";
import { percent, printTable } from "./mob/report.ts";

const SIZES = [800, 3000];
const REPEATS = 2;
const FEW_WORDS = 1000;

const { training, test } = cmudict();
const references = testWords(test);
const words = references.map(({ word }) => word);
const tools = [ebl("ebl"), phonetisaurus()].filter((tool) => tool !== undefined);

const rows = SIZES.flatMap((size) => {
  const spread = Array.from({ length: size }, (_, i) => training[Math.floor((i * training.length) / size)]);
  const lexicon = writeTsv("train.tsv", spread);
  return tools.map((tool) => {
    const model = scratch("model");
    const trained = fastest(REPEATS, () => tool.train(lexicon, model));
    const few = fastest(REPEATS, () => tool.pronounce(model, words.slice(0, FEW_WORDS), 1));
    const all = fastest(REPEATS, () => tool.pronounce(model, words, 1));
    const { wordErrors } = scorePhones(references, firstAnswers(all.output, words));
    const times = [trained, few, all].map(({ seconds }) => `${seconds.toFixed(2)} s`);
    return [`${size}`, tool.name, percent(wordErrors.rate), ...times];
  });
});
printTable(
  ["Entries of CMUdict", "", "Word errors", "Training", `${FEW_WORDS} words`, `${words.length} words`],
  rows,
);
