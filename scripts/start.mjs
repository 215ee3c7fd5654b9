import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./workspace.mjs";

/** All that the command is made from or into. */
const WATCHED = [
  "packages",
  "apps/cli",
  "examples/safe-to-stack",
  "pnpm-lock.yaml",
  "tsconfig.base.json",
  "tsup.base.ts",
  "node_modules/.package-lock.json",
];
const UNWATCHED = new Set(["node_modules", ".turbo", "models"]);
const STAMP = join(root, "node_modules/.last-build");

/** A line for each file under `path`, which changes when the file does. */
function state(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.mtimeMs}\n`;
  const names = readdirSync(path).filter((name) => !UNWATCHED.has(name));
  return names.map((name) => state(join(path, name))).join("");
}

// pnpm and Turbo take seconds to find that nothing has changed, so they are not asked unless something has.
const current = () => WATCHED.map((path) => state(join(root, path))).join("");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== current()) {
  console.error("Installing and building ebl.");
  // Standard output is kept for the command's results.
  run(["build:cli"], { stdout: 2, only: "@ebl/cli..." });
  writeFileSync(STAMP, current());
}

// Paths on the command line are relative to where npm was called.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("tour");
await import("../apps/cli/dist/ebl.js");
