import type { Options } from "tsup";

/** The build of a package whose entry points are `src/NAME.ts`. */
export function library(entries: string[], options: Options = {}): Options {
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    format: "esm",
    target: "es2023",
    splitting: true,
    // This inlines numeric constants, without which a `switch` over opcodes is a chain of comparisons.
    minifySyntax: true,
    removeNodeProtocol: false,
    // Declarations are a task of their own, which must not delete the code.
    clean: !process.argv.includes("--dts-only"),
    ...options,
  };
}
