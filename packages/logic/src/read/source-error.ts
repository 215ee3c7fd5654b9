import { isErrorNamed } from "../error.ts";

/** A fault at a known place in a text. Its message starts with `file:line:column`. */
export interface SourceError extends Error {
  readonly name: "SourceError";
  /** "bad-source", unless the fault was another error that has a code. */
  readonly code: string;
  readonly reason: string;
  readonly file: string | undefined;
  /** Lines and columns count from 1. */
  readonly line: number;
  readonly column: number;
  readonly sourceLine: string;
}

/** Makes the error for a fault at `offset` in `text`. */
export function sourceError(reason: string, text: string, offset: number, file?: string): SourceError {
  // The lines are counted and not split, since the fault may be that the text has filled the memory.
  let line = 1;
  let lineStart = 0;
  for (const found of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = found.index + found[0].length;
  }
  const start = text.slice(lineStart, offset).replace(/^\uFEFF/, "");
  const column = start.length + 1;
  const sourceLine = start + text.slice(offset).split(/[\r\n]/, 1)[0];
  const place = file === undefined ? `line ${line}, column ${column}` : `${file}:${line}:${column}`;
  const details = {
    name: "SourceError" as const,
    code: "bad-source",
    reason,
    file,
    line,
    column,
    sourceLine,
  };
  return Object.assign(new Error(`${place}: ${reason}`), details);
}

/** Whether a caught value is a fault in Prolog text, with its place. */
export const isSourceError = (error: unknown): error is SourceError => isErrorNamed(error, "SourceError");
