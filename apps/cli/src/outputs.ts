import { type BigIntStats, statSync } from "node:fs";
import { writeWhole } from "./files.ts";

type Paths = readonly (string | undefined)[];

const statsOf = (path: string | undefined): BigIntStats | undefined =>
  path && path !== "-" ? statSync(path, { throwIfNoEntry: false, bigint: true }) : undefined;

/** Refuses at once what would lose an input, under any of its names, or would fail only after the work is done. */
export function checkOutputs(outputs: Paths, inputs: Paths): void {
  for (const output of outputs) {
    const target = statsOf(output);
    if (target?.isDirectory()) throw new Error(`cannot write ${output}: it is a folder`);
    if (
      target?.isFile() &&
      inputs.map(statsOf).some((input) => input?.ino === target.ino && input.dev === target.dev)
    ) {
      throw new Error(`${output} is an input, and would be overwritten. Write to another file`);
    }
  }
}

/** Writes to a file, or to standard output for `-`. */
export async function writeOut(content: string | Uint8Array, output = "-"): Promise<void> {
  if (output === "-") process.stdout.write(content);
  else await writeWhole(output, content);
}
