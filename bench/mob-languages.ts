// The weighted method on ten languages of SIGMORPHON 2021, beside Phonetisaurus if it is on the PATH.
import { type Entry, evaluate, scorePhones, testWords } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { language, type Split } from "./mob/data.ts";
import { firstAnswers, phonetisaurus, scratch, type Tool, writeTsv } from "./mob/programs.ts";
import { type Bet, betsOf, percent, printCalibration, printTable } from "./mob/report.ts";

/** The languages of each tier, with Phonetisaurus's stated word errors on their test words. */
const TIERS = {
  medium: { dut: 0.201, geo: 0, hbs_latn: 0.644, kor: 0.208, vie_hanoi: 0.067 },
  low: { ice: 0.36, ita: 0.31, khm: 0.65, rum: 0.1, slv: 0.72 },
};
/** Phonetisaurus needs these decomposed, and reserves the space. */
const DECOMPOSED = ["kor", "vie_hanoi"];

function peerErrors(peer: Tool, name: string, { training, test }: Split): number {
  const respell = (word: string): string =>
    word.normalize(DECOMPOSED.includes(name) ? "NFD" : "NFC").replaceAll(" ", "▁");
  const respelled = training.map(({ word, phones }): Entry => ({ word: respell(word), phones }));
  peer.train(writeTsv("train.tsv", respelled), scratch("peer.fst"));
  const references = testWords(test);
  const words = references.map(({ word }) => respell(word));
  return scorePhones(references, firstAnswers(peer.pronounce(scratch("peer.fst"), words, 1).output, words))
    .wordErrors.rate;
}

function row(name: string, errors: number[]): string[] {
  const mean = errors.reduce((a, b) => a + b) / errors.length;
  return [name, ...[...errors, mean].map((share) => percent(share, 1))];
}

const peer = phonetisaurus();
const bets: Bet[] = [];
for (const [tier, stated] of Object.entries(TIERS)) {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const [name, statedErrors] of Object.entries(stated)) {
    const split = language(tier, name);
    const { model } = await trainInThreads(split.training);
    ours.push(evaluate(model, split.test, { rulesOnly: true }).wordErrors.rate);
    theirs.push(peer ? peerErrors(peer, name, split) : statedErrors);
    bets.push(...betsOf(split.test, (word) => model.pronounce(word, { nbest: 5, rulesOnly: true })));
  }
  printTable(
    [`Word errors, ${tier}`, ...Object.keys(stated), "Mean"],
    [row("ebl", ours), row(peer?.name ?? "Phonetisaurus, as stated", theirs)],
  );
}
console.log("The best five answers for each word of every language:\n");
printCalibration(bets);
