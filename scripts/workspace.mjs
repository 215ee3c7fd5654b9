import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/**
 * Installs the workspace and runs one of its scripts, for someone who has only Node and npm.
 * Exits if either fails. `stdout` is the descriptor that the script's own output goes to.
 */
export function run(script, stdout) {
  // Turbo finds pnpm on the PATH, which npx provides.
  const line = `pnpm install --frozen-lockfile --loglevel warn 1>&2 && pnpm --silent run ${script}`;
  const { status } = spawnSync(`npx --yes --package ${packageManager} --call "${line}"`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", stdout, 2],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_GLOBAL_WARNING_DISABLED: "1" },
  });
  if (status !== 0) process.exit(status ?? 2);
}
