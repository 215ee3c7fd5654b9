// The weighted method on CMUdict, through the built command, beside Phonetisaurus if it is on the PATH.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { loadModel, scorePhones, testWords } from "@ebl/mob-learner";
import { cmudict, USE_DEV } from "./mob/data.ts";
import { ebl, fastest, firstAnswers, phonetisaurus, scratch, type Tool, writeTsv } from "./mob/programs.ts";
import { betsOf, percent, printCalibration, printTable } from "./mob/report.ts";

const REPEATS = 3;

/** Measured on 2 cores of an AMD EPYC, on the test words; the times to pronounce are from 4,000 and 280 words/s. */
const STATED = {
  name: "Phonetisaurus, as stated",
  wordErrors: 0.2541,
  phoneErrors: 0.0603,
  training: 108,
  memory: 871,
  bestOne: 3,
  bestFive: 42.8,
  size: 36,
};

const { training, test } = cmudict();
const lexicon = writeTsv("train.tsv", training);
const references = testWords(test);
const words = references.map(({ word }) => word);

function measure(tool: Tool, model: string, repeatsOfFive: number): typeof STATED {
  const trained = tool.train(lexicon, model);
  const one = fastest(REPEATS, () => tool.pronounce(model, words, 1));
  const { wordErrors, phoneErrors } = scorePhones(references, firstAnswers(one.output, words));
  return {
    name: tool.name,
    wordErrors: wordErrors.rate,
    phoneErrors: phoneErrors.rate,
    training: trained.seconds,
    memory: trained.megabytes,
    bestOne: one.seconds,
    bestFive: fastest(repeatsOfFive, () => tool.pronounce(model, words, 5)).seconds,
    size: statSync(model).size / 1e6,
  };
}

/** In a new process: reading the file, opening it and guessing one word. */
function loadSeconds(model: string): number {
  const program = `
    import { readFileSync } from "node:fs";
    import { loadModel } from "@ebl/mob-learner/apply";
    const start = performance.now();
    loadModel(readFileSync(process.argv[1])).pronounce("blorpish");
    console.log((performance.now() - start) / 1000);`;
  const once = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", program, model]));
  return Math.min(...Array.from({ length: REPEATS }, once));
}

const full = measure(ebl("ebl"), scratch("full.mob"), REPEATS);
const compact = measure(ebl("ebl --size 2MB", "--size", "2MB"), scratch("compact.mob"), REPEATS);
const peerTool = phonetisaurus();
const peer = peerTool ? measure(peerTool, scratch("peer.fst"), 1) : STATED;

console.log(
  `${training.length} training entries; ${words.length} ${USE_DEV ? "development" : "test"} words.\n`,
);
printTable(
  ["", "Word errors", "Phone errors", "Training", "Its memory", "Best one", "Best five", "Model"],
  [full, compact, peer].map((row) => [
    row.name,
    percent(row.wordErrors),
    percent(row.phoneErrors),
    `${row.training.toFixed(1)} s`,
    `${row.memory.toFixed(0)} MB`,
    `${row.bestOne.toFixed(2)} s`,
    `${row.bestFive.toFixed(2)} s`,
    `${row.size.toFixed(2)} MB`,
  ]),
);
const times = (ratio: number): string => `${ratio.toFixed(1)}x`;
printTable(
  ["", "Trains faster by", "Pronounces faster by", "Best five over best one", "Loads in"],
  [full, compact].map((row) => [
    row.name,
    times(peer.training / row.training),
    times(peer.bestOne / row.bestOne),
    times(row.bestFive / row.bestOne),
    `${loadSeconds(scratch(row === full ? "full.mob" : "compact.mob")).toFixed(3)} s`,
  ]),
);

const model = loadModel(readFileSync(scratch("full.mob")));
const bets = betsOf(test, (word) => model.pronounce(word, { nbest: 5 }));
console.log("The best five answers for each word:\n");
printCalibration(bets);
const [nonsense] = model.pronounce("xkqz").readings;
console.log(
  `The best guess at xkqz, /${nonsense.phones.join(" ")}/, is given ${percent(nonsense.probability, 1)}.`,
);
