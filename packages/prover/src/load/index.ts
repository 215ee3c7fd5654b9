import { hasFunctor, isCallable, readClauses, readTerm, sourceError, type Term, type Var } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { linkGoal } from "../link/linker.ts";
import type { LoadOptions } from "../options.ts";
import { syntaxOf } from "../settings.ts";
import { FileLoader } from "./file-loader.ts";
import { haltStatus } from "./locate.ts";

/** Adds a text's clauses and runs its directives. Throws a `SourceError` at the first fault. */
export function loadText(theory: TheoryApi, text: string, { file, budget }: LoadOptions = {}): void {
  try {
    new FileLoader(theory, file, budget).load(text);
  } catch (error) {
    // `:- halt` ends the loading, and nothing more.
    if (haltStatus(error) === undefined) throw error;
  }
}

/** Reads a text of goals, one a clause, as `readGoal` reads one. Throws a `SourceError` at the first that is none. */
export function readGoals(theory: TheoryApi, text: string, file?: string): { goal: Term; line: number }[] {
  return Array.from(readClauses(text, syntaxOf(theory, file)), ({ term, line, start }) => {
    const goal = hasFunctor(term, "?-", 1) || hasFunctor(term, ":-", 1) ? term.arg0 : term;
    if (!isCallable(goal) || hasFunctor(goal, ":-", 2))
      throw sourceError("this is not a goal", text, start, file);
    return { goal: linkGoal(theory, goal), line };
  });
}

/** Reads a goal with the theory's operators. It may start with `?-`, and needs no full stop. */
export function readGoal(
  theory: TheoryApi,
  text: string,
): { goal: Term; variables: ReadonlyMap<string, Var> } {
  const { goal, variables } = readWrittenGoal(theory, text);
  return { goal: linkGoal(theory, goal), variables };
}

/** The same, with its names as they are written. */
export function readWrittenGoal(theory: TheoryApi, text: string): ReturnType<typeof readGoal> {
  const { term, variables } = readTerm(text, syntaxOf(theory));
  return {
    goal: hasFunctor(term, "?-", 1) ? term.arg0 : term,
    variables: new Map(variables.map((each) => [each.name as string, each])),
  };
}
