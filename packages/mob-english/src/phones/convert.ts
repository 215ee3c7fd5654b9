import { type Answer, MobError, type Model } from "@ebl/mob-learner/apply";
import { toEspeak } from "./espeak.ts";
import { type LookUp, toIpa } from "./ipa.ts";
import { toMisaki } from "./misaki.ts";
import { unstressed } from "./stress.ts";

/**
 * Maps phones to a voice's own. A key is a phone such as `AH0`, or `AH` for any stress. A value is one phone,
 * several with spaces between, or empty to leave the phone out.
 */
export type PhoneTable = Readonly<Record<string, string>>;

/** The phones to answer in. */
export type PhoneSet = "arpabet" | "ipa" | PhoneTable;

/** The symbols that a voice was trained on: `espeak` for kokoro-js and Piper, `misaki` for Kokoro in Python. */
export type Voice = "espeak" | "misaki";

function fromTable(phone: string, table: PhoneTable): string[] {
  const key = Object.hasOwn(table, phone) ? phone : unstressed(phone);
  if (Object.hasOwn(table, key)) return table[key].match(/\S+/g) ?? [];
  throw new MobError("incomplete-phone-table", `the phone table lacks ${key}`, { phone: key });
}

/** Converts one word's ARPAbet. A stress mark is an item of its own. */
export function convertPhones(
  phones: readonly string[],
  word: string,
  set: PhoneSet | Voice,
  lookUp?: LookUp,
): string[] {
  if (set === "arpabet") return [...phones];
  if (set === "ipa") return toIpa(phones, word, lookUp);
  if (set === "espeak") return toEspeak(phones, word);
  if (set === "misaki") return toMisaki(toEspeak(phones, word));
  if (typeof set !== "string") return phones.flatMap((phone) => fromTable(phone, set));
  throw new MobError(
    "bad-option",
    `the \`phones\` option must be "arpabet", "ipa" or a table, not "${set}"`,
    { option: "phones" },
  );
}

export const lookUpIn =
  (model: Pick<Model, "lists" | "pronounce">): LookUp =>
  (word) =>
    model.lists(word) ? model.pronounce(word.toLowerCase()).readings[0]?.phones : undefined;

/** A copy of an answer, with its readings in other phones. With the model, IPA keeps a compound's parts apart. */
export function convertAnswer(
  answer: Answer,
  set: PhoneSet | Voice,
  model?: Pick<Model, "lists" | "pronounce">,
): Answer {
  const lookUp = model && lookUpIn(model);
  const readings = answer.readings.map((reading) => ({
    ...reading,
    phones: convertPhones(reading.phones, answer.word, set, lookUp),
  }));
  return { ...answer, readings, unsaid: [...answer.unsaid] };
}
