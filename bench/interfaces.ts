// Every job from the shell, from Node and in Chromium, cold, at its usual size and at ten times that.
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { inputs } from "./interfaces/inputs.ts";
import { JOBS } from "./interfaces/jobs.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const [{ text: bundle }] = buildSync({
  entryPoints: [here("interfaces/jobs.ts")],
  bundle: true,
  globalName: "jobs",
  write: false,
  logLevel: "error",
}).outputFiles;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("which chromium", { encoding: "utf8" }).trim(),
});

function inShell(job: string, cwd: string): number {
  const start = performance.now();
  execSync(`node "${here("../apps/cli/dist/ebl.js")}" ${JOBS[job].command}`, {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  return performance.now() - start;
}

const filesOf = (job: string): string[] => JOBS[job].command.match(/\b(?!out\.|[ab]\.)\w+\.\w+/g) ?? [];

function inNode(job: string, cwd: string): number {
  const files = `Object.fromEntries(${JSON.stringify(filesOf(job))}.map((name) => [name, require("fs").readFileSync(name)]))`;
  writeFileSync(
    join(cwd, "job.cjs"),
    `${bundle}\nconsole.log(jobs.time(${JSON.stringify(job)}, ${files}) + "");`,
  );
  return Number(execSync("node job.cjs", { cwd, encoding: "utf8" }));
}

async function inBrowser(job: string, contents: Record<string, string | Uint8Array>): Promise<number> {
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  const files = filesOf(job).map(
    (name) => `"${name}": Uint8Array.fromBase64("${Buffer.from(contents[name]).toString("base64")}")`,
  );
  const milliseconds = await page.evaluate<number>(`jobs.time(${JSON.stringify(job)}, { ${files} })`);
  await page.close();
  return milliseconds;
}

const wanted = process.argv.slice(2);
const rows = new Map(
  Object.keys(JOBS)
    .filter((job) => wanted.length === 0 || wanted.includes(job))
    .map((job) => [job, [] as number[][]]),
);
for (const scale of [1, 10]) {
  const folder = mkdtempSync(join(tmpdir(), "ebl-bench-"));
  const contents = inputs(scale);
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  for (const [job, times] of rows) {
    times.push([inShell(job, folder), inNode(job, folder), await inBrowser(job, contents)]);
    console.error(`${job}, ${scale}x: ${times.at(-1)?.map(Math.round)}`);
  }
  rmSync(folder, { recursive: true });
}
await browser.close();

console.log(
  "| Milliseconds, usual size / ten times that | Usual size | Shell | Node | Chromium |\n| --- | --- | --- | --- | --- |",
);
for (const [job, [usual, tenfold]] of rows) {
  const cells = usual.map((time, index) =>
    [time, tenfold[index]].map((each) => Math.round(each).toLocaleString("en")).join(" / "),
  );
  console.log(`| ${job} | ${JOBS[job].input} | ${cells.join(" | ")} |`);
}
