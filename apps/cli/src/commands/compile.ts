import { type Command, Option } from "commander";
import { withCaseFlags } from "../caseload/flags.ts";
import { assignments, wholeNumber } from "../flags.ts";
import { withTheoryFlags } from "../theory-flags.ts";

const TARGETS = ["typescript", "javascript", "sqlite", "postgres", "duckdb"];

export function define(program: Command): void {
  withCaseFlags(
    withTheoryFlags(program.command("compile").description("write a decision as TypeScript or SQL")),
  )
    .addOption(new Option("--to <target>", "what to write").choices(TARGETS).makeOptionMandatory())
    .option("--where", "write a condition for your own WHERE, not a script")
    .option(
      "--names <ours=yours>",
      "your name for a table or a table.column",
      assignments("claims.age=years"),
    )
    .option("--types <field=type>", "integer, number, text, date or boolean", assignments("rent=number"))
    .option(
      "--parameters <variable=type>",
      "a goal's variable that is given at run time",
      assignments("User=text"),
    )
    .option("--groups <file>", "what ebl group wrote as JSON; each outcome then names its group")
    .option("--group <number>", "with --groups, compile just that group's rule", wholeNumber(1))
    .option("--json", "print the code and the warnings as JSON")
    .option("-o, --output <file>", "write the code to a file")
    .action(async (files, flags) => (await import("../compile/compile.ts")).compile(files, flags));
}
