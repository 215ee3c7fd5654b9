import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPage } from "../../test/manual.ts";
import { root } from "../published.ts";
import { install, runPage, shell } from "./project.ts";

const PAGE = join(root, "docs/extending.md");
const OWN_FILES = ["package.json", "index.js", "index.d.ts"];

/** Packs the add-on that the manual shows, and runs the manual's examples where it is installed. */
export function checkAddOn(work: string, tarballs: Record<string, string>): void {
  const source = join(work, "add-on");
  mkdirSync(source);
  for (const { name, code } of readPage(PAGE).blocks) {
    if (name && OWN_FILES.includes(name)) writeFileSync(join(source, name), code);
  }
  const [{ name, filename }] = JSON.parse(shell(source, "npm pack --json"));
  const project = join(work, "add-on-user");
  install(project, { ...tarballs, [name]: join(source, filename) }, tarballs);
  runPage(project, PAGE, OWN_FILES);

  // The command that an install from git gives has its own copy of the packages, beside the add-on's.
  shell(root, "node scripts/bundle.mjs");
  const bundled = JSON.parse(
    shell(root, `pnpm pack --json --config.ignore-scripts=true --pack-destination "${work}"`),
  );
  const { "@ebl/cli": _cli, ...libraries } = tarballs;
  const other = join(work, "bundle-user");
  install(other, { ...libraries, [name]: join(source, filename), ebl: bundled.filename }, libraries);
  runPage(other, PAGE, OWN_FILES);
}
