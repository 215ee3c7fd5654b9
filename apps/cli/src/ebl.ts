#!/usr/bin/env node
import { Command, CommanderError } from "commander";

const COMMANDS = ["prove", "why", "learn", "tune", "mob", "lexicon", "tour"];

const program = new Command("ebl")
  .description("Learn readable, general rules from explained examples.")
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
  // Only the command that runs is loaded, which keeps start-up short.
  const asked = COMMANDS.filter((name) => name === args[0]);
  for (const name of asked.length > 0 ? asked : COMMANDS) {
    const command: { define(program: Command): void } = await import(`./commands/${name}.ts`);
    command.define(program);
  }
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(process.env.EBL_DEBUG ? error : `ebl: ${(error as Error).message}`);
    process.exitCode = 2;
  }
}
