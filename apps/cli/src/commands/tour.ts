import type { Command } from "commander";

export function define(program: Command): void {
  program.command("tour").description("show both halves at work");
}
