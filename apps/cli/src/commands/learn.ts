import type { Command } from "commander";
import { repeated, wholeNumber } from "../flags.ts";
import { methodFlag, openFlag, operationalFlag, withTheoryFlags } from "../theory-flags.ts";

export function define(program: Command): void {
  withTheoryFlags(program.command("learn").description("learn general rules from the proof of a goal"))
    .option("--goal <goal>", "the goal to explain; repeat it to learn a rule set", repeated)
    .option("--goals <file>", "goals to learn a rule set from, one a clause")
    .option("--case <file>", "a separate example: one for each goal, or many for one goal", repeated)
    .addOption(methodFlag())
    .option(
      "--stage <name>",
      "run only this stage: implication, instantiation, partial or everything",
      repeated,
    )
    .addOption(operationalFlag())
    .addOption(openFlag())
    .option("--proofs <n>", "consider up to this many proofs (default: 1)", wholeNumber(1))
    .option("--boundaries <n>", "follow up to this many boundaries of a proof (default: 16)", wholeNumber(1))
    .option(
      "--size <literals>",
      "open negated and aggregated goals until a rule has this many literals",
      wholeNumber(0),
    )
    .option("--name <name>", "end the names of a long rule's helpers in this (default: a digest of the rule)")
    .option("--effort <n>", "limit the search for expansions to this many moves", wholeNumber(0))
    .option("--justify", "also print each rule's justification, as a fact to load with it")
    .option("--trace", "show each attempt to expand a step")
    .option("--json", "print the result as JSON")
    .action(async (files, flags) => (await import("../learn/learn.ts")).learn(files, flags));
}
