import {
  type Answer,
  type Entry,
  type Homographs,
  loadHomographs,
  MobError,
  type Model,
  type PronounceOptions,
  type Reading,
} from "@ebl/mob-learner/apply";
import { readPhones } from "./phones/read.ts";
import { wellStressed } from "./phones/stress.ts";
import { isUnlistedPhrase, phraseAnswer } from "./text/phrase.ts";
import rules from "./words/homographs.json" with { type: "json" };
import { betterReadings } from "./words/readings.ts";

/** A model with the habits of English. */
export interface EnglishModel extends Model {
  /** Chooses among the readings of "wind" or "record" in a sentence, and says why. */
  readonly homographs: Homographs;
  /** The entries may be in ARPAbet or IPA. */
  withOverrides(entries: Iterable<Entry>): EnglishModel;
  withRules(list: string): EnglishModel;
}

const isGuess = (answer: Answer): boolean => answer.readings[0]?.origin === "rules";

/** Corrects an answer of a model by what is known of English. `englishModel` does it for every answer. */
export function asEnglish(
  model: Model & Partial<Pick<EnglishModel, "homographs">>,
  answer: Answer,
  options: PronounceOptions = {},
): Answer {
  if (!options.rulesOnly && isUnlistedPhrase(model, answer.word)) return phraseAnswer(model, answer.word);
  if (answer.readings.length === 0 || answer.readings[0].origin === "override") return answer;
  const better = (options.rulesOnly ? undefined : betterReadings(model, answer)) ?? answer;
  if (!isGuess(better)) return better;
  const readings: Reading[] = wellStressed(better.readings).slice(0, options.nbest ?? 1);
  return { ...better, readings };
}

function inArpabet(entry: Entry): Entry {
  try {
    return entry.phones.length === 0 ? entry : { ...entry, phones: readPhones(entry.phones.join(" ")) };
  } catch (error) {
    if (!(error instanceof MobError)) throw error;
    const { word, file, line } = entry;
    throw new MobError(error.code, `the override for “${word}”: ${error.message}`, { word, file, line });
  }
}

function withHabits(model: Model, homographs: () => Homographs): EnglishModel {
  const english: EnglishModel = {
    method: model.method,
    phones: model.phones,
    vowels: model.vowels,
    get homographs() {
      return homographs();
    },
    pronounce: (word, options) => asEnglish(english, model.pronounce(word, options), options),
    explain(word, options) {
      const answer = english.pronounce(word, { rulesOnly: options?.rulesOnly });
      if (answer.readings.length === 0) return model.explain(word, options);
      // The rules account for whatever an override says, so this explains the corrected reading.
      const told = model.withOverrides([{ word, phones: answer.readings[0].phones }]);
      return { ...told.explain(word), ...answer };
    },
    score: (word, phones) => model.score(word, phones),
    lists: (word, options) => model.lists(word, options),
    entries: () => model.entries(),
    overrides: () => model.overrides(),
    withOverrides: (entries) => withHabits(model.withOverrides(Array.from(entries, inArpabet)), homographs),
    withRules: (list) => withHabits(model.withRules(list), homographs),
    save: () => model.save(),
  };
  return english;
}

/**
 * A model of ARPAbet with stress, made to know homographs, initials, possessives and loans, and to give each guess
 * that has a vowel exactly one primary stress. `save` gives the model without these habits.
 */
export function englishModel(model: Model): EnglishModel {
  let opened: Homographs | undefined;
  return withHabits(model, () => (opened ??= loadHomographs(rules)));
}
