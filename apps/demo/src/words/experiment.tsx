import { type Chart, drawCurves } from "@ebl/draw";
import { type ExperimentProgress, type MethodResult, PUBLISHED_RESULTS } from "@ebl/mob-learner";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Status } from "../parts/status.tsx";
import { useWordsTask } from "./task.ts";

const METHODS: Record<string, string> = { s2: "S2", kd: "KD", weighted: "weighted" };
const ALL_LENGTHS = "3 to 7";
const MARKS = PUBLISHED_RESULTS.filter(
  ({ system, lengths }) => system === "MBRtalk" || lengths === ALL_LENGTHS,
).map(({ system, correct }) => ({ label: `${system} in the paper, ${correct}%`, y: correct }));
const WIDEST = 720;

/** It is drawn to the width that it has, so that its text keeps its size. */
function Curves({ curves }: Pick<Chart, "curves">): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    function draw(): void {
      // @ebl/draw escapes every label.
      element.innerHTML = drawCurves({
        title: "Correct phones in unseen words",
        xLabel: "phones of training",
        yLabel: "correct, %",
        xRange: [0, 7000],
        yRange: [0, 100],
        width: Math.min(WIDEST, element.clientWidth || WIDEST),
        marks: MARKS,
        curves,
      });
    }
    draw();
    addEventListener("resize", draw);
    return () => removeEventListener("resize", draw);
  }, [curves]);
  return <div class="chart" ref={box} />;
}

/** The paper's figure 5, with this run's results below the published ones. */
function Comparison({ results }: { results: MethodResult[] }): JSX.Element {
  const ours = results.flatMap(({ method, mean: { words, correct, correctOfFourAndFive } }) => [
    { system: `${METHODS[method]}, this run`, words, lengths: ALL_LENGTHS, correct: 100 * correct },
    { system: `${METHODS[method]}, this run`, words, lengths: "4, 5", correct: 100 * correctOfFourAndFive },
  ]);
  const published = PUBLISHED_RESULTS.map((row) => ({ ...row, system: `${row.system}, in the paper` }));
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th>System</th>
          <th>Word lengths</th>
          <th>Training words</th>
          <th>Correct phones</th>
        </tr>
      </thead>
      <tbody>
        {[...published, ...ours].map(({ system, lengths, words, correct }) => (
          <tr key={`${system} ${lengths}`}>
            <td>{system}</td>
            <td>{lengths}</td>
            <td>{words?.toLocaleString("en")}</td>
            <td>{Math.round(correct)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The paper's figure 4, drawn as it is measured. */
export function Experiment(): JSX.Element {
  const [allTests, setTests] = useState<ExperimentProgress[]>([]);
  const [seed, setSeed] = useState(0);
  const task = useWordsTask<MethodResult[]>();
  function start(): void {
    setTests([]);
    setSeed(seed + 1);
    const onProgress = (test: ExperimentProgress): void => setTests((earlier) => [...earlier, test]);
    task.run((api) => api.experiment(seed + 1, proxy(onProgress)));
  }
  // Messages from a run that was ended may still arrive.
  const tests = allTests.filter((test) => test.seed === seed);
  const curves = Object.entries(METHODS).map(([method, name]) => {
    const points = tests
      .filter((test) => test.method === method)
      .map(({ point }) => [point.phones, 100 * point.correct] as const);
    const latest = points.at(-1);
    return { name: latest ? `${name} ${latest[1].toFixed(1)}%` : name, points };
  });
  const latest = tests.at(-1);
  return (
    <section class="card">
      <h2>Run the paper’s experiment</h2>
      <p class="hint">
        Each learner trains on 1,439 common English words, shortest first, and is tested along the way on 125
        that it has not seen. S2 and KD are the paper’s learner with each of its grammars, and weighted is
        ebl’s default. Each run draws a new sample.
      </p>
      <div class="bar">
        <button type="button" onClick={start}>
          Run the experiment
        </button>
        <Status task={task} doing="Training" done={latest && latest.done / latest.total} />
      </div>
      <Curves curves={curves} />
      {task.result?.[0].runs[0].seed === seed && <Comparison results={task.result} />}
    </section>
  );
}
