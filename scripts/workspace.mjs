import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs a shell line with the workspace's version of pnpm on the PATH, where Turbo needs it. Exits if it fails. */
function withPnpm(line, output) {
  const { status, signal, stdout, stderr } = spawnSync(
    `npx --yes --prefer-offline --loglevel=error --package ${packageManager} --call "${line}"`,
    {
      cwd: root,
      shell: true,
      stdio: ["ignore", output, output],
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
  if (status === 0) return;
  if (output === "pipe") console.error(`${stdout}${stderr}`);
  process.exit(2);
}

/**
 * Installs the workspace and runs some of its scripts, for someone who has only Node and npm.
 * `quiet` shows their output only if one fails, and `only` is a pnpm filter that narrows the install.
 */
export function run(scripts, { quiet = false, only } = {}) {
  // `npm install` lays out node_modules in a way that pnpm cannot take over.
  if (existsSync(join(root, "node_modules/.package-lock.json"))) {
    rmSync(join(root, "node_modules"), { recursive: true });
  }
  const filter = only ? `--filter ${only} --filter ebl` : "";
  const install = `pnpm install ${filter} --frozen-lockfile --config.confirm-modules-purge=false --loglevel warn 1>&2`;
  withPnpm(
    [install, ...scripts.map((script) => `pnpm --silent run ${script}`)].join(" && "),
    quiet ? "pipe" : "inherit",
  );
}
