import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs a shell line with the workspace's version of pnpm on the PATH, where Turbo needs it. Exits if it fails. */
function withPnpm(line, stdout) {
  const { status, signal } = spawnSync(
    `npx --yes --prefer-offline --loglevel=error --package ${packageManager} --call "${line}"`,
    {
      cwd: root,
      shell: true,
      stdio: ["ignore", stdout, 2],
      env: {
        ...process.env,
        TURBO_TELEMETRY_DISABLED: "1",
        TURBO_GLOBAL_WARNING_DISABLED: "1",
        // npm hands its flags down, and a global install must still build in this folder.
        npm_config_global: "false",
      },
    },
  );
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) process.exit(2);
}

/**
 * Installs the workspace and runs some of its scripts, for someone who has only Node and npm.
 * `stdout` is the descriptor for the scripts' output, and `only` a pnpm filter that narrows the install.
 */
export function run(scripts, { stdout = 1, only } = {}) {
  // `npm install` lays out node_modules in a way that pnpm cannot take over.
  if (existsSync(join(root, "node_modules/.package-lock.json"))) {
    rmSync(join(root, "node_modules"), { recursive: true });
  }
  const filter = only ? `--filter ${only} --filter ebl` : "";
  const install = `pnpm install ${filter} --frozen-lockfile --config.confirm-modules-purge=false --loglevel warn 1>&2`;
  withPnpm([install, ...scripts.map((script) => `pnpm --silent run ${script}`)].join(" && "), stdout);
}
