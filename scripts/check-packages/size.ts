import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import type { Published } from "../published.ts";

const KB = 1000;

/** A check against careless growth, in gzipped kilobytes. Each is about a fifth above the size when it was set. */
const LIMITS: Readonly<Record<string, number>> = {
  "`@ebl/logic`": 15,
  "`@ebl/prover`": 110,
  "`@ebl/prover/why`": 100,
  "`@ebl/operationality`": 110,
  "`@ebl/imex`": 115,
  "`@ebl/imex` with `Theory`": 155,
  "`@ebl/imex/tune`": 130,
  "`@ebl/caseload`": 185,
  "`@ebl/compile`": 135,
};

/** Something that a page may import. */
interface Bundle {
  label: string;
  source: string;
}

const everyExport = (specifier: string): Bundle => ({
  label: `\`${specifier}\``,
  source: `export * from "${specifier}";`,
});

function bundlesOf({ name, entries }: Published): Bundle[] {
  if (name === "@ebl/cli") return [];
  const bundles = entries
    .filter(({ specifier }) => !/\/(node|internal)$/.test(specifier))
    .map(({ specifier }) => everyExport(specifier));
  if (name !== "@ebl/imex") return bundles;
  // Alone, the package shakes out `Theory`, which every user of it needs.
  const source = 'export * from "@ebl/imex"; export { Theory } from "@ebl/prover";';
  return [...bundles, { label: "`@ebl/imex` with `Theory`", source }];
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

export const SIZE_HEADER = ["| Import | Gzipped KB | Limit |", "| --- | ---: | ---: |"];

/** The table's rows for a package that is installed in `project`. Throws if a bundle has reached its limit. */
export function sizeRows(project: string, published: Published): string[] {
  return bundlesOf(published).map(({ label, source }) => {
    const limit = LIMITS[label] ?? Infinity;
    const size = gzippedSize(project, source);
    if (size >= limit) throw new Error(`${label} takes ${size.toFixed(1)} KB, and must stay under ${limit}`);
    return `| ${label} | ${size.toFixed(1)} | ${LIMITS[label] ?? ""} |`;
  });
}
