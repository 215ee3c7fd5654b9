import { type Command, InvalidArgumentError, Option } from "commander";
import { defineTextCommands, homographsOption } from "../english/commands.ts";
import { repeated, wholeNumber } from "../flags.ts";
import { lexiconOptions, threadsOption, vowelsOption } from "../lexicon/flags.ts";
import { modelOptions } from "../mob/flags.ts";

const METHODS = ["s2", "kd", "weighted"];

/** Parses a size such as `2MB`. A kilobyte is 1,000 bytes. */
function byteCount(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmg]?)b?$/i.exec(text) ?? [];
  if (!amount) throw new InvalidArgumentError("Give a size such as 2MB, 500KB or 1500000.");
  return Math.floor(Number(amount) * 1000 ** ["", "k", "m", "g"].indexOf(unit.toLowerCase()));
}

function methodList(text: string): string[] {
  const methods = text.split(",").map((name) => name.trim());
  if (methods.every((name) => METHODS.includes(name))) return methods;
  throw new InvalidArgumentError(`Choose from ${METHODS.join(", ")}, with commas between.`);
}

export function define(program: Command): void {
  const mob = program.command("mob").description("learn to pronounce words, in any language");

  lexiconOptions(
    mob
      .command("train")
      .description("learn a model from lexicons")
      .argument("<lexicon...>")
      .requiredOption("-o, --output <model>", "the file to write")
      .addOption(new Option("--method <method>", "how to learn (default: weighted)").choices(METHODS))
      .option("--plugin <module>", "explain by this module's grammar (default method: the paper's)", repeated)
      .addOption(vowelsOption())
      .option("--size <bytes>", "the most that the model may take, such as 2MB", byteCount)
      .addOption(threadsOption())
      .option("--json", "print a summary as JSON"),
  ).action(async (paths, flags) => (await import("../mob/train.ts")).run(paths, flags));

  defineTextCommands(mob);

  modelOptions(
    mob
      .command("explain")
      .description("show which letters gave which phones, and by which rules")
      .argument("<word...>", "or a sentence, to see which of its words decide each homograph")
      .addOption(homographsOption())
      .option("--full", "show the rules for and against each choice, and their weights")
      .option("--rules <n>", "as --full, with this many rules for each choice (default: 4)", wholeNumber(0))
      .option("--svg <file>", "draw the explanation tree"),
  ).action(async (words, flags) => (await import("../mob/explain.ts")).run(words, flags));

  lexiconOptions(
    mob
      .command("rules")
      .description("sum up a model as a short list of rules to read and correct")
      .option("-m, --model <file>", "a trained model (default: English)")
      .option("--top <n>", "the most rules to list (default: 300)", wholeNumber(1))
      .option("--test <lexicon>", "score the list on these words; may be repeated", repeated)
      .option("-o, --output <file>", "write here, not to standard output")
      .option("--json", "print JSON"),
  ).action(async (flags) => (await import("../mob/rules.ts")).run(flags));

  lexiconOptions(
    mob
      .command("align")
      .description("show which letters give which phones in each entry of a lexicon")
      .argument("<lexicon...>")
      .option("--plugin <module>", "explain by this module's grammar", repeated)
      .addOption(vowelsOption())
      .option("-o, --output <file>", "write here, not to standard output")
      .option("--json", "print a line of JSON for each entry"),
  ).action(async (paths, flags) => (await import("../mob/align.ts")).run(paths, flags));

  modelOptions(
    mob
      .command("eval")
      .description("score a model on a lexicon")
      .argument("<lexicon...>")
      .option("--confusions <n>", "how many of the commonest confusions to show", wholeNumber(0), 10)
      .option("--mistakes", "list each wrong word")
      .addOption(threadsOption()),
  ).action(async (paths, flags) => (await import("../mob/eval.ts")).run(paths, flags));

  lexiconOptions(
    mob
      .command("experiment")
      .description("run the paper's experiment: its learning curves and its table")
      .argument("[lexicon...]", "default: common words of CMUdict")
      .option("--samples <n>", "how many samples to average", wholeNumber(1), 5)
      .option("--seed <n>", "the first sample's seed", wholeNumber(0), 1)
      .option("--methods <list>", "the methods to compare", methodList, METHODS)
      .option("--plugin <module>", "compare this module's grammar too; may be repeated", repeated)
      .option("--svg <file>", "where to draw figure 4", "figure-4.svg")
      .option("--no-svg", "draw nothing")
      .option("--json", "print JSON"),
  ).action(async (paths, flags) => (await import("../mob/experiment.ts")).run(paths, flags));
}
