import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Published } from "../published.ts";

const KB = 1000;

/** Something that a page may import. Sizes are in gzipped kilobytes, and the check fails at the limit. */
interface Bundle {
  label: string;
  source: string;
  goal?: number;
  limit?: number;
}

const everyExport = (specifier: string): Bundle => ({
  label: `\`${specifier}\``,
  source: `export * from "${specifier}";`,
});

function bundlesOf({ name, entries }: Published): Bundle[] {
  if (name === "@ebl/cli") return [];
  if (name === "@ebl/logic") return [{ ...everyExport(name), goal: 15, limit: 15 }];
  const bundles = entries
    .filter(({ specifier }) => !specifier.endsWith("/node"))
    .map(({ specifier }) => everyExport(specifier));
  if (name !== "@ebl/imex") return bundles;
  Object.assign(bundles[0], { goal: 80, limit: 80 });
  // Alone, the package shakes out `Theory`, which every user of it needs.
  const source = 'export * from "@ebl/imex"; export { Theory } from "@ebl/prover";';
  return [...bundles, { label: "`@ebl/imex` with `Theory`", source, goal: 80, limit: 105 }];
}

/** What a browser fetches for `source` with its dependencies, minified. */
function gzippedSize(project: string, source: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: project },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
    logOverride: { "ignored-bare-import": "silent" },
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / KB;
}

export const SIZE_HEADER = ["| Import | Gzipped KB | Goal |", "| --- | ---: | --- |"];

/** The table's rows for a package that is installed in `project`. Throws if a bundle has reached its limit. */
export function sizeRows(project: string, published: Published): string[] {
  return bundlesOf(published).map(({ label, source, goal, limit = Infinity }) => {
    const size = gzippedSize(project, source);
    if (size >= limit) throw new Error(`${label} takes ${size.toFixed(1)} KB, and must stay under ${limit}`);
    const verdict = goal ? `Under ${goal}: ${size < goal ? "met" : "missed"}` : "";
    return `| ${label} | ${size.toFixed(1)} | ${verdict} |`;
  });
}
