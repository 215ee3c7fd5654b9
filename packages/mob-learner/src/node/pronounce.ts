import { checkGuessCount, StoredModel } from "../model/model.ts";
import type { Answer, Model, PronounceOptions } from "../types.ts";
import { Pool, type ThreadOptions, threadCount } from "./pool.ts";
import { pronouncing, type Words } from "./tasks.ts";

/** Another thread is started each time that this many words have been asked for. */
const WORDS_PER_THREAD = 4000;
const WORDS_PER_TASK = 128;

/** A model whose threads last from one list of words to the next. Idle threads do not keep Node running. */
export interface ThreadedModel extends AsyncDisposable {
  /** The answers of `model.pronounce`, in order. The calling thread does its share. */
  pronounce(words: readonly string[], options?: PronounceOptions): Promise<Answer[]>;
  /** Ends the threads, once the lists asked for have been answered. `await using` does the same. */
  close(): Promise<void>;
}

/** How a model is spread over threads. */
export interface ThreadedOptions extends ThreadOptions {
  /**
   * Other threads have only what `model.save()` gives. For a model that wraps another, as the English one does, this
   * turns an answer of the saved model into its own. Without it, such a model works on the calling thread alone.
   */
  fromSaved?(answer: Answer, options: PronounceOptions): Answer;
}

/** Pronounces one list of words, on several threads if it is long. */
export async function pronounceInThreads(
  model: Model,
  words: readonly string[],
  options: PronounceOptions & ThreadedOptions = {},
): Promise<Answer[]> {
  await using threaded = withThreads(model, options);
  return await threaded.pronounce(words, options);
}

/** For a stream of lists. Threads are started only when enough words have come. */
export function withThreads(model: Model, options: ThreadedOptions = {}): ThreadedModel {
  const { fromSaved } = options;
  const threads = Math.min(threadCount(options), fromSaved || model instanceof StoredModel ? Infinity : 1);
  const pool = new Pool<Words, Answer[]>("pronounce", () => model.save());
  let asked = 0;
  /** Lists are answered one after another. */
  let queue: Promise<unknown> = Promise.resolve();

  const answer = async (
    words: readonly string[],
    { nbest, rulesOnly }: PronounceOptions,
  ): Promise<Answer[]> => {
    if (words.length === 0) return [];
    // Bad options are refused here, before any thread sees them.
    checkGuessCount({ nbest });
    asked += words.length;
    pool.grow(Math.min(threads - 1, Math.floor(asked / WORDS_PER_THREAD)));
    const tasks: Words[] = [];
    for (let start = 0; start < words.length; start += WORDS_PER_TASK) {
      tasks.push({ words: words.slice(start, start + WORDS_PER_TASK), options: { nbest, rulesOnly } });
    }
    const own = new Set<Words>();
    const perform = (task: Words): Answer[] => {
      own.add(task);
      return pronouncing(model)(task);
    };
    return (await pool.run(tasks, { perform })).flatMap((answers, i) =>
      fromSaved && !own.has(tasks[i]) ? answers.map((saved) => fromSaved(saved, tasks[i].options)) : answers,
    );
  };
  const close = async (): Promise<void> => {
    await queue;
    await pool[Symbol.asyncDispose]();
  };

  return {
    pronounce(words, pronounceOptions = {}) {
      const answers = queue.then(() => answer(words, pronounceOptions));
      queue = answers.catch(() => {});
      return answers;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
