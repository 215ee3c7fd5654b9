import { drawCurves } from "@ebl/draw";
import type { ExperimentProgress, MethodResult } from "@ebl/mob-learner";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Status } from "../parts/status.tsx";
import { useWordsTask } from "./task.ts";

const METHODS = { s2: "S2", kd: "KD", weighted: "weighted" };
const PUBLISHED = [
  { label: "MOB in the paper, 72%", y: 72 },
  { label: "MBRtalk, 86%", y: 86 },
];

/** The paper's figure 4, drawn as it is measured. */
export function Experiment(): JSX.Element {
  const [tests, setTests] = useState<ExperimentProgress[]>([]);
  const [seed, setSeed] = useState(1);
  const task = useWordsTask<MethodResult[]>();
  function start(): void {
    setTests([]);
    setSeed(seed + 1);
    const onProgress = (test: ExperimentProgress): void => setTests((earlier) => [...earlier, test]);
    task.run((api) => api.experiment(seed, proxy(onProgress)));
  }
  const curves = Object.entries(METHODS).map(([method, name]) => {
    const points = tests
      .filter((test) => test.method === method)
      .map(({ point }) => [point.phones, 100 * point.correct] as const);
    const latest = points.at(-1);
    return { name: latest ? `${name} ${latest[1].toFixed(1)}%` : name, points };
  });
  const svg = drawCurves({
    title: "Correct phones in unseen words",
    xLabel: "phones of training",
    yLabel: "correct, %",
    xRange: [0, 7000],
    yRange: [0, 100],
    marks: PUBLISHED,
    curves,
  });
  const latest = tests.at(-1);
  return (
    <section class="card">
      <h2>Run the paper’s experiment</h2>
      <p class="hint">
        Each learner trains on 1,439 common English words, shortest first, and is tested along the way on 125
        that it has not seen. Each run draws a new sample.
      </p>
      <div class="bar">
        <button type="button" onClick={start}>
          Run the experiment
        </button>
        <Status task={task} doing="Training" done={latest && latest.done / latest.total} />
      </div>
      {/* @ebl/draw escapes every label. */}
      <div
        class="chart"
        ref={(chart) => {
          if (chart) chart.innerHTML = svg;
        }}
      />
    </section>
  );
}
