import { createReadStream } from "node:fs";
import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { CaseMapping, CaseWarning, Undecided } from "@ebl/caseload";
import { type Batch, partOf, RecordFeed } from "@ebl/caseload/internal";
import { analysisOf, Effect } from "@ebl/prover/internal";
import { counted, withCommas } from "../counts.ts";
import { fileError } from "../errors.ts";
import { isFile } from "../files.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { useTheory } from "../theory.ts";
import { BatchDecider, type Decided, type DecideFlags } from "./batches.ts";
import { decoderFor, nameOf, tableFiles } from "./records.ts";
import { progressOf, reportFaults } from "./report.ts";
import { QUEUE, Threads } from "./threads.ts";

/** A batch is cut to take about this long, so that slow records too are shared out and shown soon. */
const BATCH_MS = 10;
const FIRST_BATCH = 16;
const KEPT_ERRORS = 100;

function threadsFor({ theory, goal }: CaseMapping, files: readonly string[], flags: DecideFlags): number {
  // Each thread loads the theory for itself, and a pipe can be read only once.
  if (![...files, ...(flags.example ?? [])].every((path) => path !== "-" && isFile(path))) return 1;
  if (analysisOf(theory).effectsOf(goal, Effect.PRINTS | Effect.ACTS) !== 0) return 1;
  // A plugin may keep state, or hold a connection.
  return flags.threads ?? (flags.plugin ? 1 : availableParallelism());
}

async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

async function* batchesOf(feed: RecordFeed, flags: DecideFlags, size: () => number): AsyncGenerator<Batch> {
  async function* parts(batch: Batch): AsyncGenerator<Batch> {
    for (let start = 0, end = size(); start < batch.rows.length; start = end, end += size()) {
      yield partOf(batch, start, end);
      // Lets the answers of other threads in.
      await setImmediate();
    }
  }
  const decode = decoderFor(flags.cases, flags.casesEncoding ?? flags.encoding);
  for await (const bytes of bytesOf(flags.cases)) yield* parts(feed.push(decode(bytes), false));
  yield* parts(feed.push(decode(), true));
}

export function decide(files: string[], flags: DecideFlags): Promise<void> {
  checkOutputs([flags.output], [...files, flags.cases, ...Object.values(flags.table ?? {})]);
  return useTheory(files, flags, async (open) => {
    const own = new BatchDecider(open, flags);
    const { mapping } = own.decider;
    const feed = new RecordFeed([mapping], nameOf(flags.cases), tableFiles(flags));
    const most = threadsFor(mapping, files, flags);
    const totals = { count: 0, held: 0, undecided: 0 };
    const errors: Undecided[] = [];
    let warnings: CaseWarning[] = [];
    let size = FIRST_BATCH;

    function note({ count, held, errors: found, milliseconds }: Decided): void {
      totals.count += count;
      totals.held += held;
      totals.undecided += found.length;
      errors.push(...found.slice(0, KEPT_ERRORS - errors.length));
      size = Math.ceil(Math.min(2 * size, (BATCH_MS * count) / milliseconds));
    }

    async function* text(): AsyncGenerator<string> {
      await using threads = new Threads(own, files, flags, most);
      using progress = progressOf(flags);
      const batches = Readable.from(
        batchesOf(feed, flags, () => size),
        { highWaterMark: 1 },
      );
      for await (const decided of batches.map((batch) => threads.decide(batch), {
        concurrency: 2 * QUEUE * most,
      })) {
        // A file that is refused at its header prints nothing.
        yield (totals.count === 0 ? own.heading : "") + decided.text;
        note(decided);
        progress(totals.count);
      }
      if (totals.count === 0) yield own.heading;
      await threads.gatherSightings();
      warnings = [...own.decider.warnings(), ...feed.finish()];
    }

    await writeOut(text(), flags.output);
    const { count, held, undecided } = totals;
    const outcomes = `${withCommas(held)} hold, ${withCommas(count - held - undecided)} refused`;
    if (!flags.quiet && (flags.output || process.stderr.isTTY || count === 0))
      console.error(`${counted(count, "record")}: ${outcomes}.`);
    reportFaults(flags, warnings, errors, undecided);
  });
}
