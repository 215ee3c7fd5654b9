import {
  match,
  nameVariables,
  type Operators,
  type Substitution,
  type Term,
  type Var,
  withFullStop,
  writeTerm,
} from "@ebl/logic";
import { haltStatus, operatorsOf } from "@ebl/prover";
import { type OpenTheory, useTheory } from "../theory.ts";
import type { TheoryFlags } from "../theory-flags.ts";

interface ProveFlags extends TheoryFlags {
  readonly goal: string;
  readonly all?: boolean;
  readonly limit?: number;
  readonly json?: boolean;
}

/** After the first few, answers are written together, up to this many characters or for this many milliseconds. */
const BATCH = { after: 100, characters: 65_536, milliseconds: 20 };

function answerAsJson(
  goal: Term,
  variables: ReadonlyMap<string, Var>,
  answer: Term,
  operators: Operators,
): string {
  const values: Substitution = new Map();
  match(goal, answer, values);
  const options = { operators, variableName: nameVariables([answer]) };
  const bindings = [...variables].map(([name, each]) => [name, writeTerm(values.get(each) ?? each, options)]);
  return JSON.stringify({ goal: writeTerm(answer, options), bindings: Object.fromEntries(bindings) });
}

/** Resolves once the text has left, so that a slow reader holds the search back and a closed pipe ends it. */
const print = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(text, done));

async function printAnswers(open: OpenTheory, flags: ProveFlags): Promise<number> {
  const { goal, variables } = open.goal(flags.goal);
  const limit = flags.limit ?? (flags.all ? Infinity : 1);
  let count = 0;
  let batch = flags.json ? '{"answers":[' : "";
  let printedAt = -Infinity;
  try {
    for (const solution of open.withCase.solve(goal, { budget: open.budget })) {
      const operators = operatorsOf(open.withCase);
      if (flags.json)
        batch += (count > 0 ? "," : "") + answerAsJson(goal, variables, solution.goal, operators);
      else batch += `${withFullStop(writeTerm(solution.goal, { operators }))}\n`;
      if (++count === limit) break;
      if (
        count < BATCH.after ||
        batch.length > BATCH.characters ||
        performance.now() - printedAt > BATCH.milliseconds
      ) {
        await print(batch);
        batch = "";
        printedAt = performance.now();
      }
    }
  } catch (error) {
    await print(flags.json ? `${batch}],"error":${JSON.stringify((error as Error).message)}}\n` : batch);
    throw error;
  }
  await print(flags.json ? `${batch}],"proved":${count > 0}}\n` : batch);
  return count;
}

export function prove(files: string[], flags: ProveFlags): Promise<void> {
  return useTheory(files, flags, async (open) => {
    try {
      if ((await printAnswers(open, flags)) > 0) return;
      console.error(`Not proved: ${flags.goal}. To see what blocks it, use ebl why.`);
      process.exitCode = 1;
    } catch (error) {
      const status = haltStatus(error);
      if (status === undefined) throw error;
      console.error(`The theory called halt(${status}).`);
      process.exitCode = status === 0 ? 0 : 1;
    }
  });
}
