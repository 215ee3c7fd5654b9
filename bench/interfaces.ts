// Every job from the shell, from Node and in Chromium, cold, at a tenth of its usual size, at that size and at ten
// times it. Arguments pick jobs by a group or a part of a name. SEED in the environment draws other inputs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { inputs } from "./interfaces/inputs.ts";
import type { Job } from "./interfaces/job.ts";
import { bundleOf, inBrowser, inNode, inShell, launch } from "./interfaces/runners.ts";

const GROUPS = ["rules", "caseload", "words", "english"];
const SCALES = [0.1, 1, 10];

const { positionals: wanted, values } = parseArgs({
  allowPositionals: true,
  options: { "no-browser": { type: "boolean" } },
});
const browser = values["no-browser"] ? undefined : await launch();
const folders = SCALES.map((scale) => {
  const folder = mkdtempSync(join(tmpdir(), "ebl-bench-"));
  for (const [name, content] of Object.entries(inputs(scale))) writeFileSync(join(folder, name), content);
  return folder;
});

const cell = (times: number[]): string =>
  times.map((time) => (time === Infinity ? "stopped" : Math.round(time).toLocaleString("en"))).join(" / ");

async function row(bundle: string, [name, size, run, command]: Job): Promise<string> {
  const [shell, node, chromium]: number[][] = [[], [], []];
  for (const folder of size.endsWith("always") ? [folders[1]] : folders) {
    if (command) shell.push(inShell(command, folder));
    if (!run) continue;
    const { time, files } = inNode(bundle, name, folder);
    node.push(time);
    if (browser && time < Infinity) chromium.push(await inBrowser(browser, bundle, name, folder, files));
  }
  return `| ${[name, size, ...[shell, node, chromium].map(cell)].join(" | ")} |`;
}

try {
  console.log(
    "| Milliseconds at 0.1x / 1x / 10x | Usual size | Shell | Node | Chromium |\n| --- | --- | --- | --- | --- |",
  );
  for (const group of GROUPS) {
    const { JOBS }: { JOBS: Job[] } = await import(`./interfaces/${group}.ts`);
    const jobs = JOBS.filter(
      ([name]) => wanted.length === 0 || wanted.some((part) => part === group || name.includes(part)),
    );
    const bundle = jobs.length > 0 ? bundleOf(group) : "";
    for (const job of jobs) console.log(await row(bundle, job));
  }
} finally {
  await browser?.close();
  for (const folder of folders) rmSync(folder, { recursive: true });
}
