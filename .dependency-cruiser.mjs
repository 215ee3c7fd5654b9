import { existsSync, readFileSync } from "node:fs";

/** Each package, and the packages that it may import. Apps may import any. */
const mayImport = {
  logic: [],
  prover: ["logic"],
  operationality: ["logic", "prover"],
  imex: ["logic", "prover", "operationality"],
  caseload: ["logic", "prover", "operationality", "imex", "draw"],
  compile: ["logic", "prover", "caseload"],
  lexicon: [],
  "mob-grammar": [],
  "mob-learner": ["mob-grammar"],
  "mob-english": ["mob-learner"],
  draw: [],
};

const NODE_ENTRY = "^packages/[^/]+/src/node[./]";
const browserCode = { path: "^(packages/[^/]+|apps/demo)/src/", pathNot: NODE_ENTRY };

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/**
 * A package's layers.json lists the folders and files of its `src`, lowest layer first. Nothing imports from a higher
 * layer than its own, not even a type. Whatever is not listed is the top.
 */
function layerRules(name) {
  const file = `packages/${name}/layers.json`;
  const layers = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
  const within = (parts) => `^packages/${name}/src/(${parts.flat().join("|")})[./]`;
  return layers.map((layer, index) =>
    forbid(
      `layer-${index + 1}-of-${name}`,
      { path: within([layer]) },
      { path: `^packages/${name}/src/`, pathNot: within(layers.slice(0, index + 1)) },
    ),
  );
}

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([name, allowed]) =>
      forbid(
        `imports-of-${name}`,
        { path: `^packages/${name}/src/` },
        { path: "^(packages|apps)/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
      ),
    ),
    forbid(
      "public-exports-only",
      { path: "^((?:packages|apps)/[^/]+)/" },
      { path: "^packages/", pathNot: "^$1/", dependencyTypesNot: ["aliased-tsconfig"] },
    ),
    forbid("no-node-modules-in-browser-code", browserCode, { dependencyTypes: ["core"] }),
    forbid("no-node-entry-in-browser-code", browserCode, { path: NODE_ENTRY }),
    ...Object.keys(mayImport).flatMap(layerRules),
    // The parts of the interpreter call each other, as the goals that they run do.
    forbid(
      "no-cycles",
      { pathNot: "^packages/prover/src/machine/(call|facts|interpreter)\\.ts$" },
      { circular: true },
    ),
  ],
  options: {
    exclude: "(/dist/|/test/|\\.test\\.ts$|\\.config\\.ts$)",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
