import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Model } from "@ebl/mob-learner/apply";

/** The folder of the English package, unless it is bundled into this command. */
function packageFolder(): string | undefined {
  try {
    return dirname(dirname(createRequire(import.meta.url).resolve("@ebl/mob-english")));
  } catch {
    return undefined;
  }
}

/** A published package has its model. A checkout has the script that trains it. */
function ensureTrained(): void {
  const cwd = packageFolder();
  if (!cwd || existsSync(join(cwd, "models/full.js")) || !existsSync(join(cwd, "scripts/train.ts"))) return;
  console.error("Training the English model. This is done once.");
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "scripts/train.ts", "full"], {
    cwd,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Error("the English model could not be trained");
}

export async function openEnglish(): Promise<Model> {
  ensureTrained();
  return (await import("@ebl/mob-english")).model;
}
