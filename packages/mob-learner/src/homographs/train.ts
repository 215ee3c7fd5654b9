import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { MobError } from "../errors.ts";
import { openHomographs } from "./apply.ts";
import { ANY_SENTENCE, Contexts, farContext } from "./contexts.ts";
import { type Homograph, inventoryOf } from "./inventory.ts";
import { readingNamed, readingsOf, wordOf } from "./labels.ts";
import { type Example, HomographLearner } from "./learner.ts";
import { folded, sentenceAround } from "./sentence.ts";
import type { HomographOptions, HomographReading, Homographs, LabelledSentence } from "./types.ts";

const PASSES = 12;
/** The weights at which a word's commonest reading and a reading's cue start. */
const [COMMONEST_WEIGHT, CUE_WEIGHT] = [1, 3];

/** Learns which reading of a homograph a sentence calls for. The same sentences and options give the same rules. */
export function trainHomographs(
  sentences: readonly LabelledSentence[],
  options: HomographOptions = {},
): Homographs {
  if (sentences.length === 0)
    throw new MobError("no-sentences", "there are no labelled sentences to learn from");
  const readings = readingsOf(sentences, options.readings ?? []);
  const classes = Object.fromEntries(
    Object.entries(options.classes ?? {}).map(([name, words]) => [name, words.map(folded)]),
  );
  const { homographs, traitCount } = inventoryOf(readings);
  const contexts = new Contexts(classes);
  const examples = sentences.map((labelled): Example => {
    const homograph = homographs.get(wordOf(labelled)) as Homograph;
    const found = contexts.of(sentenceAround(labelled.sentence, labelled.start, labelled.end));
    return {
      homograph,
      reading: homograph.readings.indexOf(
        readingNamed(labelled.label, homograph.readings) as HomographReading,
      ),
      contexts: Int32Array.from(found, ({ hash }) => hash),
      sharedCount: found.findLastIndex(({ shared }) => shared) + 1,
    };
  });

  const generator = xoroshiro128plus(1);
  const learner = new HomographLearner(traitCount, () => (generator.next() >>> 0) / 2 ** 32);
  for (const homograph of homographs.values()) {
    learner.assume(homograph, ANY_SENTENCE, 0, COMMONEST_WEIGHT);
    homograph.readings.forEach(({ cues = [] }, reading) => {
      for (const cue of cues) learner.assume(homograph, farContext(cue), reading, CUE_WEIGHT);
    });
  }
  for (let pass = 0; pass < PASSES; pass++) {
    // Each pass shuffles the examples as it goes.
    for (let i = 0; i < examples.length; i++) {
      const drawn = uniformInt(generator, i, examples.length - 1);
      [examples[i], examples[drawn]] = [examples[drawn], examples[i]];
      learner.learn(examples[i]);
    }
  }
  return openHomographs({ readings, classes, table: learner.finish() });
}
