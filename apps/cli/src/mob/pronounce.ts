import type { Answer } from "@ebl/mob-learner/apply";
import type { PhoneSetFlags } from "../english/phone-set.ts";
import { writeOut } from "../outputs.ts";
import { type AnswerFlags, answerer } from "./answers.ts";
import { openModel } from "./model.ts";
import { inline, warningOf } from "./print.ts";

interface Flags extends AnswerFlags, PhoneSetFlags {
  all?: boolean;
  details?: boolean;
}

export async function run(typed: string[], flags: Flags): Promise<void> {
  const model = await openModel(flags);
  const pronounce = answerer(model, flags);
  const batches = typed.length > 0 ? [typed] : (await import("./input.ts")).inputLines(flags.encoding);

  const convert =
    flags.ipa || flags.phoneTable || flags.voice
      ? (await import("../english/phone-set.ts")).converterFor(flags, model)
      : undefined;

  let separator = "[";
  for await (const batch of batches) {
    const words = batch.map((word) => word.trim()).filter((word) => word !== "");
    if (words.length === 0) continue;
    const said = await pronounce(words);
    const answers = convert ? said.map(convert) : said;
    if (flags.json) await writeOut(separator + answers.map((answer) => JSON.stringify(answer)).join(",\n"));
    else await writeOut(answers.map((answer) => linesOf(answer, flags)).join(""));
    separator = ",\n";

    const warnings = answers.flatMap((answer) => warningOf(answer) ?? []);
    if (warnings.length > 0) console.error(warnings.join("\n"));
    if (answers.some(({ error, unsaid }) => error && unsaid.length === 0)) process.exitCode = 2;
  }
  if (flags.json) await writeOut(separator === "[" ? "[]\n" : "]\n");
}

/** A word that gets no reading still gets its line, so that the output lines up with the input. */
function linesOf({ word, readings }: Answer, { all, nbest, details }: Flags): string {
  if (readings.length === 0) return `${inline(word)}\t\n`;
  let lines = "";
  for (const { phones, probability, origin } of all || nbest ? readings : readings.slice(0, 1)) {
    lines += `${inline(word)}\t${phones.join(" ")}${details ? `\t${probability.toFixed(4)}\t${origin}` : ""}\n`;
  }
  return lines;
}
