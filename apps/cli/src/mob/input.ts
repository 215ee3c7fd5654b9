import { setTimeout } from "node:timers/promises";
import { CommandError } from "../errors.ts";

/** A batch ends when the writer pauses for this many milliseconds, or when it has this many bytes. */
const PAUSE = 20;
const BATCH_BYTES = 2 ** 21;
/** A line is kept whole until it ends, so one with no end must be refused. */
const LONGEST_LINE = 1_000_000;
const LINE_END = /[\r\n]+/;

/**
 * The lines of standard input, in batches. A long list comes in few batches, which threads can share, and a
 * person or program that sends one word at a time gets each answer at once.
 */
export async function* inputLines(encoding = "utf-8"): AsyncGenerator<string[]> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (chunk: Uint8Array | undefined): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new CommandError(
        "bad-input",
        `standard input is not valid ${decoder.encoding}. Name its encoding, as in --encoding latin1`,
      );
    }
  };
  const chunks: AsyncIterator<Uint8Array, undefined> = process.stdin[Symbol.asyncIterator]();
  let next = chunks.next();
  let text = "";
  let bytes = 0;
  for (;;) {
    const chunk = await (bytes > 0
      ? Promise.race([next, setTimeout(PAUSE, undefined, { ref: false })])
      : next);
    if (chunk) {
      text += decode(chunk.value);
      if (chunk.done) return yield text.split(LINE_END);
      if (text.length > LONGEST_LINE && !LINE_END.test(text.slice(-LONGEST_LINE))) {
        throw new CommandError(
          "bad-input",
          `a line of standard input is over ${LONGEST_LINE} characters long. Give one word a line, or use --text`,
        );
      }
      bytes += chunk.value.length;
      next = chunks.next();
      if (bytes < BATCH_BYTES) continue;
    }
    const lines = text.split(LINE_END);
    text = lines.pop() ?? "";
    bytes = 0;
    yield lines;
  }
}
