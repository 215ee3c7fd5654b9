import type { Command } from "commander";
import { methodFlag, operationalFlag, withTheoryFlags } from "../theory-flags.ts";

export function define(program: Command): void {
  withTheoryFlags(program.command("tune"))
    .description("learn from a sample of goals, and print a faster theory with the same answers")
    .requiredOption("--goals <file>", "the sample: one goal a clause")
    .option("-o, --output <file>", "write the tuned theory there, not to standard output")
    .option("--any-order", "keep only each call's set of answers, to learn from goals that read the case")
    .addOption(methodFlag())
    .addOption(operationalFlag())
    .option("--keep-all", "skip the utility test, and keep every rule")
    .option("--json", "print the theory and the report as JSON")
    .action(async (files, flags) => (await import("../tune/tune.ts")).tuneTheory(files, flags));
}
