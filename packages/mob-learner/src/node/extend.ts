import type { ExtendOptions, Extension } from "../builder/extend.ts";
import { checkGuessCount } from "../model/model.ts";
import type { Entry } from "../types.ts";
import type { ThreadOptions } from "./pool.ts";
import { pronounceInThreads } from "./pronounce.ts";
import { trainInThreads } from "./train.ts";

/** As `extendLexicon`, and with the same result, but it trains and pronounces on several threads. */
export async function extendInThreads(
  entries: readonly Entry[],
  text: string,
  options: ExtendOptions & ThreadOptions = {},
): Promise<Extension> {
  checkGuessCount(options);
  // Those who only pronounce need not load the learners.
  const { extensionOf, missingWords } = await import("../builder/extend.ts");
  const missing = missingWords(entries, text);
  if (missing.length === 0) return extensionOf([], []);
  const { nbest, threads, model = (await trainInThreads(entries, options)).model } = options;
  const words = missing.map(({ word }) => word);
  return extensionOf(missing, await pronounceInThreads(model, words, { nbest, threads }));
}
