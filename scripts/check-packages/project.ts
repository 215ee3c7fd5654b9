import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { linesPattern, promisedOutput, readPage, transcript } from "../../test/manual.ts";

/** Runs a line with the folder's own commands on the PATH. Gives its output, or throws with it. */
export function shell(cwd: string, line: string): string {
  const env = {
    ...process.env,
    NO_COLOR: "1",
    PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH,
  };
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: "utf8" });
  if (status !== 0) throw new Error(`${line} failed in ${cwd}:\n${stdout}${stderr}`);
  return stdout;
}

/** Makes a user's project that depends on `wanted`. The `siblings` stand in for the registry. */
export function install(
  project: string,
  wanted: Record<string, string>,
  siblings: Record<string, string>,
): void {
  const asFiles = (tarballs: Record<string, string>): object =>
    Object.fromEntries(Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]));
  const manifest = { type: "module", dependencies: asFiles(wanted), overrides: asFiles(siblings) };
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  shell(project, "npm install --prefer-offline --no-audit --no-fund");
}

/**
 * Runs the examples of a page in a project, and type-checks those in TypeScript with the declarations that they
 * import. The files that the page shows are written first, but for those in `omitted`.
 */
export function runPage(project: string, page: string, omitted: string[] = []): void {
  const { blocks } = readPage(page);
  for (const { name, code } of blocks) {
    if (name && !omitted.includes(name)) writeFileSync(join(project, name), `${code}\n`);
  }

  const programs = blocks.filter(({ language, name }) => language === "ts" && !name);
  assert.notEqual(programs.length, 0, `${page} has no example`);
  for (const [index, { code }] of programs.entries())
    writeFileSync(join(project, `example-${index}.ts`), code);
  const files = programs.map((_, index) => `example-${index}.ts`).join(" ");
  shell(
    project,
    `tsc --strict --module nodenext --target es2025 --lib es2026,esnext.disposable,webworker --skipDefaultLibCheck ${files}`,
  );
  for (const [index, { code }] of programs.entries()) {
    assert.match(shell(project, `node example-${index}.js`), promisedOutput(code));
  }

  for (const { code } of blocks.filter(({ language }) => language === "console")) {
    for (const { command, output } of transcript(code))
      assert.match(shell(project, command), linesPattern(output));
  }
}
