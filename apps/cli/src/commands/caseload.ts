import { type Command, InvalidArgumentError, Option } from "commander";
import { withCaseFlags } from "../caseload/flags.ts";
import { repeated, wholeNumber } from "../flags.ts";
import { withLoadingFlags, withTheoryFlags } from "../theory-flags.ts";

function distance(text: string): number {
  if (!/^\d*\.?\d+(e-\d+)?$/.test(text)) throw new InvalidArgumentError("Give a number, such as 0.005.");
  return Number(text);
}

export function define(program: Command): void {
  const command = (name: string, description: string): Command =>
    withCaseFlags(withTheoryFlags(program.command(name).description(description)));

  command("decide", "give the outcome of every record")
    .option("--reasons", "say why each case holds, or every reason why not")
    .option("--threads <n>", "use at most this many threads (default: one for each core)", wholeNumber(1))
    .option("--json", "print JSON Lines, not CSV")
    .option("-o, --output <file>", "write the outcomes to a file")
    .action(async (files, flags) => (await import("../caseload/decide.ts")).decide(files, flags));

  command("group", "sort the records by the reasoning that decided them, with a rule for each group")
    .option("--groups <n>", "make about this many groups (default: 20)", wholeNumber(1))
    .option("--open <name/arity>", "open this predicate; without --groups, open no others", repeated)
    .option("--operational <name/arity>", "keep this predicate whole", repeated)
    .addOption(new Option("--match <file>", "new records, each to be matched to its group").conflicts("html"))
    .option("--json", "print the groups as JSON")
    .addOption(new Option("--html [file]", "write one page with a chart of the groups").conflicts("json"))
    .option("--title <text>", "the heading of that page")
    .option("-o, --output <file>", "write the result to a file")
    .action(async (files, flags) => (await import("../caseload/group.ts")).group(files, flags));

  const diff = program
    .command("diff")
    .description("try changed rules on past cases")
    .argument("<old>", "the rules as they were")
    .argument("<new>", "the rules as they would be");
  withCaseFlags(withLoadingFlags(diff))
    .option("--with <file>", "a Prolog file to load after each version", repeated)
    .option("--json", "print every change as JSON")
    .action(async (old, now, flags) => (await import("../caseload/diff.ts")).diff(old, now, flags));

  command("check", "compare outcomes with those on record, and show which rules stay idle")
    .requiredOption("--expect <field>", "the field that has the outcome on record")
    .option("--tolerance <amount>", "how far a number may be from the one on record", distance)
    .option("--no-coverage", "only compare the outcomes, which is faster")
    .option("--json", "print the result as JSON")
    .action(async (files, flags) => (await import("../caseload/check.ts")).check(files, flags));

  command(
    "repair",
    "find the clauses at fault where outcomes differ from those on record, and print a diff that mends them",
  )
    .requiredOption("--expect <field>", "the field that has the outcome on record")
    .option("--tolerance <amount>", "how far a number may be from the one on record", distance)
    .option("--fixed <name/arity or line>", "a predicate or a clause that must not change", repeated)
    .option("--operational <name/arity>", "new conditions use only this, facts and built-ins", repeated)
    .option("--open <name/arity>", "a predicate that may not stand in a new condition", repeated)
    .option("--max-edits <n>", "make at most this many edits (default: 5)", wholeNumber(0))
    .option(
      "--effort <runs>",
      "look for no further edit after this many runs of a case (default: 2000000)",
      wholeNumber(1),
    )
    .option("--json", "print the result as JSON")
    .option("-o, --output <file>", "write the repaired text of the first file there")
    .action(async (files, flags) => (await import("../repair/repair.ts")).repair(files, flags));
}
