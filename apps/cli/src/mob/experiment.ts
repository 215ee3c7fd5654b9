import type { ReadOptions } from "@ebl/lexicon";
import { type MethodName, type MethodResult, PUBLISHED_RESULTS, runExperiment } from "@ebl/mob-learner";
import { counted } from "../counts.ts";
import { readEntries } from "../lexicon/read.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { pluginGrammars } from "./grammars.ts";
import { percent, table } from "./print.ts";
import { progressLine } from "./progress.ts";

interface Flags extends ReadOptions {
  samples: number;
  seed: number;
  methods: MethodName[];
  plugin?: string[];
  svg: string | false;
  json?: boolean;
}

const MOST_ROWS = 10;

export async function run(paths: string[], flags: Flags): Promise<void> {
  checkOutputs([flags.svg || undefined], paths);
  const methods = [...flags.methods, ...(await pluginGrammars(flags.plugin))];
  const entries =
    paths.length > 0 ? readEntries(paths, flags) : (await import("./common-words.ts")).commonEntries();
  const seeds = Array.from({ length: flags.samples }, (_, i) => flags.seed + i);
  const progress = progressLine();
  const results = runExperiment(entries, { seeds, methods, onProgress: progress.show });
  progress.clear();

  // Files come first, since a closed pipe ends the command.
  if (flags.svg) {
    await writeOut(await figure4(results), flags.svg);
    console.error(`${flags.svg}: the learning curves of figure 4`);
  }
  if (flags.json) {
    console.log(JSON.stringify({ seeds, published: PUBLISHED_RESULTS, results }));
  } else {
    const heading = `Correct phones on 125 unseen words, mean of ${counted(seeds.length, "sample")}`;
    console.log([heading, curvesTable(results), comparison(results)].join("\n\n"));
  }
}

/** The curves at some of the tests that every method takes. */
function curvesTable(results: MethodResult[]): string {
  const rows = [["Training phones", ...results.map(({ method }) => method)]];
  const { curve } = results.reduce((sparsest, other) =>
    other.curve.length < sparsest.curve.length ? other : sparsest,
  );
  const spacing = Math.ceil(curve.length / MOST_ROWS);
  for (const { phones } of curve.filter((_, i) => i % spacing === 0 || i === curve.length - 1)) {
    const points = results.flatMap((result) => result.curve.find((point) => point.phones === phones) ?? []);
    rows.push([phones.toFixed(0), ...points.map(({ correct }) => percent(correct))]);
  }
  return table(rows, 0);
}

function comparison(results: MethodResult[]): string {
  const whole = (count: number | undefined): string => count?.toFixed(0) ?? "";
  return table(
    [
      ["System", "word lengths", "training words", "correct", "phone errors", "rules", "rules tried"],
      ...PUBLISHED_RESULTS.map(({ system, correct, words, lengths = "" }) => [
        `${system} (paper)`,
        lengths,
        whole(words),
        `${correct}%`,
        "",
        "",
        "",
      ]),
      ...results.flatMap(({ method, mean }) => [
        [
          `${method} (ours)`,
          "3 to 7",
          whole(mean.words),
          percent(mean.correct),
          percent(mean.phoneErrors),
          whole(mean.rules),
          whole(mean.tried),
        ],
        [`${method} (ours)`, "4, 5", whole(mean.words), percent(mean.correctOfFourAndFive), "", "", ""],
      ]),
    ],
    2,
  );
}

async function figure4(results: MethodResult[]): Promise<string> {
  const { drawCurves } = await import("@ebl/draw");
  const marked = PUBLISHED_RESULTS.filter(
    ({ system, lengths }) => system === "MBRtalk" || lengths === "3 to 7",
  );
  const lowest = Math.min(0.5, ...results.flatMap(({ curve }) => curve.map(({ correct }) => correct)));
  return drawCurves({
    title: "Figure 4: performance on unseen words",
    xLabel: "phones of training",
    yLabel: "correct phones, %",
    yRange: [Math.floor(lowest * 10) * 10, 100],
    curves: results.map(({ method, curve }) => ({
      name: method,
      points: curve.map(({ phones, correct }) => [phones, 100 * correct]),
    })),
    marks: marked.map(({ system, correct }) => ({
      label: `${system} in the paper, ${correct}%`,
      y: correct,
    })),
  });
}
