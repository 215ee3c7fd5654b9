#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { define as caseload } from "./commands/caseload.ts";
import { define as compile } from "./commands/compile.ts";
import { define as learn } from "./commands/learn.ts";
import { define as lexicon } from "./commands/lexicon.ts";
import { define as mob } from "./commands/mob.ts";
import { define as prove } from "./commands/prove.ts";
import { define as tour } from "./commands/tour.ts";
import { define as tune } from "./commands/tune.ts";
import { define as why } from "./commands/why.ts";
import { inFlags } from "./flags.ts";
import { watchPipes } from "./pipes.ts";

/** These only declare flags. Each loads its code when it runs, which keeps start-up short. */
const COMMANDS = { prove, why, learn, tune, caseload, compile, mob, lexicon, tour };

const MORE_MEMORY =
  "Node takes a larger heap, in MB, from the environment: NODE_OPTIONS=--max-old-space-size=8000";

const program = new Command("ebl")
  .description("Learn readable, general rules from explained examples.")
  .version(manifest.version)
  .exitOverride();

watchPipes();

// Compiled code is kept between runs, in the user's own folder: Node's default is a temporary one that others can write to.
const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && `${HOME}/.cache`);
if (caches) enableCompileCache(`${caches}/ebl`);

// `ebl --plugin MODULE learn ...` means the same as the flag after the command.
const args = process.argv.slice(2);
for (let left = args.length; left > 2 && args[0] === "--plugin"; left -= 2) args.push(...args.splice(0, 2));

try {
  const all = Object.entries(COMMANDS);
  const asked = all.filter(([name]) => name === args[0]);
  for (const [, define] of asked.length > 0 ? asked : all) define(program);
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const { message = String(error), code } = error as NodeJS.ErrnoException;
    console.error(process.env.EBL_DEBUG ? error : `ebl: ${inFlags(message)}`);
    if (code === "heap-full") console.error(MORE_MEMORY);
    process.exitCode = 2;
  }
}
