import { type Command, InvalidArgumentError, Option } from "commander";
import { repeated, seconds } from "../flags.ts";
import { operationalFlag, withTheoryFlags } from "../theory-flags.ts";

function depth(text: string): number {
  if (text === "all") return Number.POSITIVE_INFINITY;
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, or all.");
  return Number(text);
}

export function define(program: Command): void {
  withTheoryFlags(program.command("why").description("show the proof of a goal, or what blocks it"))
    .requiredOption("--goal <goal>", "the goal to explain, such as 'eligible(ana)'")
    .option(
      "--depth <levels>",
      "show everything down to this level, or all (default: an account in 40 lines)",
      depth,
    )
    .option(
      "--change <name/arity>",
      "facts that may change: show the smallest changes that make a failing goal hold (repeatable)",
      repeated,
    )
    .addOption(operationalFlag())
    .option("--terms", "show Prolog terms, not the theory's sentences")
    .option("--effort <seconds>", "time for explaining the verdict (default: 5)", seconds)
    .option("--json", "print the report as JSON")
    .addOption(new Option("--svg", "draw the tree as SVG").conflicts("json"))
    .action(async (files, flags) => (await import("../why/why.ts")).explainGoal(files, flags));
}
