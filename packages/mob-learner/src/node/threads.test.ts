// Workers run the built package, so these tests do too.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pronounceInThreads, trainInThreads, withThreads } from "@ebl/mob-learner/node";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/ebl.ts";
import { exampleWords } from "../../../../test/words.ts";

const words = exampleWords("train");
/** Enough entries for threads to be started. */
const compounds = Array.from({ length: 3600 }, (_, i) => {
  const [a, b] = [words[i % words.length], words[(i * 7 + 3) % 1009]];
  return { word: a.word + b.word, phones: [...a.phones, ...b.phones] };
});

test("training gives the same bytes on one thread and on three, and lets the caller's timers run", async () => {
  const alone = await trainInThreads(compounds, { threads: 1 });
  let ticks = 0;
  const timer = setInterval(() => ticks++, 5);
  const together = await trainInThreads(compounds, { threads: 3 }).finally(() => clearInterval(timer));
  expect(Buffer.from(together.bytes).equals(alone.bytes)).toBe(true);
  expect(ticks).toBeGreaterThan(0);
});

test.each([1, 2])("training on %d threads stops when it is cancelled", async (threads) => {
  const controller = new AbortController();
  const onProgress = ({ stage }: { stage: string }) =>
    stage === "Learning rules" && controller.abort(new Error("enough"));
  await expect(trainInThreads(compounds, { threads, onProgress, signal: controller.signal })).rejects.toThrow(
    "enough",
  );
});

test("lists get the model's own answers in order, also when asked at once or after a refusal", async () => {
  const { model } = await trainInThreads(words.slice(0, 200));
  const long = Array.from({ length: 9000 }, (_, i) => (i % 10 ? words[i % 200] : compounds[i % 3600]).word);
  const expected = long.map((word) => model.pronounce(word, { nbest: 2 }));
  expect(await pronounceInThreads(model, long, { nbest: 2, threads: 2 })).toEqual(expected);

  await using threaded = withThreads(model, { threads: 3 });
  await expect(threaded.pronounce(long, { nbest: 0 })).rejects.toThrow("nbest");
  const lists = await Promise.all(
    [long, [], long.slice(0, 5)].map((list) => threaded.pronounce(list, { nbest: 2 })),
  );
  expect(lists).toEqual([expected, [], expected.slice(0, 5)]);
});

test("a number of threads that is not a whole number from 1 up is refused", async () => {
  await expect(trainInThreads(words, { threads: 0 })).rejects.toMatchObject({
    code: "bad-option",
    option: "threads",
  });
});

test.each(["esm", "cjs"] as const)("a program bundled as %s gets its answers", (format) => {
  const contents = `
    import { pronounceInThreads, trainInThreads } from "@ebl/mob-learner/node";
    trainInThreads([{ word: "ab", phones: ["A", "B"] }])
      .then(({ model }) => pronounceInThreads(model, Array(5000).fill("ba"), { threads: 2 }))
      .then((answers) => console.log(answers.length, ...answers[4999].readings[0].phones));`;
  const outfile = join(scratch({}), format === "esm" ? "program.mjs" : "program.cjs");
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: "node",
    format,
    outfile,
    logLevel: "silent",
  });
  expect(execFileSync(process.execPath, [outfile], { encoding: "utf8" })).toBe("5000 B A\n");
});

test.each(["throw new Error('broken')", "process.exit(3)"])(
  "a worker that does %s rejects the promise",
  (code) => {
    const contents = `
    import { auditInThreads } from "@ebl/mob-learner/node";
    const entries = Array.from({ length: 2000 }, (_, i) => ({ word: "w" + i, phones: [..."w" + i] }));
    auditInThreads(entries, { threads: 2 }).catch((error) => console.log(error.code));`;
    const folder = scratch({ "mob-worker.js": code });
    const outfile = join(folder, "program.mjs");
    buildSync({
      stdin: { contents, resolveDir: import.meta.dirname },
      bundle: true,
      platform: "node",
      format: "esm",
      outfile,
      logLevel: "silent",
    });
    expect(execFileSync(process.execPath, [outfile], { encoding: "utf8" })).toBe("worker-failed\n");
  },
);

test("a model that wraps another gives its own answers, on any thread", async () => {
  const { model } = await trainInThreads(words.slice(0, 50));
  const fromSaved = (answer) => ({ ...answer, word: `${answer.word}!` });
  const wrapper = { pronounce: (word) => fromSaved(model.pronounce(word)), save: () => model.save() };
  const list = Array(20_000).fill("abab");
  for (const options of [{ threads: 2 }, { threads: 2, fromSaved }]) {
    const answers = await pronounceInThreads(wrapper, list, options);
    expect(new Set(answers.map(({ word }) => word))).toEqual(new Set(["abab!"]));
  }
});
