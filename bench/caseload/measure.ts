import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { figure } from "../prover/race.ts";

const EBL = fileURLToPath(new URL("../../apps/cli/dist/ebl.js", import.meta.url));
const PRINT_USAGE = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("usage", JSON.stringify(process.resourceUsage())))`;

/** What one run of the command takes: seconds of the processor on all its threads, and its peak memory. */
export function measureCommand(folder: string, args: readonly string[]): { seconds: number; text: string } {
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_USAGE, EBL, ...args], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.slice(stderr.lastIndexOf("usage {") + 6));
  const seconds = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, text: `${figure(seconds)} s, ${figure(maxRSS / 1024)} MB` };
}
