import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** In gzipped kilobytes. */
export const LIMITS: Record<string, number> = {
  "@ebl/logic": 15,
  "@ebl/prover": 80,
  "@ebl/operationality": 80,
  "@ebl/imex": 80,
};

/** The bytes that a browser fetches for all the exports of `specifier`, with their dependencies, minified. */
export function gzippedSize(project: string, specifier: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: `export * from "${specifier}";`, resolveDir: project },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
    logOverride: { "ignored-bare-import": "silent" },
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}
