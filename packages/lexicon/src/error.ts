/** Why a file or an argument was refused. */
export type LexiconErrorCode =
  | "ambiguous-columns"
  | "bad-option"
  | "malformed-file"
  | "missing-language"
  | "not-a-lexicon"
  | "too-large"
  | "wrong-alphabet"
  | "wrong-encoding";

/** A refusal. Tell its kinds apart by `code`, never by the message. */
export class LexiconError extends Error {
  override readonly name = "LexiconError";
  readonly code: LexiconErrorCode;
  /** The option that is at fault, or that would settle the matter. */
  declare readonly option?: string;
  /** The line at fault, from 1. */
  declare readonly line?: number;
  /** For `ambiguous-columns`, the values of the `columns` option that would each make sense. */
  declare readonly choices?: readonly (readonly string[])[];

  constructor(
    code: LexiconErrorCode,
    message: string,
    fields: Pick<LexiconError, "option" | "line" | "choices"> = {},
  ) {
    super(message);
    this.code = code;
    Object.assign(this, fields);
  }
}

/** Throws unless an option's value is one of its choices. */
export function checkChoice(option: string, choice: string, choices: readonly string[], kind = option): void {
  if (choices.includes(choice)) return;
  throw new LexiconError("bad-option", `there is no ${kind} "${choice}". Choose from ${choices.join(", ")}`, {
    option,
  });
}
