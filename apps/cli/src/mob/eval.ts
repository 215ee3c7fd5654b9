import { type Evaluation, evaluateAnswers, type Rate, testWords } from "@ebl/mob-learner";
import { counted } from "../counts.ts";
import { readEntries } from "../lexicon/read.ts";
import { type AnswerFlags, answerer } from "./answers.ts";
import { openModel } from "./model.ts";
import { inline, percent, table, warningOf } from "./print.ts";

interface Flags extends AnswerFlags {
  confusions: number;
  mistakes?: boolean;
}

/** A test has more phones than this that a model lacks only if it is in another notation. */
const FOREIGN_SHARE = 0.1;

export async function run(paths: string[], flags: Flags): Promise<void> {
  const model = await openModel(flags);
  const words = testWords(readEntries(paths, flags));
  const answers = await answerer(model, flags)(words.map(({ word }) => word));
  const { confusions, mistakes, ...scores } = evaluateAnswers(model, words, answers);

  const warnings = answers.flatMap((answer) => warningOf(answer) ?? []);
  if (scores.trainedOn > 0) {
    warnings.push(
      `warning: the model was trained on ${scores.trainedOn} of the ${counted(scores.words, "test word")}, so these scores flatter it. \`ebl lexicon split\` holds words out`,
    );
  }
  const known = new Set(model.phones);
  const phones = words.flatMap(({ references }) => references.flat());
  const foreign = phones.filter((phone) => !known.has(phone));
  if (foreign.length > FOREIGN_SHARE * phones.length) {
    const some = [...new Set(foreign)].slice(0, 5).map(inline).join(", ");
    warnings.push(
      `warning: the model never gives ${percent(foreign.length / phones.length, 0)} of the test's phones, such as ${some}. Do the two write phones and stress alike?`,
    );
  }
  if (warnings.length > 0) console.error(warnings.join("\n"));

  const shown = { ...scores, confusions: confusions.slice(0, flags.confusions) };
  if (flags.json) console.log(JSON.stringify(flags.mistakes ? { ...shown, mistakes } : shown));
  else console.log(describe({ ...shown, mistakes: flags.mistakes ? mistakes : [] }));
}

function describe(evaluation: Evaluation): string {
  const { wordErrors, unseenWordErrors, phoneErrors, correctPhones, confusions, mistakes } = evaluation;
  const row = (name: string, { rate, low, high, count, total }: Rate): string[] => [
    name,
    percent(rate, 2),
    `${percent(low)} to ${percent(high)}`,
    `${count} of ${total}`,
  ];
  const rates = [
    ["", "rate", "95% interval", "count"],
    row("Word errors", wordErrors),
    ...(unseenWordErrors ? [row("  on words not trained on", unseenWordErrors)] : []),
    row("Phone errors", phoneErrors),
    row("Correct phones (the paper's measure)", correctPhones),
  ];
  const confused = confusions.map(({ right, said, count, example }) =>
    [right ?? "(none)", said ?? "(none)", example, String(count)].map(inline),
  );
  const wrong = mistakes.map(({ word, right, said }) => [word, right.join(" "), said.join(" ")].map(inline));
  const tables = [table(rates)];
  if (confused.length > 0) tables.push(table([["Right phone", "said as", "as in", "times"], ...confused], 3));
  if (wrong.length > 0) tables.push(table([["Wrong word", "right", "said"], ...wrong], 3));
  return tables.join("\n\n");
}
