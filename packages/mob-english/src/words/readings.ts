import type { Answer, Homographs, Model, Origin, Reading } from "@ebl/mob-learner/apply";
import { spelledOut } from "../phones/letters.ts";
import { demoted, isVowel, unstressed } from "../phones/stress.ts";
import { areInitials } from "./capitals.ts";
import { CORRECTIONS } from "./corrections.ts";

type English = Pick<Model, "pronounce" | "lists"> & { homographs?: Homographs };
/** Gives a better answer than the model's for one kind of word. */
type Habit = (word: string, answer: Answer, model: English) => Answer | undefined;

const isListed = ({ readings }: Answer): boolean => readings[0].origin !== "rules";
const soundOf = (phones: readonly string[]): string => phones.map(unstressed).join(" ");

/** These readings first, and then the model's others. Listed readings share their probability equally. */
function preferring(answer: Answer, first: readonly (readonly string[])[], origin: Origin): Answer {
  const sounds = first.map(soundOf);
  const others = answer.readings.filter(
    (reading) =>
      (reading.origin === "rules") === (origin === "rules") && !sounds.includes(soundOf(reading.phones)),
  );
  const count = first.length + others.length;
  const { probability } = answer.readings[0];
  const readings: Reading[] = [
    ...first.map((phones) => ({ phones: [...phones], probability, origin })),
    ...others,
  ];
  if (origin === "rules") return { ...answer, readings, unsaid: [] };
  return {
    ...answer,
    readings: readings.map((reading) => ({ ...reading, probability: 1 / count })),
    unsaid: [],
  };
}

const corrected: Habit = (word, answer) => {
  const key = Object.hasOwn(CORRECTIONS, word) ? word : word.toLowerCase();
  return Object.hasOwn(CORRECTIONS, key)
    ? preferring(answer, [CORRECTIONS[key].split(" ")], "lexicon")
    : undefined;
};

/** A word alone has its commonest reading. */
const homograph: Habit = (word, answer, { homographs }) => {
  const readings = homographs?.readings(word).map(({ phones }) => phones) ?? [];
  return readings.length > 0 ? preferring(answer, readings, "lexicon") : undefined;
};

function endingAfter(last = ""): string[] {
  if (/^(?:S|Z|SH|ZH|CH|JH)$/.test(last)) return ["IH0", "Z"];
  return /^(?:P|T|K|F|TH)$/.test(last) ? ["S"] : ["Z"];
}

/** "GitLab's" follows "GitLab", and "GPUs" follows "GPU". */
const possessiveOrPlural: Habit = (word, answer, model) => {
  if (!/s$/i.test(word)) return undefined;
  const owner =
    /^(.+)'s$/i.exec(word)?.[1] ?? /^(.*(?:[A-Z]{2}|[a-z][A-Z]|\.[A-Za-z]\.?|é))s$/.exec(word)?.[1];
  const stem =
    owner ??
    (Object.hasOwn(CORRECTIONS, word.slice(0, -1).toLowerCase()) && !isListed(answer)
      ? word.slice(0, -1)
      : undefined);
  if (stem === undefined) return undefined;
  const said = model.pronounce(stem);
  const isOverridden = said.readings[0]?.origin === "override";
  const isOrdinary =
    /^[A-Z]?[a-z]+'s$|^(?:IT|WHO|LET)'S$/.test(word) && !Object.hasOwn(CORRECTIONS, stem.toLowerCase());
  if (said.readings.length === 0 || (isListed(answer) && isOrdinary && !isOverridden)) return undefined;
  const readings = said.readings.map(({ phones, probability }) => ({
    phones: [...phones, ...endingAfter(phones.at(-1))],
    probability,
    origin: isListed(answer) && !isOverridden ? ("lexicon" as const) : ("rules" as const),
  }));
  return { ...answer, readings, unsaid: said.unsaid };
};

const DOTTED = /^[a-z]\.(?:[a-z]\.)*[a-z]?$/i;
/** Consonants alone, but not a noise such as "brrr". */
const CONSONANTS = /^(?:www|(?!.*(.)\1\1)[b-df-hj-np-tv-xz]{2,6})$/i;

/** Where that is a guess, it is given no more confidence than the rules had. */
const initials: Habit = (word, answer) => {
  const isCapitals = /^[A-Z]{2,}$/.test(word);
  if (!isCapitals && !DOTTED.test(word) && (isListed(answer) || !CONSONANTS.test(word))) return undefined;
  const phones = spelledOut(word);
  const isListedSo =
    isListed(answer) && answer.readings.some((reading) => soundOf(reading.phones) === soundOf(phones));
  if (
    isCapitals &&
    !isListedSo &&
    !areInitials(word, isListed(answer) ? answer.readings[0].phones : undefined)
  )
    return undefined;
  return preferring(answer, [phones], answer.readings[0].origin);
};

/** Said as its parts, with the stress on the first or the last. */
function joined(parts: string[], stressed: number, answer: Answer, model: English): Answer | undefined {
  const answers = parts.map((part) => model.pronounce(part === "A" ? "a." : part));
  if (answers.some(({ readings }) => readings.length === 0)) return undefined;
  const firsts = answers.map(({ readings }) => readings[0]);
  const phones = firsts.flatMap(({ phones }, i) => (i === stressed ? phones : demoted(phones)));
  return preferring(answer, [phones], answer.readings[0].origin);
}

/** "OpenAI" and "getElement", but not "McFlurry". */
const camelCase: Habit = (word, answer, model) => {
  if (
    isListed(answer) ||
    !/[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(word) ||
    !/^(?!Ma?c[A-Z]|[DL][aei][A-Z])[A-Za-z]+$/.test(word)
  )
    return undefined;
  const parts = word.split(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
  return joined(parts, /[A-Z]s?$/.test(word) || parts[0].length === 1 ? parts.length - 1 : 0, answer, model);
};

/** CMUdict has "twenty-one" rhyme with "lawn", and stresses such numbers on their tens. */
const numberCompound: Habit = (word, answer, model) =>
  /^[a-z]{3,6}ty-(?:one|two|three|four|five|first)$/i.test(word)
    ? joined(word.split("-"), 1, answer, model)
    : undefined;

/** A final "é" is said, though the same letters without it are another word. */
const finalAccent: Habit = (word, answer) => {
  const { phones, origin } = answer.readings[0];
  if (!/[^aeiou]ée?$/i.test(word) || phones.at(-1)?.startsWith("EY")) return undefined;
  const stem = isVowel(phones.at(-1) ?? "") ? phones.slice(0, -1) : phones;
  return preferring(answer, [[...demoted(stem), "EY1"]], origin);
};

/** The first that gives an answer wins. */
const HABITS: readonly Habit[] = [
  corrected,
  homograph,
  possessiveOrPlural,
  initials,
  camelCase,
  numberCompound,
  finalAccent,
];

/** No other applies to a listed word of plain letters. */
const FOR_ORDINARY_WORDS: readonly Habit[] = [corrected, homograph];

/** What English says for a word, where that is not what a model of CMUdict does. */
export function betterReadings(model: English, answer: Answer): Answer | undefined {
  const isOrdinary = isListed(answer) && /^[A-Za-z][a-z]*$/.test(answer.word);
  const word = isOrdinary ? answer.word : answer.word.trim().normalize().replace(/[’ʼ]/g, "'");
  for (const habit of isOrdinary ? FOR_ORDINARY_WORDS : HABITS) {
    const better = habit(word, answer, model);
    if (better) return better;
  }
  return undefined;
}
