import type { Answer, Model, PronounceOptions } from "@ebl/mob-learner/apply";
import { wellStressed } from "./stress.ts";

const isGuess = (answer: Answer): boolean => answer.readings[0]?.origin === "rules";

function possessiveEnding(last = ""): string[] {
  if (/^(?:S|Z|SH|ZH|CH|JH)$/.test(last)) return ["IH0", "Z"];
  return /^(?:P|T|K|F|TH)$/.test(last) ? ["S"] : ["Z"];
}

/** "GitLab's" follows what is listed for "GitLab". */
function possessive(model: Model, answer: Answer): Answer | undefined {
  const owner = /^(.+)['’ʼ]s$/i.exec(answer.word.trim())?.[1];
  const said = owner === undefined ? undefined : model.pronounce(owner);
  if (!said || isGuess(said) || said.readings.length === 0) return undefined;
  const readings = said.readings.map(({ phones, probability }) => ({
    phones: [...phones, ...possessiveEnding(phones.at(-1))],
    probability,
    origin: "rules" as const,
  }));
  return { ...answer, readings, unsaid: said.unsaid };
}

/** Consonants alone, but not a noise such as "brrr". */
const INITIALS = /^(?!.*(.)\1\1)[b-df-hj-np-tv-xz]{2,6}$/i;

/** "https" is said letter by letter. That is still a guess, and is given no more confidence than the rules had. */
function spelledOut(model: Model, answer: Answer): Answer | undefined {
  const word = answer.word.trim();
  if (!INITIALS.test(word)) return undefined;
  const phones = [...word].flatMap((letter) => model.pronounce(letter).readings[0]?.phones ?? []);
  return { ...answer, readings: [{ ...answer.readings[0], phones }, ...answer.readings] };
}

/** Corrects an answer of a model by what is known of English. `englishModel` does it for every answer. */
export function asEnglish(model: Model, answer: Answer, options: PronounceOptions = {}): Answer {
  if (!isGuess(answer)) return answer;
  const better =
    (options.rulesOnly ? undefined : (possessive(model, answer) ?? spelledOut(model, answer))) ?? answer;
  return { ...better, readings: wellStressed(better.readings).slice(0, options.nbest ?? 1) };
}

/**
 * A model of ARPAbet with stress, made to give each guess that has a vowel exactly one primary stress, to say a
 * possessive as its listed owner is said, and to spell out initials. `save` gives the model without these habits.
 */
export function englishModel(model: Model): Model {
  const pronounce: Model["pronounce"] = (word, options) =>
    asEnglish(model, model.pronounce(word, options), options);
  return {
    method: model.method,
    phones: model.phones,
    vowels: model.vowels,
    pronounce,
    explain(word, options) {
      const answer = pronounce(word, { rulesOnly: options?.rulesOnly });
      if (!isGuess(answer)) return model.explain(word, options);
      // The rules account for whatever an override says, so this explains the corrected guess.
      const told = model.withOverrides([{ word, phones: answer.readings[0].phones }]);
      return { ...told.explain(word), ...answer };
    },
    score: (word, phones) => model.score(word, phones),
    lists: (word, options) => model.lists(word, options),
    entries: () => model.entries(),
    withOverrides: (entries) => englishModel(model.withOverrides(entries)),
    save: () => model.save(),
  };
}
