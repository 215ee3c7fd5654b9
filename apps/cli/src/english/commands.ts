import { type Command, Option } from "commander";
import { wholeNumber } from "../flags.ts";
import { threadsOption } from "../lexicon/flags.ts";
import { modelOptions } from "../mob/flags.ts";

export const homographsOption = (): Option =>
  new Option("--homographs <file>", "rules of your own for homographs, from `ebl mob homographs`");

/** Adds the commands of `ebl mob` that read running text. */
export function defineTextCommands(mob: Command): void {
  modelOptions(
    mob
      .command("pronounce")
      .description("print word<TAB>phones for each word")
      .argument("[word...]", "default: one a line on standard input")
      .option("--all", "give every listed reading")
      .option("--nbest <n>", "give every listed reading, or this many guesses", wholeNumber(1))
      .option("--details", "add each reading's probability and origin")
      .addOption(
        new Option("--text", "read running text, and print a line for each token").conflicts([
          "all",
          "nbest",
          "details",
          "rulesOnly",
        ]),
      )
      .addOption(
        new Option("--inline", "print running text's phones in place of its words").implies({ text: true }),
      )
      .option("--english-numbers", "with --text and a model of your own, read numbers out in English")
      .addOption(new Option("--ipa", "turn ARPAbet into IPA").conflicts("phoneTable"))
      .option(
        "--phone-table <file>",
        "turn phones into a voice's own: a phone and its replacement on each line",
      )
      .addOption(
        new Option("--voice <name>", "answer in the symbols that a voice was trained on")
          .choices(["espeak", "misaki"])
          .conflicts(["ipa", "phoneTable"]),
      )
      .addOption(homographsOption().implies({ text: true }))
      .addOption(threadsOption()),
  ).action(async (words, flags) => {
    if (flags.text) await (await import("./text.ts")).run(words, flags);
    else await (await import("../mob/pronounce.ts")).run(words, flags);
  });

  mob
    .command("homographs")
    .description("learn which reading of a word a sentence calls for")
    .argument("<sentences...>", "files with a sentence on each line, as in: I [live](/L IH1 V/) here.")
    .requiredOption("-o, --output <file>", "the rules to write")
    .option("--readings <table>", "each word's readings: word, label, phones, and perhaps tags and cues")
    .option("--classes <table>", "words that behave alike: class, words")
    .option("--test <sentences>", "score the rules on these sentences, which are not learned from")
    .option("--encoding <name>", "the files' encoding (default: utf-8)")
    .action(async (paths, flags) => (await import("./homographs.ts")).run(paths, flags));
}
