import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../flags.ts";
import { lexiconOptions, threadsOption, vowelsOption } from "../lexicon/flags.ts";

const FORMATS = "tsv, wikipron, csv, cmudict, cmudict-0.7b, kaldi, lexiconp, mfa, ipa-dict or pls";

function size(text: string): number {
  const match = /^(\d*\.?\d+)(%?)$/.exec(text);
  if (!match || (match[2] && Number(match[1]) >= 100)) {
    throw new InvalidArgumentError("Give a share, such as 0.1 or 10%, or a number of words.");
  }
  return Number(match[1]) / (match[2] ? 100 : 1);
}

export function define(program: Command): void {
  const lexicon = program
    .command("lexicon")
    .description("convert, merge, extend, audit and split pronouncing dictionaries");

  lexiconOptions(
    lexicon
      .command("convert")
      .description("write a lexicon in another format")
      .argument("<lexicon>", "a file, or - for standard input")
      .requiredOption("--to <format>", FORMATS)
      .option("-o, --output <file>", "write here, not to standard output")
      .option("--language <tag>", "the language that a PLS file declares, such as en-US")
      .option("--alphabet <name>", "the alphabet that a PLS file declares, such as ipa"),
  ).action(async (path, flags) => (await import("../lexicon/convert.ts")).convert(path, flags));

  lexiconOptions(
    lexicon
      .command("merge")
      .description("join lexicons, and report where their readings conflict or their phones clash")
      .argument("<lexicon...>")
      .addOption(
        new Option("--keep <which>", "whose readings to keep in a conflict (default: all)").choices([
          "all",
          "first",
          "last",
        ]),
      )
      .option("--to <format>", "the format to write (default: the first file's)")
      .option("-o, --output <file>", "write here, not to standard output")
      .option("--language <tag>", "the language that a PLS file declares, such as en-US")
      .option("--alphabet <name>", "the alphabet that a PLS file declares, such as ipa"),
  ).action(async (paths, flags) => (await import("../lexicon/merge.ts")).merge(paths, flags));

  lexiconOptions(
    lexicon
      .command("extend")
      .description("pronounce the words of a text that a lexicon lacks, the least confident first")
      .argument("<lexicon>")
      .argument("[text...]", "running text, TextGrids, or folders of them (default: standard input)")
      .option("--nbest <n>", "how many readings to give each word", wholeNumber(1))
      .option("-m, --model <file>", "use this model, and train none on the lexicon")
      .option("--text-encoding <name>", "the text's encoding, if it is not the lexicon's")
      .option("-o, --output <file>", "write the new entries here, not to standard output")
      .addOption(threadsOption())
      .addOption(
        new Option("--json", "print JSON, with each word's count and confidence").conflicts("output"),
      ),
  ).action(async (path, texts, flags) => (await import("../lexicon/extend.ts")).extend(path, texts, flags));

  lexiconOptions(
    lexicon
      .command("audit")
      .description("rank the entries that the rest of a lexicon explains worst, and list its phones")
      .argument("<lexicon...>")
      .option("--top <n>", "how many entries to list (default: 50)", wholeNumber(0))
      .option(
        "--folds <n>",
        "more parts judge better, and take longer (default: 2 to 5, by size)",
        wholeNumber(2),
      )
      .addOption(vowelsOption())
      .addOption(threadsOption())
      .option("--json", "print JSON"),
  ).action(async (paths, flags) => (await import("../lexicon/audit.ts")).audit(paths, flags));

  lexiconOptions(
    lexicon
      .command("split")
      .description("split a lexicon for training and testing, with no word on both sides")
      .argument("<lexicon>")
      .requiredOption("--train <file>", "where to write the training part")
      .requiredOption("--test <file>", "where to write the test part")
      .option("--dev <file>", "where to write a third part, for tuning")
      .option("--test-size <size>", "a share of the words, or a number of them (default: 0.1)", size)
      .option("--dev-size <size>", "likewise (default: 0.1)", size)
      .option("--seed <n>", "picks the words (default: 1)", wholeNumber(0)),
  ).action(async (path, flags) => (await import("../lexicon/split.ts")).split(path, flags));
}
