import { MobError } from "../errors.ts";
import { readingNamed, wordOf } from "./labels.ts";
import type { Homographs, LabelledSentence } from "./types.ts";

/** The share of labelled sentences that rules read rightly, and the others. */
export function scoreHomographs(
  rules: Homographs,
  sentences: readonly LabelledSentence[],
): { right: number; wrong: LabelledSentence[] } {
  if (sentences.length === 0)
    throw new MobError("no-sentences", "there are no labelled sentences to test on");
  const wrong = sentences.filter((labelled) => {
    const expected = readingNamed(labelled.label, rules.readings(wordOf(labelled)));
    return (
      !expected || rules.choose(labelled.sentence, labelled.start, labelled.end)[0].label !== expected.label
    );
  });
  return { right: 1 - wrong.length / sentences.length, wrong };
}
