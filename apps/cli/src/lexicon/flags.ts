import { type Command, Option } from "commander";
import { wholeNumber } from "../flags.ts";

export function threadsOption(): Option {
  return new Option("--threads <n>", "the most threads to use (default: one a core, up to 8)").argParser(
    wholeNumber(1),
  );
}

export function vowelsOption(): Option {
  return new Option("--vowels <letters>", "the vowel letters, such as aeiouy (default: inferred)");
}

/** Adds the flags that say how to read a lexicon, for the files that need them. */
export function lexiconOptions(command: Command): Command {
  return command
    .option("--format <format>", "the lexicon's format, if it is not recognized")
    .option("--encoding <name>", "the encoding of the files, if it is not UTF-8")
    .option("--columns <word,phones>", "a table's columns, by name or number", (list) =>
      list.split(",").map((name) => name.trim()),
    )
    .option("--phones <notation>", "how to split pronunciations: spaced, ipa or x-sampa");
}
