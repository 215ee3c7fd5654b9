import { fstatSync, writeFileSync } from "node:fs";
import { fileError } from "./errors.ts";

/** Whether results and messages have one reader, as after `2>&1`. */
function shareOnePipe(): boolean {
  const [results, messages] = [fstatSync(1), fstatSync(2)];
  return results.ino === messages.ino && results.dev === messages.dev;
}

/** A reader that has seen enough, such as `head`, is no error. The command ends if no one reads its results. */
function onError(stream: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") {
    // A full disk, say. Thrown from here, it would exit with 1, which means "not proved".
    if (stream === process.stdout)
      console.error(`ebl: ${fileError("write", "standard output", error).message}`);
    process.exit(2);
  }
  if (stream === process.stdout || shareOnePipe()) process.exit();
}

/** Node's own stream for a file ignores a short write, which is how a disk that is filling up first shows. */
function writeWhole(chunk: Uint8Array, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}

export function watchPipes(): void {
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeWhole;
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", (error) => onError(stream, error));
}

/** Writes to standard error from a search, which may never let an error event through. */
export function writeMessage(text: string): void {
  const { stderr } = process;
  if (stderr.errored) onError(stderr, stderr.errored);
  else stderr.write(text);
}
