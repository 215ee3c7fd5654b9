import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { englishModel } from "@ebl/mob-english/core";
import { loadModel, type Model } from "@ebl/mob-learner/apply";
import { CommandError } from "../errors.ts";

const TRAINER = "scripts/train.ts";

/** The folder of the English package in a checkout. A published or bundled one has its model, and no trainer. */
function checkoutFolder(): string | undefined {
  try {
    const folder = dirname(dirname(createRequire(import.meta.url).resolve("@ebl/mob-english")));
    return existsSync(join(folder, TRAINER)) ? folder : undefined;
  } catch {
    return undefined;
  }
}

async function trainAfresh(folder: string): Promise<Model> {
  console.error("Training the English model. This is done once.");
  const { status } = spawnSync(process.execPath, [TRAINER, "full"], {
    cwd: folder,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new CommandError("cannot-train", "the English model could not be trained");
  // Node remembers the module that failed, so the new one needs another address.
  const { base64 } = await import(`${pathToFileURL(join(folder, "models/full.js"))}?trained`);
  return englishModel(loadModel(Uint8Array.fromBase64(base64)));
}

/** A checkout's model may be missing, or left from other code. Unless it can guess a word, it is trained again. */
export async function openOrTrain(open: () => Promise<Model>, folder: string): Promise<Model> {
  try {
    const model = await open();
    model.pronounce("a", { rulesOnly: true });
    return model;
  } catch {
    return trainAfresh(folder);
  }
}

export function openEnglish(): Promise<Model> {
  const open = async (): Promise<Model> => (await import("@ebl/mob-english")).model;
  const folder = checkoutFolder();
  return folder ? openOrTrain(open, folder) : open();
}
