import type { Answer, Model, PronounceOptions } from "@ebl/mob-learner/apply";
import type { ThreadedModel } from "@ebl/mob-learner/node";
import { isEnglish, type ModelFlags } from "./model.ts";

/** A shorter list is answered without even loading the code for threads. */
const LONG_LIST = 1000;

/** The flags of a command that pronounces many words. */
export interface AnswerFlags extends ModelFlags, PronounceOptions {
  threads?: number;
}

/** A function that answers lists of words, with threads for the long ones. */
export function answerer(model: Model, flags: AnswerFlags): (words: string[]) => Promise<Answer[]> {
  const options = { nbest: flags.nbest, rulesOnly: flags.rulesOnly };
  let threaded: ThreadedModel | undefined;
  return async (words) => {
    if (words.length < LONG_LIST) return words.map((word) => model.pronounce(word, options));
    threaded ??= await threadedFor(model, flags);
    return threaded.pronounce(words, options);
  };
}

async function threadedFor(model: Model, flags: AnswerFlags): Promise<ThreadedModel> {
  const { withThreads } = await import("@ebl/mob-learner/node");
  const english = isEnglish(flags) ? await import("@ebl/mob-english/core") : undefined;
  return withThreads(model, {
    threads: flags.threads,
    fromSaved: english && ((answer, options) => english.asEnglish(model, answer, options)),
  });
}
