import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test("the apply entry bundles for a browser, with no training code", () => {
  const entryPoints = [fileURLToPath(new URL("apply.ts", import.meta.url))];
  const { metafile } = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    platform: "browser",
  });
  const files = Object.keys(metafile.inputs);
  expect(files.filter((file) => file.endsWith("/rules.ts"))).toHaveLength(2);
  expect(files.filter((file) => /\/(train|corpus|learn\w*|pack-lexicon|induce)\.ts$/.test(file))).toEqual([]);
});
