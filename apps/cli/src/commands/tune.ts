import { type Command, Option } from "commander";
import { repeated } from "../flags.ts";
import { withTheoryFlags } from "../theory-flags.ts";
import type { TuneFlags } from "../tune/run.ts";

export function define(program: Command): void {
  withTheoryFlags(program.command("tune"))
    .description("learn from a sample of goals, and print a faster theory with the same answers")
    .requiredOption("--goals <file>", "the sample: one goal a clause")
    .option("-o, --output <file>", "write the tuned theory there, not to standard output")
    .addOption(
      new Option("--method <name>", "how rules are generalized").choices(["ebg", "imex"]).default("imex"),
    )
    .option("--operational <p/N>", "a predicate that may stand in a learned rule", repeated)
    .option("--keep-all", "skip the utility test, and keep every rule")
    .option("--json", "print the theory and the report as JSON")
    .action(async (files: string[], flags: TuneFlags) => (await import("../tune/run.ts")).run(files, flags));
}
