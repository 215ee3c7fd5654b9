import type { Command } from "commander";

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
