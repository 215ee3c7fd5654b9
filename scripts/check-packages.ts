// Proves publishing without doing it, and prints each entry point's size in a browser. The packages must be built.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkAddOn } from "./check-packages/add-on.ts";
import { install, runPage } from "./check-packages/project.ts";
import { SIZE_HEADER, sizeRows } from "./check-packages/size.ts";
import { checkTarball, pack } from "./check-packages/tarball.ts";
import { published } from "./published.ts";

const work = mkdtempSync(join(tmpdir(), "ebl-packages-"));
try {
  const tarballs = pack(work);
  const rows: string[] = [];
  for (const each of published) {
    const { name } = each;
    console.error(`Checking ${name}`);
    const project = join(work, name);
    await checkTarball(tarballs[name]);
    install(project, { [name]: tarballs[name] }, tarballs);
    runPage(project, join(project, "node_modules", name, "README.md"));
    rows.push(...sizeRows(project, each));
  }
  console.error("Checking the add-on of docs/extending.md");
  checkAddOn(work, tarballs);
  console.log([...SIZE_HEADER, ...rows].join("\n"));
} finally {
  rmSync(work, { recursive: true, force: true });
}
