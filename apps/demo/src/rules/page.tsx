import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Field } from "../parts/field.tsx";
import { Status } from "../parts/status.tsx";
import { useTask } from "../parts/task.ts";
import type { Analysis, analyse, Problem } from "./analysis.ts";
import { Editor } from "./editor.tsx";
import { Explanation } from "./explanation.tsx";
import { Learned } from "./learned.tsx";
import { loadPreset, PRESETS } from "./presets.ts";
import { Reasons } from "./reasons.tsx";
import { linkTo, remember, remembered, type Saved, takeLink } from "./saved.ts";
import { Toggles } from "./toggles.tsx";

/** Milliseconds without typing before a run starts. */
const PAUSE = 200;

const fromPreset = async (preset: string): Promise<Saved> => ({
  preset,
  problem: await loadPreset(preset),
  step: 0,
  generalized: false,
});

export function RulesPage(): JSX.Element | null {
  const [state, setState] = useState<Saved>();
  const [notice, setNotice] = useState<string>();
  const [link, setLink] = useState<string>();
  const task = useTask<typeof analyse, Analysis>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const run = (problem: Problem): void => task.run((remote) => remote(problem));

  useEffect(() => {
    async function open(): Promise<void> {
      const linked = takeLink();
      setNotice(
        linked === "damaged" ? "That link is damaged or cut short, so it was not opened." : undefined,
      );
      setState(
        typeof linked === "object" ? linked : (remembered() ?? (await fromPreset(Object.keys(PRESETS)[0]))),
      );
    }
    open();
    addEventListener("hashchange", () => location.hash.includes("=") && open());
  }, []);
  useLayoutEffect(() => {
    setLink(undefined);
    if (state) remember(state);
  }, [state]);
  useEffect(() => {
    const timer = state && setTimeout(() => run(state.problem), task.result ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [state?.problem]);

  if (state === undefined) return null;
  const { problem } = state;
  const analysis = task.result;
  const edit = (change: Partial<Problem>): void =>
    setState((old) => old && { ...old, problem: { ...old.problem, ...change }, step: 0 });
  const share = (): void => {
    setLink(linkTo(state));
    // The link is shown as well, for a browser that withholds the clipboard.
    navigator.clipboard?.writeText(linkTo(state)).catch(() => undefined);
  };

  return (
    <div class="rules">
      <div class="inputs">
        <div class="bar">
          <label class="field">
            Preset
            <select
              value={state.preset}
              onChange={(event) => fromPreset(event.currentTarget.value).then(setState)}
            >
              {Object.keys(PRESETS).map((title) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          </label>
          <button type="button" onClick={share}>
            Copy link
          </button>
        </div>
        {link && <Field label="Link to this page" value={link} onChange={setLink} />}
        {notice && (
          <p class="problem" role="alert">
            {notice}
          </p>
        )}
        <form
          class="bar"
          onSubmit={(event) => {
            event.preventDefault();
            run(problem);
          }}
        >
          <Field label="Goal" value={problem.goal} onChange={(goal) => edit({ goal })} />
          <button type="submit">Run</button>
        </form>
        <Toggles
          predicates={analysis?.predicates ?? []}
          overrides={problem.overrides}
          onChange={(overrides) => edit({ overrides, boundary: 0 })}
        />
        <Editor
          name="theory"
          label="Theory"
          text={problem.theory}
          analysis={analysis}
          onChange={(theory) => edit({ theory })}
        />
        <Editor
          name="example"
          label="Example"
          text={problem.example}
          analysis={analysis}
          onChange={(example) => edit({ example })}
        />
      </div>
      <div class="results" aria-busy={task.running}>
        <Status task={task} doing="Proving and learning" />
        {analysis?.error && (
          <p class="card problem" role="alert">
            {analysis.error.message}
          </p>
        )}
        {analysis?.learned && (
          <Explanation
            trace={analysis.learned.trace}
            step={state.step}
            generalized={state.generalized}
            onChange={(change) => setState({ ...state, ...change })}
          >
            <Learned
              rules={analysis.learned.rules}
              boundary={problem.boundary}
              onChange={(boundary) => edit({ boundary })}
            />
          </Explanation>
        )}
        {analysis?.unlearned && <p class="card problem">{analysis.unlearned}</p>}
        {analysis?.report && <Reasons report={analysis.report} />}
      </div>
    </div>
  );
}
