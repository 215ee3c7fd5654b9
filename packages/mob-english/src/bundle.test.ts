import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { build } from "vite";
import { expect, test } from "vitest";
import { root, scratch } from "../../../test/ebl.ts";

const BUNDLERS = {
  esbuild: async (entry: string) =>
    buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, logLevel: "error" })
      .outputFiles[0].text,
  async vite(entry: string) {
    const options = { write: false, lib: { entry, name: "page", formats: ["iife"] } };
    const [{ output }] = await build({ configFile: false, logLevel: "error", build: options });
    return output[0].code;
  },
};

test.each(Object.entries(BUNDLERS))("a bundle by %s needs no file and nothing of Node", async (_, bundle) => {
  const folder = scratch({
    "page.js": `import { transcribe } from "@ebl/mob-english/compact"; show(transcribe("2 blicks", { phones: "ipa" }));`,
  });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@ebl"));
  const shown: string[] = [];
  const browser = { TextDecoder, TextEncoder, show: (text: string) => shown.push(text) };
  const code = await bundle(join(folder, "page.js"));
  runInNewContext(code, browser);
  expect(code).toContain("Carnegie Mellon University. All rights reserved");
  expect(shown).toEqual(["ˈtu ˈblɪks"]);
});
