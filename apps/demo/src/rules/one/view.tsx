import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLive } from "../../parts/live.ts";
import { Status } from "../../parts/status.tsx";
import { Editor } from "../editor.tsx";
import type { Fault } from "../faults.ts";
import { Goal, type ViewProps } from "../goal.tsx";
import { Messages } from "../messages.tsx";
import type { Problem } from "../saved.ts";
import type { Analysis, Asked, analyse } from "./analysis.ts";
import { Answer } from "./answer.tsx";
import { Explanation } from "./explanation.tsx";
import { Learned } from "./learned.tsx";
import { Reasons } from "./reasons.tsx";
import { Toggles } from "./toggles.tsx";

const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** One case: its answer, the reasons, and the rule that is learned from it. */
export function OneCase({ state, onChange }: ViewProps): JSX.Element {
  const { problem } = state;
  const [shown, setShown] = useState<Fault>();
  const [asked, setAsked] = useState<Asked>({ isUnfolded: false, change: [] });
  const task = useLive<typeof analyse, Analysis>(start, (remote) => remote(problem, asked), [problem, asked]);
  const analysis = task.result;
  const { report, lesson, verdicts } = analysis ?? {};
  const edit = (change: Partial<Problem>, isEdit = true): void =>
    onChange((old) => ({ ...old, problem: { ...old.problem, ...change }, step: 0 }), isEdit);
  const show = (place: Fault): void => setShown({ ...place });
  const marks = { faults: task.isOld ? undefined : analysis, shown };

  return (
    <div class="rules">
      <div class="beside">
        <Goal value={problem.goal} onChange={(goal) => edit({ goal })} onRun={task.rerun} />
        {/* What was ticked for other rules would mislead. */}
        <Editor
          name="rules"
          label="Rules"
          text={problem.theory}
          {...marks}
          onChange={(theory) => edit({ theory, overrides: [], boundary: 0 })}
        />
        <Editor
          name="case"
          label="Case"
          text={problem.example}
          {...marks}
          onChange={(example) => edit({ example })}
        />
      </div>
      <div class="results">
        <Status task={task} doing="Proving and learning" />
        <div class={task.isOld ? "old" : undefined} aria-busy={task.running}>
          <Messages faults={analysis} onShow={show} />
          {analysis && report && (
            <Answer analysis={analysis} report={report} asked={asked} onAsk={setAsked} onShow={show} />
          )}
          {report?.holds && verdicts && (
            <section class="card">
              <h2>For which other cases</h2>
              {lesson && (
                <Learned
                  rules={lesson.rules}
                  boundary={problem.boundary}
                  onChange={(boundary) => edit({ boundary }, false)}
                />
              )}
              {analysis?.unlearned && <p class="problem">{analysis.unlearned}</p>}
              <Toggles
                verdicts={verdicts}
                overrides={problem.overrides}
                onChange={(overrides) => edit({ overrides, boundary: 0 }, false)}
              />
            </section>
          )}
          {lesson ? (
            <Explanation
              trace={lesson.trace}
              step={state.step}
              generalized={state.generalized}
              onChange={(change) => onChange((old) => ({ ...old, ...change }), false)}
            />
          ) : (
            report && <Reasons report={report} nodes={analysis?.tree ?? []} />
          )}
        </div>
      </div>
    </div>
  );
}
