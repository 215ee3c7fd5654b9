import { FORMATS, type Format, type ReadOptions } from "@ebl/lexicon";
import type { Progress } from "@ebl/mob-learner";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileDrop } from "../parts/files.tsx";
import { Select } from "../parts/select.tsx";
import { Status } from "../parts/status.tsx";
import { useKeptModel } from "./kept.ts";
import { useWordsTask } from "./task.ts";
import { Trained } from "./trained.tsx";
import type { Learned, Unreadable } from "./work.ts";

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

/** A file and how to read it. Each new file starts afresh, as what suited the last could garble it. */
interface Source {
  file: File;
  options: ReadOptions;
  /** The columns that might hold its words and phones, if it has been found ambiguous. */
  choices?: Unreadable["choices"];
}

/** The library's advice names one of its options, for which this page has a control. */
const adviceOf = ({ message, option }: Unreadable): string =>
  message.replace(/[^.]*the `\w+` option.*$/, ` Choose the ${option} above.`);

function Settings({
  source,
  onChange,
}: {
  source: Source;
  onChange(options: ReadOptions): void;
}): JSX.Element {
  const { options, choices } = source;
  const columns = choices?.map(
    ([word, phones]) => [`${word},${phones}`, `words in ${word}, phones in ${phones}`] as const,
  );
  return (
    <div class="bar">
      <Select
        label="Format"
        options={[["", "recognize it"], ...FORMATS]}
        value={options.format}
        onChange={(format) => onChange({ ...options, format: (format as Format) || undefined })}
      />
      <Select
        label="Encoding"
        options={ENCODINGS}
        value={options.encoding ?? ENCODINGS[0]}
        onChange={(encoding) => onChange({ ...options, encoding })}
      />
      {columns && (
        <Select
          label="Columns"
          options={[["", "choose…"], ...columns]}
          value={options.columns?.join()}
          onChange={(chosen) => onChange({ ...options, columns: chosen ? chosen.split(",") : undefined })}
        />
      )}
    </div>
  );
}

/** Trains a model on the user's own lexicon. The last model stays until another has been trained. */
export function Trainer(): JSX.Element {
  const [source, setSource] = useState<Source>();
  const [progress, setProgress] = useState<Progress>();
  const [unreadable, setUnreadable] = useState<Unreadable>();
  const [learned, keep, problem] = useKeptModel();
  const task = useWordsTask<Learned | Unreadable>();

  function learn(next: Source): void {
    setSource(next);
    setProgress(undefined);
    setUnreadable(undefined);
    task.run((api) => api.learnFrom(next.file, next.options, proxy(setProgress)));
  }
  useEffect(() => {
    const { result } = task;
    if (result === undefined || source === undefined) return;
    if ("model" in result) return keep(result);
    setUnreadable(result);
    setSource({ ...source, choices: result.choices ?? source.choices });
  }, [task.result]);

  return (
    <section class="card" aria-label="Train on your own lexicon">
      <h2>Train on your own lexicon</h2>
      <FileDrop label="Lexicon" onFiles={([file]) => file && learn({ file, options: {} })}>
        Drop a lexicon here, or choose one: any language, as TSV, CSV, CMUdict, Kaldi, MFA, ipa-dict or PLS.
        The file never leaves your browser.
      </FileDrop>
      {source && <Settings source={source} onChange={(options) => learn({ ...source, options })} />}
      <Status
        task={task}
        doing={progress?.stage ?? "Reading"}
        done={progress && progress.done / progress.total}
      />
      {unreadable && (
        <p class="problem" role="alert">
          {source?.file.name}: {adviceOf(unreadable)}
        </p>
      )}
      {problem && <p class="problem">{problem}</p>}
      {learned && <Trained learned={learned} />}
    </section>
  );
}
