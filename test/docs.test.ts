import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { published } from "../scripts/published.ts";
import { bin, root, scratch } from "./ebl.ts";
import { linesPattern, promisedOutput, readPage, transcript } from "./manual.ts";

const pages = [
  "README.md",
  "ARCHITECTURE.md",
  "docs",
  "docs/cli",
  "docs/performance",
  "packages",
  "apps",
  "examples",
]
  .flatMap((place) => {
    if (place.endsWith(".md")) return place;
    return readdirSync(join(root, place)).map((name) =>
      join(place, name, name.endsWith(".md") ? "" : "README.md"),
    );
  })
  .filter((page) => existsSync(join(root, page)))
  .map((page) => ({ page, ...readPage(join(root, page)) }));

/** A user's folder: the packages installed, `ebl` on the PATH, and a copy of the examples. */
function project() {
  const cwd = scratch({ "package.json": '{ "type": "module" }' });
  const tools = join(cwd, "node_modules/.bin");
  mkdirSync(tools, { recursive: true });
  symlinkSync(bin, join(tools, "ebl"));
  mkdirSync(join(cwd, "node_modules/@ebl"));
  for (const { name, folder } of published) symlinkSync(folder, join(cwd, "node_modules", name));
  symlinkSync(join(root, "node_modules/@types"), join(cwd, "node_modules/@types"));
  cpSync(join(root, "examples"), join(cwd, "examples"), {
    recursive: true,
    filter: (path) => !path.endsWith("node_modules"),
  });
  return { cwd, env: { ...process.env, NO_COLOR: "1", PATH: tools + delimiter + process.env.PATH } };
}

describe.each(pages)("$page", ({ page, blocks, links }) => {
  test("links lead somewhere", () => {
    const isDead = (link) => {
      const [file, anchor] = link.split("#");
      const path = file ? join(root, dirname(page), file) : join(root, page);
      return !existsSync(path) || (anchor !== undefined && !readPage(path).anchors.includes(anchor));
    };
    expect(links.filter((link) => !/^\w+:/.test(link) && isDead(link))).toEqual([]);
  });

  test.runIf(blocks.some(({ language }) => language === "ts" || language === "console"))(
    "examples run",
    () => {
      const options = { ...project(), encoding: "utf8" };
      for (const { language, name, code } of blocks) {
        if (name) writeFileSync(join(options.cwd, name), `${code}\n`);
        else if (language === "ts") {
          writeFileSync(join(options.cwd, "example.ts"), code);
          expect(execFileSync(process.execPath, ["example.ts"], options), code).toMatch(promisedOutput(code));
        } else if (language === "console") {
          for (const { command, output } of transcript(code)) {
            // A page may show a command's results alone, or its messages with them.
            const { stdout, stderr, status } = spawnSync(command, { ...options, shell: true });
            const expected = linesPattern(output);
            const shown = [stderr + stdout, stdout + stderr].find((both) => expected.test(both));
            if (shown === undefined) expect(status, `${command}\n${stderr}`).toBeLessThan(2);
            expect(shown ?? stdout, command).toMatch(expected);
          }
        }
      }
    },
  );
});

test.each(published)("the README of $name has no link that is dead on npm", ({ folder }) => {
  const { links } = readPage(join(folder, "README.md"));
  expect(links.filter((link) => !/^(https:|#)/.test(link))).toEqual([]);
});

test("every TypeScript example type-checks against the built declarations", () => {
  const { cwd } = project();
  const files = pages.flatMap(({ page, blocks }) => {
    // A folder for each page, where its examples can import the files that it shows.
    const folder = page.replace(/\W/g, "-");
    mkdirSync(join(cwd, folder));
    return blocks.flatMap(({ language, name, code }, index) => {
      const file = join(folder, name ?? `example-${index + 1}.${language}`);
      if (name || language === "ts") writeFileSync(join(cwd, file), code);
      return language === "ts" ? file : [];
    });
  });
  const flags = [
    "--ignoreConfig",
    "--types",
    "node",
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2025",
    "--lib",
    "es2026,esnext.disposable,dom",
  ];
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...flags, ...files], {
    cwd,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
