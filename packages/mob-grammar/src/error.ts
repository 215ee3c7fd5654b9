/** What the words packages throw. Tell errors apart by `code`, since messages may change. */
export class MobError extends Error {
  override readonly name: string = "MobError";
  readonly code: string;
  /** The option that is at fault, or that would settle the matter. */
  declare readonly option?: string;

  /** `fields`, such as a `line` or a `limit`, become properties of the error. */
  constructor(code: string, message: string, fields: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    Object.assign(this, fields);
  }
}
