import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./workspace.mjs";

if (!existsSync(join(root, "apps/cli/dist"))) console.error("Installing and building ebl.");
// Turbo builds only what has changed.
run(["build:cli"], { quiet: true, only: "@ebl/cli..." });

// Paths on the command line are relative to where npm was called.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("tour");
await import("../apps/cli/dist/ebl.js");
