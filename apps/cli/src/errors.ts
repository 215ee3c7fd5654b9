import { getSystemErrorMap } from "node:util";

/** A refusal by the command itself. */
export class CommandError extends Error {
  override readonly name = "CommandError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The system's own words for what went wrong with a file, without its error code and call name. */
export function fileError(verb: "read" | "write", path: string, error: unknown): CommandError {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  const name = path === "-" ? "standard input" : path;
  return new CommandError(`cannot-${verb}`, `cannot ${verb} ${name}: ${cause}`, { cause: error });
}

/** Runs `read`, and puts the file's name before the message of any error, which keeps its code. */
export function namingFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (Error.isError(error)) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
