import { isSourceError, type Term, type Var } from "@ebl/logic";
import type { OperationalityOptions } from "@ebl/operationality";
import { type Budget, isLoaded, readGoal, readGoals, Theory, type Warning } from "@ebl/prover";
import { CommandError } from "./errors.ts";
import { isFile } from "./files.ts";
import { writeMessage } from "./pipes.ts";
import { Sources, withExcerpt } from "./sources.ts";
import type { TheoryFlags } from "./theory-flags.ts";

/** What a command that takes a theory works with. */
export interface OpenTheory {
  /** The files alone. */
  readonly theory: Theory;
  /** The theory with the `--example` files laid over it. */
  readonly withCase: Theory;
  /** What `--operational`, `--open` and the plugins say may stand in a rule. */
  readonly operationality: OperationalityOptions;
  readonly budget: Budget;
  readonly sources: Sources;
  /** Lays other files over the theory, as one case. */
  loadCase(files: readonly string[]): Theory;
  /** Reads the text of `--goal` with the theory's operators. */
  goal(text: string): { goal: Term; variables: ReadonlyMap<string, Var> };
  /** Reads the file of `--goals`, which must have some. */
  goals(file: string): { goal: Term; line: number }[];
}

const MOST_WARNINGS = 10;

function warningPrinter(): (warning: Partial<Warning>) => void {
  let count = 0;
  return ({ message, file = "ebl", line }) => {
    const place = line === undefined ? file : `${file}:${line}`;
    if (++count <= MOST_WARNINGS) console.error(`${place}: warning: ${message}`);
    else if (count === MOST_WARNINGS + 1)
      console.error("Further warnings are not shown; --quiet hides them all.");
  };
}

function lacks(theory: Theory, indicator: string): boolean {
  const [, name, arity] = /^(\w+)\/(\d+)$/.exec(indicator) ?? [];
  return name !== undefined && theory.predicate(name, Number(arity)) === undefined;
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
  const warn = flags.quiet ? undefined : warningPrinter();
  const theory = new Theory({
    output: writeMessage,
    warn,
    readFile: (name, from) => sources.find(name, from),
  });
  const load = (target: Theory, paths: readonly string[]): Theory => {
    for (const path of paths) {
      const { file, text } = sources.read(path);
      if (!/\S/.test(text) && isFile(path)) warn?.({ file, message: "the file is empty" });
      if (!isLoaded(target, file)) target.load(text, { file, budget });
    }
    return target;
  };
  const loadCase = (paths: readonly string[]): Theory => load(theory.layer(), paths);
  try {
    for (const { predicates } of plugins) if (predicates) theory.define(predicates);
    load(theory, files);
    const withCase = flags.example ? loadCase(flags.example) : theory;
    for (const flag of ["operational", "open"] as const) {
      for (const indicator of flags[flag]?.filter((each) => lacks(withCase, each)) ?? [])
        warn?.({ message: `--${flag} names ${indicator}, which the theory does not have` });
    }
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
        throw new CommandError("no-goals", `${file} has no goals. Write one a line, such as: fee(ann, _).`);
      return listed;
    };
    const operationality = {
      operational: flags.operational,
      open: flags.open,
      budget,
      operationality: plugins.flatMap((plugin) => plugin.operationality ?? []),
    };
    return await use({ theory, withCase, operationality, budget, sources, loadCase, goal, goals });
  } catch (error) {
    throw withExcerpt(error, sources);
  }
}
