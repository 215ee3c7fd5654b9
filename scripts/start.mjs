import { run } from "./workspace.mjs";

// Standard output is kept for the command's results.
run("build:cli", 2);

// Paths on the command line are relative to where npm was called.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("tour");
await import("../apps/cli/dist/ebl.js");
