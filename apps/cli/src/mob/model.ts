import type { ReadOptions } from "@ebl/lexicon";
import { loadModel, type Model } from "@ebl/mob-learner/apply";
import { namingFile } from "../errors.ts";
import { readBytes } from "../files.ts";

/** The flags of a command that applies a model. */
export interface ModelFlags extends ReadOptions {
  model?: string;
  overrides?: string[];
  rulesOnly?: boolean;
  json?: boolean;
}

/** The model that the flags name, with their overrides. */
export async function openModel(flags: ModelFlags): Promise<Model> {
  const model =
    flags.model === undefined ? await (await import("./english.ts")).openEnglish() : readModel(flags.model);
  if (!flags.overrides) return model;
  const { readEntries } = await import("../lexicon/read.ts");
  return model.withOverrides(readEntries(flags.overrides, flags));
}

function readModel(path: string): Model {
  const bytes = readBytes(path);
  return namingFile(path, () => loadModel(bytes));
}
