import type { Budget } from "./types.ts";

/** A text, and the name that proofs and messages give it. One file must always get the same name. */
export interface SourceFile {
  readonly file: string;
  readonly text: string;
}

/** Something in a text that loads, but is probably a mistake. */
export interface Warning {
  readonly message: string;
  readonly file: string | undefined;
  readonly line: number;
}

/** A theory's only ways to the world outside it. Without them it reads no file, and its output is dropped. */
export interface TheoryOptions {
  /** Takes what `write/1`, `format/2` and the like print. */
  readonly output?: (text: string) => void;
  /** Takes each warning about loaded text. */
  readonly warn?: (warning: Warning) => void;
  /** Finds the file that a directive in `from` names, such as `rules/tax` in `:- [rules/tax]`. */
  readonly readFile?: (name: string, from: string | undefined) => SourceFile | undefined;
}

/** The options of `Theory.load`. */
export interface LoadOptions {
  /** The name that proofs and messages give the text. As in SWI-Prolog, a later file can redefine its predicates. */
  readonly file?: string | undefined;
  /** Limits on each directive. */
  readonly budget?: Budget | undefined;
}
