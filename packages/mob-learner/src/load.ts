import { MobError } from "./errors.ts";
import { type Contents, unseal } from "./model/container.ts";
import { type Opener, StoredModel } from "./model/model.ts";
import { openPaper } from "./paper/rules.ts";
import type { Model } from "./types.ts";
import { openWeighted } from "./weighted/rules.ts";

const OPENERS: Record<Contents["kind"], Opener> = { paper: openPaper, weighted: openWeighted };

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
