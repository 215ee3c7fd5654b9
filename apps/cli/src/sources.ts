import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { isSourceError } from "@ebl/logic";
import { isPrologError, type SourceFile } from "@ebl/prover";
import { isFile, readText } from "./files.ts";

const WIDEST_EXCERPT = 160;

/** The files that one command has read. Each keeps the name by which it was first met. */
export class Sources {
  private readonly byRealPath = new Map<string, SourceFile>();
  private readonly encoding: string | undefined;

  constructor(encoding: string | undefined) {
    this.encoding = encoding;
  }

  get all(): SourceFile[] {
    return [...this.byRealPath.values()];
  }

  read(path: string): SourceFile {
    const key = isFile(path) ? realpathSync(path) : path;
    const source = this.byRealPath.get(key) ?? {
      file: path === "-" ? "<stdin>" : path,
      text: readText(path, this.encoding),
    };
    this.byRealPath.set(key, source);
    return source;
  }

  /** As SWI-Prolog looks: beside the loading file, then in the working directory, with `.pl` and without. */
  find(name: string, from: string | undefined): SourceFile | undefined {
    const path = (isAbsolute(name) ? [name] : [join(dirname(from ?? "."), name), name])
      .flatMap((stem) => [`${stem}.pl`, `${stem}.prolog`, stem])
      .find(isFile);
    return path === undefined ? undefined : this.read(path);
  }

  line(file: string | undefined, line: number): string | undefined {
    const source = this.all.find((each) => each.file === file);
    return source?.text.split(/\r\n?|\n/, line)[line - 1];
  }
}

function excerpt(sourceLine: string, line: number, column: number | undefined): string {
  const start = Math.max(0, (column ?? 0) - WIDEST_EXCERPT / 2);
  const shown = sourceLine.slice(start, start + WIDEST_EXCERPT);
  const quoted = `\n  ${line} | ${shown}`;
  if (column === undefined) return quoted;
  return `${quoted}\n  ${" ".repeat(String(line).length)} | ${shown.slice(0, column - 1 - start).replace(/[^\t]/g, " ")}^`;
}

/** Adds the line at fault to an error's message. */
export function withExcerpt(error: unknown, sources: Sources): unknown {
  if (isSourceError(error)) {
    error.message += excerpt(error.sourceLine, error.line, error.cause ? undefined : error.column);
  } else if (isPrologError(error) && error.line !== undefined) {
    const sourceLine = sources.line(error.file, error.line);
    if (sourceLine !== undefined) error.message += excerpt(sourceLine, error.line, undefined);
  }
  return error;
}
