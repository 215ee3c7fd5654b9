import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { published, root } from "../published.ts";
import { shell } from "./project.ts";

/** Packs the packages as they are built. Gives each one's tarball, by its name. */
export function pack(destination: string): Record<string, string> {
  const filters = published.map(({ name }) => `--filter ${name}`).join(" ");
  // Only pnpm turns `workspace:` into versions, and adds the workspace's LICENSE.
  const packed: { name: string; filename: string }[] = JSON.parse(
    shell(
      root,
      `pnpm ${filters} pack --json --config.ignore-scripts=true --pack-destination "${destination}"`,
    ),
  );
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}

/** Throws if publint or attw finds any fault, or if the licence is missing. */
export async function checkTarball(path: string): Promise<void> {
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
  assert.equal(pkg.sideEffects, false);
  assert.match(shell(root, `tar -tf "${path}"`), /^package\/LICENSE$/m);
  shell(root, `attw --profile esm-only --no-definitely-typed "${path}"`);
}
