import { commonWords } from "@ebl/mob-english/common";
import type { Entry } from "@ebl/mob-learner";
import { dictionary } from "cmu-pronouncing-dictionary";

/** Common English words with their first readings in CMUdict, which needs no model to have been trained. */
export function commonEntries(): Entry[] {
  return commonWords((word) =>
    Object.hasOwn(dictionary, word) ? dictionary[word].replace(/ #.*/, "").split(" ") : undefined,
  );
}
