#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../package.json";

/** Only the command that runs is loaded, which keeps start-up short. */
const COMMANDS = {
  prove: () => import("./commands/prove.ts"),
  why: () => import("./commands/why.ts"),
  learn: () => import("./commands/learn.ts"),
  tune: () => import("./commands/tune.ts"),
  mob: () => import("./commands/mob.ts"),
  lexicon: () => import("./commands/lexicon.ts"),
  tour: () => import("./commands/tour.ts"),
};

const program = new Command("ebl")
  .description("Learn readable, general rules from explained examples.")
  .version(version)
  .exitOverride();

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// `ebl --plugin MODULE learn ...` means the same as the flag after the command.
const args = process.argv.slice(2);
for (let left = args.length; left > 2 && args[0] === "--plugin"; left -= 2) args.push(...args.splice(0, 2));

try {
  const all = Object.entries(COMMANDS);
  const asked = all.filter(([name]) => name === args[0]);
  for (const [, load] of asked.length > 0 ? asked : all) (await load()).define(program);
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(process.env.EBL_DEBUG ? error : `ebl: ${(error as Error).message}`);
    process.exitCode = 2;
  }
}
