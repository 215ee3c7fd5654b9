import { execSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { type Browser, chromium } from "playwright-core";

const MOST_SECONDS = 30;
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A script that defines `bench.time(job, read)` for one group of jobs. */
export function bundleOf(group: string): string {
  const contents = `import { JOBS } from "./${group}.ts"; import { time as timeOf } from "./job.ts";
    export const time = (job, read) => timeOf(JOBS, job, read);`;
  return buildSync({
    stdin: { contents, resolveDir: here(".") },
    bundle: true,
    globalName: "bench",
    write: false,
    logLevel: "error",
  }).outputFiles[0].text;
}

/** What a Node process prints, or undefined if it takes too long. Status 1 only says that a goal fails. */
function node(args: string, cwd: string): string | undefined {
  const { status, signal, stdout, stderr } = spawnSync(`exec "${process.execPath}" ${args}`, {
    cwd,
    shell: true,
    encoding: "utf8",
    timeout: MOST_SECONDS * 1000,
  });
  if (signal === "SIGTERM") return undefined;
  if (status !== 0 && status !== 1) throw new Error(`node ${args} failed:\n${stderr}`);
  return stdout;
}

export function inShell(command: string, folder: string): number {
  const start = performance.now();
  const ended = node(`"${here("../../apps/cli/dist/ebl.js")}" ${command} > output`, folder) !== undefined;
  return ended ? performance.now() - start : Infinity;
}

/** Also gives the files that the job read. */
export function inNode(bundle: string, job: string, folder: string): { time: number; files: string[] } {
  const main = `const files = new Set();
    bench.time(${JSON.stringify(job)}, (name) => files.add(name) && require("fs").readFileSync(name)).then(
      (time) => console.log(JSON.stringify({ time, files: [...files] })),
      (error) => { console.error(error); process.exit(2); });`;
  writeFileSync(join(folder, "job.cjs"), `${bundle}\n{ ${main} }`);
  const printed = node("job.cjs", folder);
  return printed === undefined ? { time: Infinity, files: [] } : JSON.parse(printed);
}

export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("which chromium", { encoding: "utf8" }).trim(),
  });

export async function inBrowser(
  browser: Browser,
  bundle: string,
  job: string,
  folder: string,
  files: string[],
): Promise<number> {
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle });
  const contents = files.map(
    (name) => `"${name}": Uint8Array.fromBase64("${readFileSync(join(folder, name), "base64")}")`,
  );
  const time = await page.evaluate<number>(
    `((files) => bench.time(${JSON.stringify(job)}, (name) => files[name]))({ ${contents} })`,
  );
  await page.close();
  return time;
}
