import { type Command, Option } from "commander";
import { repeated, seconds, wholeNumber } from "./flags.ts";

/** The values of the flags that `withTheoryFlags`, `operationalFlag` and `openFlag` add. */
export interface TheoryFlags {
  readonly example?: string[];
  readonly encoding?: string;
  readonly plugin?: string[];
  readonly maxSteps?: number;
  readonly maxTime?: number;
  readonly maxMemory?: number;
  readonly quiet?: boolean;
  readonly operational?: string[];
  readonly open?: string[];
}

/** Adds the files of a theory, and the flags that every command that loads one takes. */
export function withTheoryFlags(command: Command): Command {
  return withLoadingFlags(command.argument("<file...>", "the theory's Prolog files; - is standard input"));
}

/** Adds those flags alone. */
export function withLoadingFlags(command: Command): Command {
  return command
    .option("--example <file>", "clauses that describe one case", repeated)
    .option("--encoding <name>", "the files' encoding, if not UTF-8")
    .option("--plugin <module>", "a JavaScript module with host predicates or other extensions", repeated)
    .option("--max-steps <n>", "stop a search after this many inferences", wholeNumber(1))
    .option("--max-time <seconds>", "stop a search after this long", seconds)
    .option("--max-memory <megabytes>", "stop a search that needs more (default: 1024)", wholeNumber(1))
    .option("--quiet", "print no warnings about the theory");
}

export const operationalFlag = (): Option =>
  new Option("--operational <name/arity>", "one more predicate that may stand in a learned rule").argParser(
    repeated,
  );

export const openFlag = (): Option =>
  new Option("--open <name/arity>", "a predicate to open; all others then stay whole").argParser(repeated);

export const methodFlag = (): Option =>
  new Option("--method <name>", "imex expands compiled rules; ebg does not")
    .choices(["ebg", "imex"])
    .default("imex");
