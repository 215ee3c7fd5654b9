import { MobError } from "./errors.ts";
import { caseLocaleOf } from "./letter-case.ts";
import { type Contents, unseal } from "./model/container.ts";
import { type OpenRules, StoredModel } from "./model/model.ts";
import { openPaper } from "./paper/rules.ts";
import { readRules } from "./rule-list/read.ts";
import type { Model } from "./types.ts";
import { openWeighted } from "./weighted/rules.ts";

const OPENERS: Record<Contents["kind"], OpenRules> = { paper: openPaper, weighted: openWeighted };

/** Opens a saved model. A truncated, corrupted or newer file is refused with the cause. */
export function loadModel(file: Uint8Array | ArrayBuffer): Model {
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const contents = unseal(bytes);
  const open = OPENERS[contents.kind];
  if (!open)
    throw new MobError(
      "newer-model",
      `the model's method, ${contents.method}, is newer than this release: upgrade ebl`,
    );
  return new StoredModel(contents, open, bytes);
}

/** A model that pronounces by a list of rules alone. A mistake in the list is refused with its line. */
export function loadRules(list: string): Model {
  const targets = readRules(list).flatMap((rule) => rule.targets);
  if (targets.length === 0)
    throw new MobError("bad-rule", "the list has no rule. A rule looks like c → k / _ a");
  // With no accent in the alphabet, an accented letter that has no rule is read as its bare letter.
  const letters = [...new Set(targets.map(([first]) => first))].sort();
  const contents: Contents = {
    kind: "paper",
    method: "list",
    alphabet: { letters, phones: [], vowels: new Uint8Array(letters.length) },
    lexicon: { phones: [], blocks: [] },
    aliases: [],
    overrides: [],
    ruleLists: [list],
    locale: caseLocaleOf(targets),
    rules: [],
  };
  return new StoredModel(contents, openPaper);
}
