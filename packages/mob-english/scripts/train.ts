// Trains the models named as arguments, or both. Each is saved as a module, which any bundler can carry.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Progress } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { writeFileSync } from "atomically";
import { cmudictEntries, SIZES } from "./cmudict.ts";

const PROGRESS_INTERVAL = 2000;

const notice = readFileSync(new URL("../NOTICE", import.meta.url), "utf8");
const entries = cmudictEntries();
const asked = process.argv.slice(2);

for (const [name, size] of Object.entries(SIZES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  let shownAt = 0;
  const onProgress = ({ stage, done, total }: Progress): void => {
    if (performance.now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = performance.now();
    console.error(`${name} English model: ${stage}, ${Math.floor((100 * done) / total)}%`);
  };
  const { bytes } = await trainInThreads(entries, { size, onProgress });
  // Bundlers keep a comment that begins with "!".
  const module = `/*! ${notice}*/\nexport const base64 = "${Buffer.from(bytes).toString("base64")}";\n`;
  writeFileSync(fileURLToPath(new URL(`../models/${name}.js`, import.meta.url)), module);
}
