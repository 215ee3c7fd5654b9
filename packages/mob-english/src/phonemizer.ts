// The exports of the `phonemizer` package, so that an alias can put this in its place.
import { MobError } from "@ebl/mob-learner/apply";
import { transcribe } from "./compact.ts";

/** A voice, as `phonemizer` describes one. */
export interface VoiceInfo {
  name: string;
  identifier: string;
  languages: { name: string; priority: number }[];
}

/** To eSpeak, "en" is British. */
const AMERICAN = /^(?:gmw\/)?en-us$/i;

/** The clauses of a text in eSpeak's symbols, without their punctuation. */
export async function phonemize(text: string, language = "en-us"): Promise<string[]> {
  if (!AMERICAN.test(language)) {
    const message = `cannot say "${language}": this package has only American English, "en-us". In kokoro-js, choose a voice whose name begins with "a"`;
    throw new MobError("unknown-language", message, { language });
  }
  return transcribe(text, { voice: "espeak" })
    .split(/[,.;:!?]+|\n\n/)
    .map((clause) => clause.replace(/[\s()]+/g, " ").trim())
    .filter((clause) => clause !== "");
}

/** The one voice that there is, if no language or any English is asked for. */
export async function list_voices(language?: string): Promise<VoiceInfo[]> {
  if (language && language.split("-")[0] !== "en") return [];
  return [
    { name: "English (America)", identifier: "gmw/en-US", languages: [{ name: "en-us", priority: 2 }] },
  ];
}
