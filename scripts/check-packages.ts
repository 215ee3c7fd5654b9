// Proves publishing without doing it, and prints each entry point's size in a browser. The packages must be built.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkAddOn } from "./check-packages/add-on.ts";
import { install, runPage } from "./check-packages/project.ts";
import { gzippedSize, LIMITS } from "./check-packages/size.ts";
import { checkTarball, pack } from "./check-packages/tarball.ts";
import { published } from "./published.ts";

const KB = 1000;

const work = mkdtempSync(join(tmpdir(), "ebl-packages-"));
try {
  const tarballs = pack(work);
  const rows: string[] = [];
  for (const { name, entries } of published) {
    console.error(`Checking ${name}`);
    const project = join(work, name);
    await checkTarball(tarballs[name]);
    install(project, { [name]: tarballs[name] }, tarballs);
    runPage(project, join(project, "node_modules", name, "README.md"));
    if (name === "@ebl/cli") continue;
    for (const { specifier } of entries.filter((entry) => !entry.specifier.endsWith("/node"))) {
      const size = gzippedSize(project, specifier) / KB;
      const limit = LIMITS[specifier];
      rows.push(`| \`${specifier}\` | ${size.toFixed(1)} | ${limit ?? ""} |`);
      if (size >= limit) {
        console.error(`${specifier} takes ${size.toFixed(1)} KB, and must stay under ${limit}`);
        process.exitCode = 1;
      }
    }
  }
  console.error("Checking the add-on of docs/extending.md");
  checkAddOn(work, tarballs);
  console.log(["| Import | Gzipped KB | Limit |", "| --- | ---: | ---: |", ...rows].join("\n"));
} finally {
  rmSync(work, { recursive: true, force: true });
}
