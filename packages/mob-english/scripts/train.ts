// Trains the models named as arguments, or both. Each is saved as a module, which any bundler can carry.
import { readFileSync } from "node:fs";
import type { Progress } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { cmudictEntries, SIZES } from "./cmudict.ts";
import { writeWhole } from "./write.ts";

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
  const module = `/*! ${notice}*/\nexport const base64 = "${bytes.toBase64()}";\n`;
  writeWhole(new URL(`../models/${name}.js`, import.meta.url), module);
}
