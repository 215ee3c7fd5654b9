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
    threaded ??= (await import("@ebl/mob-learner/node")).withThreads(model, { threads: flags.threads });
    const answers = await threaded.pronounce(words, options);
    if (!isEnglish(flags)) return answers;
    // Other threads have only the saved model, which lacks the English package's corrections.
    const { asEnglish } = await import("@ebl/mob-english/core");
    return answers.map((answer) => asEnglish(model, answer, options));
  };
}
