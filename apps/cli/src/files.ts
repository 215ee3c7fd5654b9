import { type BigIntStats, closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { CommandError, fileError } from "./errors.ts";

/** A little under the longest string that Node can make. */
const MOST_MEGABYTES = 500;

/**
 * Node keeps its last plain `stat`, and after one of a pipe its `realpath` stops following links, so that a package
 * installed by pnpm cannot be imported. Stats with `bigint` are kept apart.
 */
const STATS = { bigint: true, throwIfNoEntry: false } as const;

export const statsOf = (path: string): BigIntStats | undefined => statSync(path, STATS);

/** Whether a path is an ordinary file, or undefined if nothing is there. */
export const isFile = (path: string): boolean | undefined => statsOf(path)?.isFile();

/** The ordinary files that this command reads, by what identifies a file under all of its names. */
const inputs = new Set<string>();
const identity = (stats?: BigIntStats): string => (stats?.isFile() ? `${stats.dev}:${stats.ino}` : "");

/** Keeps a file from being overwritten. `readBytes` and `readText` do this themselves. */
export function noteInput(path: string): void {
  if (path !== "-") inputs.add(identity(statsOf(path)));
}

/** Whether this command reads a file, by any name or as standard input. */
export function isInput(path: string): boolean {
  const file = identity(statsOf(path));
  return file !== "" && (inputs.has(file) || file === identity(fstatSync(0, STATS)));
}

function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6)
    throw new CommandError("too-large", `it is over the limit of ${MOST_MEGABYTES} MB`);
}

/** A pipe may be in non-blocking mode, as Node leaves standard input. Reading one that is empty then fails for now. */
function readWaiting(descriptor: number, buffer: Uint8Array): number {
  for (let pause = 0.05; ; pause = Math.min(2 * pause, 20)) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

function readWithinLimit(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor, STATS);
  checkSize(Number(stats.size));
  if (stats.isFile()) return readFileSync(descriptor);
  // A pipe has no size, and may have no end.
  const buffer = Buffer.allocUnsafe(65_536);
  const chunks: Buffer[] = [];
  for (let size = 0; ;) {
    const count = readWaiting(descriptor, buffer);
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
    noteInput(path);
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

/** The text of a file, without its byte-order mark. `flag` is the one that names its encoding. */
export function readText(path: string, encoding = "utf-8", flag = "--encoding"): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const bytes = readBytes(path);
  try {
    return decoder.decode(bytes);
  } catch {
    throw new CommandError(
      "wrong-encoding",
      `${path} is not valid ${decoder.encoding}. Name its encoding, as in ${flag} latin1 or ${flag} utf-16`,
    );
  }
}
