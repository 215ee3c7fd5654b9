import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { isSourceError, type Term, type Var } from "@ebl/logic";
import {
  type Budget,
  type Builtins,
  isLoaded,
  isPrologError,
  readGoal,
  readGoals,
  type SourceFile,
  Theory,
  type Warning,
} from "@ebl/prover";
import { readText } from "./files.ts";
import { writeMessage } from "./pipes.ts";
import type { Plugin } from "./plugin.ts";
import type { TheoryFlags } from "./theory-flags.ts";

/** What a command that takes a theory works with. */
export interface OpenTheory {
  /** The files alone. */
  readonly theory: Theory;
  /** The theory with the `--example` files laid over it. */
  readonly withCase: Theory;
  readonly plugins: Plugin[];
  readonly budget: Budget;
  /** Lays other files over the theory, as one case. */
  loadCase(files: readonly string[]): Theory;
  /** Reads the text of `--goal` with the theory's operators. */
  goal(text: string): { goal: Term; variables: ReadonlyMap<string, Var> };
  /** Reads the file of `--goals`, which must have some. */
  goals(file: string): { goal: Term; line: number }[];
}

const MOST_WARNINGS = 10;
const WIDEST_EXCERPT = 160;

/** The files that one command has read. Each keeps the name by which it was first met. */
class Sources {
  private readonly byRealPath = new Map<string, SourceFile>();

  constructor(private readonly encoding: string | undefined) {}

  read(path: string): SourceFile {
    const key = statSync(path, { throwIfNoEntry: false })?.isFile() ? realpathSync(path) : path;
    const source = this.byRealPath.get(key) ?? {
      file: path === "-" ? "<stdin>" : path,
      text: readText(path, this.encoding),
    };
    this.byRealPath.set(key, source);
    return source;
  }

  /** As SWI-Prolog looks: beside the loading file, then in the working directory, with `.pl` and without. */
  find(name: string, from: string | undefined): SourceFile | undefined {
    const path = (isAbsolute(name) ? [name] : [join(dirname(from ?? "."), name), name])
      .flatMap((stem) => [`${stem}.pl`, `${stem}.prolog`, stem])
      .find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
    return path === undefined ? undefined : this.read(path);
  }

  line(file: string | undefined, line: number): string | undefined {
    const source = [...this.byRealPath.values()].find((each) => each.file === file);
    return source?.text.split(/\r\n?|\n/, line)[line - 1];
  }
}

function excerpt(sourceLine: string, line: number, column: number | undefined): string {
  const start = Math.max(0, (column ?? 0) - WIDEST_EXCERPT / 2);
  const shown = sourceLine.slice(start, start + WIDEST_EXCERPT);
  const quoted = `\n  ${line} | ${shown}`;
  if (column === undefined) return quoted;
  return `${quoted}\n  ${" ".repeat(String(line).length)} | ${shown.slice(0, column - 1 - start).replace(/[^\t]/g, " ")}^`;
}

/** Adds the line at fault to an error's message. */
function withExcerpt(error: unknown, sources: Sources): unknown {
  if (isSourceError(error)) {
    error.message += excerpt(error.sourceLine, error.line, error.cause ? undefined : error.column);
  } else if (isPrologError(error) && error.line !== undefined) {
    const sourceLine = sources.line(error.file, error.line);
    if (sourceLine !== undefined) error.message += excerpt(sourceLine, error.line, undefined);
  }
  return error;
}

function warningPrinter(): (warning: Warning) => void {
  let count = 0;
  return ({ message, file, line }) => {
    if (++count <= MOST_WARNINGS) console.error(`${file}:${line}: warning: ${message}`);
    else if (count === MOST_WARNINGS + 1)
      console.error("Further warnings are not shown; --quiet hides them all.");
  };
}

/**
 * Loads a theory as the flags say, and hands it to `use`. An error from either gets the source line at fault.
 * What the theory prints goes to standard error, which leaves standard output to the command's results.
 */
export async function useTheory<Result>(
  files: readonly string[],
  flags: TheoryFlags,
  use: (open: OpenTheory) => Result | Promise<Result>,
): Promise<Result> {
  const plugins = flags.plugin ? await (await import("./plugin.ts")).loadPlugins(flags.plugin) : [];
  const sources = new Sources(flags.encoding);
  const budget: Budget = {
    steps: flags.maxSteps,
    milliseconds: flags.maxTime && flags.maxTime * 1000,
    megabytes: flags.maxMemory,
  };
  const theory = new Theory({
    output: writeMessage,
    warn: flags.quiet ? undefined : warningPrinter(),
    readFile: (name, from) => sources.find(name, from),
  });
  const load = (target: Theory, paths: readonly string[]): Theory => {
    for (const path of paths) {
      const { file, text } = sources.read(path);
      if (!isLoaded(target, file)) target.load(text, { file, budget });
    }
    return target;
  };
  const loadCase = (paths: readonly string[]): Theory => load(theory.layer(), paths);
  try {
    for (const { predicates } of plugins) if (predicates) theory.define(predicates as Builtins);
    load(theory, files);
    const withCase = flags.example ? loadCase(flags.example) : theory;
    const goal = (text: string): ReturnType<typeof readGoal> => {
      try {
        return readGoal(withCase, text);
      } catch (error) {
        if (isSourceError(error)) error.message = `in the goal: ${error.reason}`;
        throw error;
      }
    };
    const goals = (path: string): ReturnType<typeof readGoals> => {
      const { file, text } = sources.read(path);
      const listed = readGoals(withCase, text, file);
      if (listed.length === 0)
        throw new Error(`${file} has no goals. Write one a line, such as: fee(ann, _).`);
      return listed;
    };
    return await use({ theory, withCase, plugins, budget, loadCase, goal, goals });
  } catch (error) {
    throw withExcerpt(error, sources);
  }
}
