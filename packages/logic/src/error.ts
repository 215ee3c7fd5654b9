/** A refusal by one of the rules packages. Tell its kinds apart by `code`, never by the message. */
export class EblError extends Error {
  override readonly name: string = "EblError";
  readonly code: string;
  /** The option that is at fault, or that would settle the matter. */
  declare readonly option?: string;

  /** `fields` become properties of the error, so that a caller need not parse the message. */
  constructor(code: string, message: string, fields: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    Object.assign(this, fields);
  }
}

/** For a term that an operation cannot take. The prover treats it as it does the runtime's own overflows. */
export const rangeError = (code: "too-large" | "cyclic-term", message: string): RangeError =>
  Object.assign(new RangeError(message), { code });

/** Whether a caught value is an error of this name. Unlike `instanceof`, it holds across copies of a package. */
export const isErrorNamed = (error: unknown, name: string): boolean =>
  (error as Error | undefined)?.name === name;
