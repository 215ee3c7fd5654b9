import { isSourceError } from "@ebl/logic";
import { readGoal, Theory } from "@ebl/prover";

/** An error, or a warning, and where it is. */
export interface Fault {
  message: string;
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

/** What a run found wrong, beside its result or in place of it. */
export interface Faults {
  error?: Fault;
  warnings: Fault[];
}

export const budget = { megabytes: 512 };

export const load = (text: string, warnings: Fault[] = []): Theory =>
  new Theory({ warn: (warning) => warnings.push(warning) }).load(text, { file: "rules", budget });

export function goalOf(theory: Theory, text: string): ReturnType<typeof readGoal> {
  try {
    return readGoal(theory, text);
  } catch (error) {
    throw isSourceError(error) ? new Error(`In the goal: ${error.reason}`) : error;
  }
}

/** Runs `work`, which may add warnings. An error comes back as data, since a thrown one would lose its place. */
export function noting<Result extends object>(work: (warnings: Fault[]) => Result): Faults & Partial<Result> {
  const warnings: Fault[] = [];
  try {
    return { ...work(warnings), warnings };
  } catch (error) {
    const { message, file, line, column } = error as Fault;
    return { error: { message, file, line, column }, warnings } as Faults & Partial<Result>;
  }
}
