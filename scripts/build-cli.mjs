// Builds the command and the packages, each by its own tsup config. Starting tsup takes far longer than a build
// does, so this starts it once, where Turbo would for each package.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsup";
import { root } from "./workspace.mjs";

const packages = readdirSync(join(root, "packages"), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

for (const folder of [...packages.map(({ name }) => join("packages", name)), "apps/cli"]) {
  process.chdir(join(root, folder));
  await build({
    silent: true,
    // Declarations are built apart, and stay.
    clean: ["!**/*.d.ts"],
    esbuildOptions(options) {
      options.absWorkingDir = process.cwd();
    },
  });
}
