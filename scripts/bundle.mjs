// Bundles the built command into dist/. An install from git gets this, as it cannot resolve the workspace's packages.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./workspace.mjs";

const outdir = join(root, "dist");
rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  // Workers are found by name, beside the code that starts them.
  entryPoints: [
    "apps/cli/dist/ebl.js",
    "./apps/cli/dist/*-worker.js",
    "./packages/mob-learner/dist/*-worker.js",
  ],
  entryNames: "[name]",
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  // CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logOverride: { "ignored-bare-import": "silent", "empty-glob": "error" },
});
