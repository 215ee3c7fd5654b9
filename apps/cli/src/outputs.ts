import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { CommandError, fileError } from "./errors.ts";
import { isFile, isInput, noteInput, statsOf } from "./files.ts";

type Paths = readonly (string | undefined)[];
type Content = string | Uint8Array;

/**
 * Refuses what would lose an input, under any of its names, or would fail only after the work is done. Every write
 * checks this against the files read so far. Call it first, with the `inputs` to come, to refuse before long work.
 */
export function checkOutputs(outputs: Paths, inputs: Paths = []): void {
  for (const input of inputs) if (input) noteInput(input);
  for (const output of outputs) {
    if (!output || output === "-") continue;
    const refuse = (cause: string) => new CommandError("cannot-write", `cannot write ${output}: ${cause}`);
    if (statsOf(output)?.isDirectory()) throw refuse("it is a folder");
    if (!statsOf(dirname(output))) throw refuse("no such file or directory");
    if (isInput(output)) {
      const message = `${output} is an input, and would be overwritten. Write to another file`;
      throw new CommandError("overwrites-input", message);
    }
  }
}

function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The file that a path leads to through any links, even if it does not exist yet. */
function targetOf(path: string): string {
  if (statsOf(path)) return fs.realpathSync(path);
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(dirname(path), fs.readlinkSync(path))) : path;
}

/** Writes all of `chunks`. Node's `writeFileSync` goes on after a short write, which `writeSync` does not. */
function fill(path: string, chunks: Iterable<Content>, like?: fs.BigIntStats): void {
  const descriptor = fs.openSync(path, "w", like && Number(like.mode));
  try {
    for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
    if (like) fs.fchmodSync(descriptor, Number(like.mode));
    if (like && process.getuid?.() === 0) fs.fchownSync(descriptor, Number(like.uid), Number(like.gid));
    // Some file systems report a full disk only now.
    if (isFile(path)) fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Each file is written under another name, and they take their places only when all are complete. */
function replaceFiles(files: readonly (readonly [string, Iterable<Content>])[]): void {
  checkOutputs(files.map(([path]) => path));
  const drafts: { path: string; draft: string; target: string }[] = [];
  try {
    for (const [path, chunks] of files) {
      writing(path, () => {
        // A pipe or a device, such as /dev/null, is written to. Replacing it would destroy it.
        if (isFile(path) === false) return fill(path, chunks);
        const target = targetOf(path);
        const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${crypto.randomUUID()}`);
        drafts.push({ path, draft, target });
        fill(draft, chunks, statsOf(target));
      });
    }
    for (const { path, draft, target } of drafts) writing(path, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
  }
}

/** Replaces several files that belong together, or leaves all as they were. */
export function writeFiles(files: readonly (readonly [path: string, content: Content])[]): void {
  replaceFiles(files.map(([path, content]) => [path, [content]]));
}

function* chunksOf(descriptor: number): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  for (let position = 0; ;) {
    const count = fs.readSync(descriptor, buffer, { position });
    if (count === 0) return;
    position += count;
    yield buffer.subarray(0, count);
  }
}

/** A long stream gathers in a file with no name, so that Ctrl-C leaves nothing behind. */
async function writeStream(path: string, chunks: AsyncIterable<Content>): Promise<void> {
  checkOutputs([path]);
  const name = join(isFile(path) === false ? tmpdir() : dirname(path), `.ebl.${crypto.randomUUID()}`);
  const spool = writing(path, () => fs.openSync(name, "wx+", 0o600));
  try {
    fs.rmSync(name);
    for await (const chunk of chunks) writing(path, () => fs.writeFileSync(spool, chunk));
    replaceFiles([[path, chunksOf(spool)]]);
  } finally {
    fs.closeSync(spool);
  }
}

/** Prints results, and waits for their reader, so that a slow one does not leave them all in memory. */
const print = (content: Content): Promise<unknown> =>
  new Promise((done) => process.stdout.write(content, done));

/** Writes to standard output for `-`, or replaces a file. If that fails or is interrupted, the old file stays whole. */
export async function writeOut(content: Content | AsyncIterable<Content>, output = "-"): Promise<void> {
  if (typeof content === "string" || content instanceof Uint8Array) {
    if (output === "-") await print(content);
    else writeFiles([[output, content]]);
  } else if (output === "-") for await (const chunk of content) await print(chunk);
  else await writeStream(output, content);
}
