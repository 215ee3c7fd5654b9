import { type Answer, type Explanation, loadModel, type Model } from "@ebl/mob-learner/apply";

export interface Spoken {
  explanation: Explanation;
  /** What the rules alone would say, whether or not the word is listed. */
  guesses: Answer;
}

const ALTERNATIVES = 5;
const opened = new Map<string, Promise<Model>>();

export const english = async (): Promise<Model> => (await import("@ebl/mob-english/compact")).model;

const fromUrl = async (url: string): Promise<Model> =>
  loadModel(new Uint8Array(await (await fetch(url)).arrayBuffer()));

/** `modelUrl` is the object URL of a model that the user trained. Without it, the model is English. */
export async function speak(word: string, modelUrl: string | undefined): Promise<Spoken> {
  if (modelUrl && !opened.has(modelUrl)) {
    opened.clear();
    opened.set(modelUrl, fromUrl(modelUrl));
  }
  const model = await (opened.get(modelUrl ?? "") ?? english());
  return {
    explanation: model.explain(word),
    guesses: model.pronounce(word, { nbest: ALTERNATIVES, rulesOnly: true }),
  };
}
