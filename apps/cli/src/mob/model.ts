import type { ReadOptions } from "@ebl/lexicon";
import { loadModel, loadRules, type Model } from "@ebl/mob-learner/apply";
import { namingFile } from "../errors.ts";
import { readBytes, readText } from "../files.ts";
import { inline } from "./print.ts";

/** The flags of a command that applies a model. */
export interface ModelFlags extends ReadOptions {
  model?: string;
  english?: boolean;
  rulesFile?: string;
  overrides?: string[];
  rulesOnly?: boolean;
  json?: boolean;
}

/** Whether the flags ask for the English model: by name, or by naming no other model or list of rules. */
export function isEnglish({ model, english, rulesFile }: ModelFlags): boolean {
  return model === undefined && (english === true || rulesFile === undefined);
}

/** The model that the flags name, with their list of rules and their overrides. */
export async function openModel(flags: ModelFlags): Promise<Model> {
  const trained = isEnglish(flags)
    ? await (await import("./english.ts")).openEnglish()
    : flags.model === undefined
      ? undefined
      : readModel(flags.model);
  const model =
    flags.rulesFile === undefined ? (trained as Model) : withRules(trained, flags.rulesFile, flags.encoding);
  if (!flags.overrides) return model;
  const { readEntries } = await import("../lexicon/read.ts");
  return model.withOverrides(readEntries(flags.overrides, flags));
}

function readModel(path: string): Model {
  const bytes = readBytes(path);
  return namingFile(path, () => loadModel(bytes));
}

function withRules(trained: Model | undefined, path: string, encoding: string | undefined): Model {
  const list = readText(path, encoding);
  const model = namingFile(path, () => trained?.withRules(list) ?? loadRules(list));
  const added = trained ? model.phones.slice(trained.phones.length) : [];
  if (added.length > 0)
    console.error(`${path}: warning, these phones are new to the model: ${inline(added.join(" "))}`);
  return model;
}
