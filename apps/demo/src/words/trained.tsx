import type { RuleList } from "@ebl/mob-learner";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Copyable } from "../parts/copy.tsx";
import { Select } from "../parts/select.tsx";
import { Status } from "../parts/status.tsx";
import { Pronouncer } from "./pronouncer.tsx";
import { useWordsTask } from "./task.ts";
import type { Learned } from "./work.ts";

const LENGTHS = ["30", "100", "300"];

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

function Rejected({ rejected, rejectedCount }: Learned): JSX.Element {
  return (
    <>
      <h3>
        {counted(rejectedCount, "line was", "lines were")} not learned from
        {rejectedCount > rejected.length && `. These are the first ${rejected.length}`}
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be open to the keyboard */}
      <div class="rejected" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Line</th>
              <th>Text</th>
              <th>Why</th>
            </tr>
          </thead>
          <tbody>
            {rejected.map(({ line, text, reason }, at) => (
              <tr key={at}>
                <td>{line}</td>
                <td>
                  <code>{text}</code>
                </td>
                <td>{reason}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function ShortList({ modelUrl }: { modelUrl: string }): JSX.Element {
  const [top, setTop] = useState(LENGTHS[1]);
  const task = useWordsTask<RuleList>();
  useEffect(() => task.cancel, []);
  const { text, rules, wordErrors, unseenErrors } = task.result ?? {};
  return (
    <div class="short-list">
      <h3>The lexicon as a short list of rules</h3>
      <p class="hint">
        A list that a person can read and correct. A later rule wins over an earlier one, and{" "}
        <code>ebl mob pronounce --rules-file</code> reads the list back.
      </p>
      <div class="bar">
        <Select label="Most rules" options={LENGTHS} value={top} onChange={setTop} />
        <button type="button" onClick={() => task.run((api) => api.shortList(modelUrl, Number(top)))}>
          List the rules
        </button>
        <Status task={task} doing="Choosing rules" />
      </div>
      {text && rules && wordErrors && (
        <>
          <p>
            With {counted(rules.length, "rule", "rules")} alone,{" "}
            {Math.round(100 - 100 * (unseenErrors ?? wordErrors).rate)}% of{" "}
            {unseenErrors ? "unseen words" : "the lexicon’s own words"} come out right.
          </p>
          <Copyable text={text} label="the list of rules" />
        </>
      )}
    </div>
  );
}

/** A model of the user's own: what went into it, and what it says. */
export function Trained({ learned }: { learned: Learned }): JSX.Element {
  const { model, file, entries, format, notes, firstWord, rejectedCount } = learned;
  const name = `${file.replace(/\.\w+$/, "")}.mob`;
  const url = useMemo(() => URL.createObjectURL(model), [model]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <div class="trained">
      <p>
        <b>Trained on {counted(entries, "entry", "entries")}</b> of {file}, read as {format}.{" "}
        <a href={url} download={name}>
          Download the model
        </a>{" "}
        ({Math.ceil(model.size / 1000).toLocaleString("en")} KB) for{" "}
        <code>ebl mob pronounce --model {name}</code>
      </p>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      {rejectedCount > 0 && <Rejected {...learned} />}
      <Pronouncer label="Text for your model" first={firstWord} modelUrl={url} />
      <ShortList key={url} modelUrl={url} />
    </div>
  );
}
