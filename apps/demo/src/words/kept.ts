import { get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { readStored, store } from "../parts/storage.ts";
import type { Learned } from "./work.ts";

/** A value that outlasts a reload, the way to change it, and what to tell the user if it could not be kept. */
type Kept<Value> = [value: Value, keep: (value: NonNullable<Value>) => void, problem: string | undefined];

const PREFIX = "ebl-words-";

export function useKeptText(key: string, first: string): Kept<string> {
  const [text, setText] = useState(() => readStored(PREFIX + key));
  const [problem, setProblem] = useState<string>();
  function keep(value: string): void {
    setText(value);
    setProblem(store(PREFIX + key, value));
  }
  return [text ?? first, keep, problem];
}

/** A model is too large for `localStorage`, so it goes to IndexedDB. */
export function useKeptModel(): Kept<Learned | undefined> {
  const key = `${PREFIX}model`;
  const [learned, setLearned] = useState<Learned>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    Promise.try(get<Learned>, key).then(
      (kept) => setLearned((newer) => newer ?? kept),
      // Blocked storage has no model to give back. That is said when there is one to lose.
      () => {},
    );
  }, []);
  function keep(value: Learned): void {
    setLearned(value);
    Promise.try(set, key, value).then(
      () => setProblem(undefined),
      () => setProblem("This browser’s storage is blocked or full, so download the model before you leave."),
    );
  }
  return [learned, keep, problem];
}
