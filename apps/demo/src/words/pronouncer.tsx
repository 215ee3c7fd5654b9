import type { TextOptions } from "@ebl/mob-english/compact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice } from "../parts/choice.tsx";
import { Field } from "../parts/field.tsx";
import { Status } from "../parts/status.tsx";
import { HomographAccount, said, visible, WordAccount } from "./account.tsx";
import { useKeptText } from "./kept.ts";
import type { Said, Spoken } from "./models.ts";
import { useWordsTask } from "./task.ts";

const SYMBOLS: readonly (readonly [TextOptions, string])[] = [
  [{ phones: "ipa" }, "IPA"],
  [{}, "ARPAbet"],
  [{ voice: "espeak" }, "eSpeak (Piper, kokoro-js)"],
  [{ voice: "misaki" }, "misaki (Kokoro in Python)"],
];
/** More would fill the screen. The transcription has them all. */
const MOST_WORDS = 60;

function Sentence({
  words,
  chosen,
  onChoose,
}: {
  words: Said[];
  chosen: number;
  onChoose(at: number): void;
}): JSX.Element {
  return (
    <div class="sentence">
      {words.slice(0, MOST_WORDS).map(({ word, phones, written }, at) => (
        <button
          type="button"
          key={at}
          aria-pressed={at === chosen}
          title={written}
          onClick={() => onChoose(at)}
        >
          <b class={written && "expanded"}>{word}</b>
          <span>{said(phones)}</span>
        </button>
      ))}
      {words.length > MOST_WORDS && <span class="hint">and {words.length - MOST_WORDS} more</span>}
    </div>
  );
}

/** An accent that is passed over leaves its letter said, and so is no fault. */
function Unsaid({ characters }: { characters: string[] }): JSX.Element {
  const { accents, others } = Object.groupBy(characters, (each) =>
    /^\p{M}+$/u.test(each) ? "accents" : "others",
  );
  return (
    <>
      {others && (
        <p class="problem">Left unsaid, since the model has no sound for them: {others.join(" ")}</p>
      )}
      {accents && (
        <p class="hint">
          Letters with {accents.map(visible).join(" or ")} are read as if they had no accent.
        </p>
      )}
    </>
  );
}

interface Props {
  label: string;
  first: string;
  /** Without it, the model is English. */
  modelUrl?: string;
}

/** Type a word or a sentence, and see how a model says it and why. */
export function Pronouncer({ label, first, modelUrl }: Props): JSX.Element {
  const [text, keepText, problem] = useKeptText(modelUrl ? "own-text" : "english-text", first);
  const [symbols, setSymbols] = useState(SYMBOLS[0][0]);
  const [wanted, setWanted] = useState<number>();
  // Ending the worker at each key would load the model again.
  const task = useWordsTask<Spoken>({ interrupts: false });
  useEffect(
    () => task.run((api) => api.speak(text, modelUrl ? {} : symbols, wanted, modelUrl)),
    [text, symbols, wanted, modelUrl],
  );
  const {
    words = [],
    transcription,
    unsaid = [],
    chosen = 0,
    explanation,
    guesses,
    homograph,
  } = task.result ?? {};
  function edit(value: string): void {
    keepText(value);
    setWanted(undefined);
  }
  return (
    <>
      <div class="bar">
        <Field label={label} value={text} onChange={edit} />
        <Status task={task} doing="Loading the model" />
      </div>
      {problem && <p class="problem">{problem}</p>}
      {!modelUrl && words.length > 0 && (
        <>
          <p class="transcription">{transcription}</p>
          <Choice label="Symbols" options={SYMBOLS} value={symbols} onChange={setSymbols} />
        </>
      )}
      <Unsaid characters={unsaid} />
      {words.length > 1 && <Sentence words={words} chosen={chosen} onChoose={setWanted} />}
      {homograph && <HomographAccount {...homograph} />}
      {explanation && guesses && (
        <WordAccount key={explanation.word} explanation={explanation} guesses={guesses} />
      )}
    </>
  );
}
