import { type Command, Option } from "commander";
import { assignments, repeated } from "../flags.ts";
import type { TheoryFlags } from "../theory-flags.ts";

/** The values of the flags that `withRecordFlags` adds. */
export interface RecordFlags {
  readonly cases: string;
  readonly key?: string;
  /** Each file by the name of its predicate. */
  readonly table?: Readonly<Record<string, string>>;
  readonly decimal?: "point" | "comma";
  readonly dates?: "dmy" | "mdy";
  readonly casesEncoding?: string;
  readonly encoding?: string;
}

/** The values of the flags that `withCaseFlags` adds, and those of the theory. */
export interface CaseFlags extends RecordFlags, TheoryFlags {
  readonly goal: string;
  readonly ignore?: string[];
  readonly strict?: boolean;
}

/** Adds the flags that say where records are and how to read them. */
function withRecordFlags(command: Command): Command {
  const cases = new Option(
    "--cases <file>",
    "the records: CSV, TSV, JSON or JSON Lines; - is standard input",
  );
  return command
    .addOption(cases.makeOptionMandatory())
    .option("--key <field>", "the field that names a record (default: id, or else the row number)")
    .option(
      "--table <name=file>",
      "a side table with a predicate's facts; its first column is the key",
      assignments("income=incomes.csv"),
    )
    .option("--cases-encoding <name>", "the encoding of the records, if not that of the rules")
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, to settle a cell such as 1,250").choices([
        "point",
        "comma",
      ]),
    )
    .addOption(
      new Option("--dates <order>", "the order of a date, to settle one such as 03/04/2027").choices([
        "dmy",
        "mdy",
      ]),
    );
}

/** Adds the flags of a command that runs a goal on every record. */
export function withCaseFlags(command: Command): Command {
  return withRecordFlags(command)
    .requiredOption("--goal <goal>", "the goal, in which Case is the key, such as 'grant(Case, Amount)'")
    .option("--ignore <field>", "a field that is to give no fact and no warning", repeated)
    .option("--strict", "exit with 2 if the fields and the rules do not match");
}
