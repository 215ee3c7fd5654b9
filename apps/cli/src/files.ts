import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** A little under the longest string that Node can make. */
const MOST_MEGABYTES = 500;

/**
 * Node keeps its last plain `stat`, and after one of a pipe its `realpath` stops following links, so that a package
 * installed by pnpm cannot be imported. Stats with `bigint` are kept apart.
 */
const STATS = { bigint: true, throwIfNoEntry: false } as const;

/** Whether a path is an ordinary file, or undefined if nothing is there. */
export const isFile = (path: string): boolean | undefined => statSync(path, STATS)?.isFile();

/** The system's own words for what went wrong with a file, without its error code and call name. */
export function fileError(verb: string, path: string, error: unknown): Error {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new Error(`cannot ${verb} ${path === "-" ? "standard input" : path}: ${cause}`, { cause: error });
}

function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6) throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
}

function readWithinLimit(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor, STATS);
  checkSize(Number(stats.size));
  if (stats.isFile()) return readFileSync(descriptor);
  // A pipe has no size, and may have no end.
  const buffer = Buffer.allocUnsafe(65_536);
  const chunks: Buffer[] = [];
  for (let size = 0; ; ) {
    const count = readSync(descriptor, buffer);
    if (count === 0) return Buffer.concat(chunks);
    size += count;
    checkSize(size);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
}

/** The bytes of a file; `-` is standard input. */
export function readBytes(path: string): Uint8Array {
  try {
    if (path === "-") return readWithinLimit(0);
    const descriptor = openSync(path, "r");
    try {
      return readWithinLimit(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** The text of a file, without its byte-order mark. */
export function readText(path: string, encoding = "utf-8"): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const bytes = readBytes(path);
  try {
    return decoder.decode(bytes);
  } catch {
    throw new Error(
      `${path} is not valid ${decoder.encoding}. Name its encoding, as in --encoding latin1 or --encoding utf-16`,
    );
  }
}

/** Replaces a file at once, so that an interrupted run leaves the old one whole. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const atomically = await import("atomically");
  try {
    // A pipe or a device, such as /dev/null, is written to. Replacing it would destroy it.
    if (isFile(path) === false) writeFileSync(path, content);
    else atomically.writeFileSync(path, content);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
