import { FORMATS, type Format } from "@ebl/lexicon";
import type { Progress } from "@ebl/mob-learner";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Status } from "../parts/status.tsx";
import { Pronouncer } from "./pronouncer.tsx";
import { useWordsTask } from "./task.ts";
import type { Learned } from "./work.ts";

const ENCODINGS = [
  "utf-8",
  "utf-16",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "shift_jis",
  "gb18030",
  "euc-kr",
];

function Trained({ learned, name }: { learned: Learned; name: string }): JSX.Element {
  const { model, entries, format, notes, firstWord } = learned;
  const url = useMemo(() => URL.createObjectURL(model), [model]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <p>
        Trained on {entries.toLocaleString("en")} entries, read as {format}.{" "}
        <a href={url} download={name}>
          Download the model
        </a>{" "}
        ({Math.ceil(model.size / 1000).toLocaleString("en")} KB) for{" "}
        <code>ebl mob pronounce --model {name}</code>
      </p>
      {notes.length > 0 && (
        <details>
          <summary>Notes on the file ({notes.length})</summary>
          <pre>{notes.join("\n")}</pre>
        </details>
      )}
      <Pronouncer label="A word for your model" first={firstWord} modelUrl={url} />
    </>
  );
}

/** Trains a model on the user's own lexicon. */
export function Trainer(): JSX.Element {
  const [file, setFile] = useState<File>();
  const [format, setFormat] = useState<Format | "">("");
  const [encoding, setEncoding] = useState(ENCODINGS[0]);
  const [progress, setProgress] = useState<Progress>();
  const task = useWordsTask<Learned>();
  useEffect(() => {
    setProgress(undefined);
    if (file)
      task.run((api) => api.learnFrom(file, { format: format || undefined, encoding }, proxy(setProgress)));
  }, [file, format, encoding]);

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setFile(event.dataTransfer?.files[0] ?? file);
  }
  return (
    <section
      class="card"
      aria-label="Train on your own lexicon"
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <h2>Train on your own lexicon</h2>
      <p class="hint">
        Any language, as TSV, CSV, CMUdict, Kaldi, MFA, ipa-dict or PLS. The file never leaves your browser.
      </p>
      <div class="bar drop">
        <label class="field">
          Drop a lexicon here, or choose one
          <input type="file" onChange={(event) => setFile(event.currentTarget.files?.[0] ?? file)} />
        </label>
        <label class="field narrow">
          Format
          <select value={format} onChange={(event) => setFormat(event.currentTarget.value as Format)}>
            <option value="">recognize it</option>
            {FORMATS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field narrow">
          Encoding
          <select value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
            {ENCODINGS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <Status
        task={task}
        doing={progress?.stage ?? "Reading"}
        done={progress && progress.done / progress.total}
      />
      {task.result && !task.running && (
        <Trained learned={task.result} name={`${file?.name.replace(/\.\w+$/, "")}.mob`} />
      )}
    </section>
  );
}
