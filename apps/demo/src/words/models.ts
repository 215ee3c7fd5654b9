import type { Pronouncer, TextOptions } from "@ebl/mob-english/compact";
import { pronouncerOf } from "@ebl/mob-english/core";
import { listRules, type RuleList } from "@ebl/mob-learner";
import {
  type Answer,
  type Explanation,
  type HomographExplanation,
  loadModel,
  type Model,
} from "@ebl/mob-learner/apply";

/** A word that is said. A number is said as several. */
export interface Said {
  word: string;
  phones: string[];
  /** How the text has it, if that is otherwise. */
  written: string | undefined;
}

/** A text as a model says it, and the account of one of its words. */
export interface Spoken {
  words: Said[];
  /** The whole text in the symbols that were asked for. */
  transcription: string;
  /** The characters that have no sound in the model. */
  unsaid: string[];
  /** Which of the words the rest is about. */
  chosen: number;
  explanation?: Explanation;
  /** What the rules alone would say, whether or not the word is listed. */
  guesses?: Answer;
  homograph?: HomographExplanation | undefined;
}

const ALTERNATIVES = 5;
const opened = new Map<string, Promise<Pronouncer<Model>>>();

/** The browser's own message names only a file, if that. */
export const downloaded = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((cause) => {
    throw new Error("The English model could not be downloaded. Check the connection, and reload.", {
      cause,
    });
  });

export const english = (): Promise<Pronouncer> => downloaded(import("@ebl/mob-english/compact"));

/** `url` is the object URL of a model that the user trained. */
function trained(url: string): Promise<Pronouncer<Model>> {
  if (!opened.has(url)) opened.clear();
  return opened.getOrInsertComputed(url, async () =>
    pronouncerOf(loadModel(await (await fetch(url)).bytes())),
  );
}

/** Without `modelUrl` the model is English. Without `wanted`, the account is of the word with the most to explain. */
export async function speak(
  text: string,
  symbols: TextOptions,
  wanted: number | undefined,
  modelUrl: string | undefined,
): Promise<Spoken> {
  const pronouncer: Pronouncer<Model> = modelUrl ? await trained(modelUrl) : await english();
  const homographs = modelUrl ? undefined : (await english()).model.homographs;
  const { model } = pronouncer;
  const numbers = modelUrl === undefined;
  const tokens = pronouncer.pronounceText(text, { numbers });
  const said = tokens.flatMap((token) => token.words.map((answer) => ({ token, answer })));
  const isHomograph = (at: number): boolean => Boolean(homographs?.readings(said[at].token.text).length);
  const isGuess = (at: number): boolean => said[at].answer.readings[0]?.origin === "rules";
  const chosen =
    [wanted, said.keys().find(isHomograph), said.keys().find(isGuess)].find(
      (at) => at !== undefined && at < said.length,
    ) ?? 0;
  const spoken = {
    words: said.map(({ token, answer: { word, readings } }) => ({
      word,
      phones: readings[0]?.phones ?? [],
      written: token.text.toLowerCase() === word.toLowerCase() ? undefined : token.text,
    })),
    transcription: pronouncer.transcribe(text, { ...symbols, numbers, onUnsaid() {} }),
    unsaid: [...new Set(tokens.flatMap(({ unsaid }) => unsaid))],
    chosen,
  };
  if (said.length === 0) return spoken;
  const { token, answer } = said[chosen];
  const { word, readings } = answer;
  // The sentence may have chosen another reading than the word has alone, and that is the one to account for.
  const told = readings.length > 1 ? model.withOverrides([{ word, phones: readings[0].phones }]) : model;
  return {
    ...spoken,
    explanation: { ...told.explain(word), ...answer },
    guesses: model.pronounce(word, { nbest: ALTERNATIVES, rulesOnly: true }),
    homograph: isHomograph(chosen) ? homographs?.explain(text, token.start, token.end) : undefined,
  };
}

export const shortList = async (modelUrl: string, top: number): Promise<RuleList> =>
  listRules((await trained(modelUrl)).model, { top });
