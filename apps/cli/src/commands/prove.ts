import type { Command } from "commander";
import { wholeNumber } from "../flags.ts";
import { withTheoryFlags } from "../theory-flags.ts";

export function define(program: Command): void {
  withTheoryFlags(program.command("prove").description("print the answers to a goal"))
    .requiredOption("--goal <goal>", "the goal to prove, such as 'parent(X, bob)'")
    .option("--all", "print every answer, not only the first")
    .option("--limit <n>", "print at most this many answers", wholeNumber(1))
    .option("--json", "print the answers as JSON")
    .action(async (files, flags) => (await import("../prove/prove.ts")).prove(files, flags));
}
