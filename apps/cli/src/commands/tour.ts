import type { Command } from "commander";

export function define(program: Command): void {
  program
    .command("tour")
    .description("show both halves at work: a caseload, IMEX on safe-to-stack, and MOB on English words")
    .action(async () => (await import("../tour/tour.ts")).tour());
}
