import { readFileSync } from "node:fs";
import type { Options } from "tsup";

/** The build of a package. Each of its `exports`, such as `./why`, is built from `src/why.ts`; `entry` adds others. */
export function library({ entry, ...options }: Options & { entry?: Record<string, string> } = {}): Options {
  const { exports = {} } = JSON.parse(readFileSync("package.json", "utf8"));
  const names = Object.keys(exports).map((path) => (path === "." ? "index" : path.slice(2)));
  return {
    entry: { ...Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])), ...entry },
    format: "esm",
    target: "es2025",
    splitting: true,
    // This inlines numeric constants, without which a `switch` over opcodes is a chain of comparisons.
    minifySyntax: true,
    removeNodeProtocol: false,
    clean: true,
    ...options,
  };
}
