import { type Entry, splitLexicon } from "@ebl/lexicon";
import { englishModel } from "@ebl/mob-english/core";
import { scorePhones, testWords } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { cmudictEntries, SIZES } from "../../packages/mob-english/scripts/cmudict.ts";

const unstressed = (phones: readonly string[]): string[] => phones.map((phone) => phone.replace(/\d/, ""));
const percent = ({ rate }: { rate: number }): string => `${(100 * rate).toFixed(2)}%`;

/** The shipped models list every word of CMUdict, so each recipe is trained again without a tenth of them. */
export async function accuracy(): Promise<string> {
  const { train, test } = splitLexicon(cmudictEntries() as Entry[], { testSize: 0.1, seed: 1 });
  const words = testWords(test);
  const plainWords = words.map(({ word, references }) => ({ word, references: references.map(unstressed) }));
  const lines = [
    `| Model, on ${words.length} held-out words | Word errors with stress | Word errors without | Phone errors without |`,
    "| --- | --- | --- | --- |",
  ];
  for (const [name, size] of Object.entries(SIZES)) {
    const model = englishModel((await trainInThreads(train, { size })).model);
    // The rules alone: a held-out possessive must not be answered from its listed owner.
    const said = words.map(
      ({ word }) => model.pronounce(word, { rulesOnly: true }).readings[0]?.phones ?? [],
    );
    const plain = scorePhones(plainWords, said.map(unstressed));
    lines.push(
      `| ${name} | ${percent(scorePhones(words, said).wordErrors)} | ${percent(plain.wordErrors)} | ${percent(plain.phoneErrors)} |`,
    );
  }
  return lines.join("\n");
}
