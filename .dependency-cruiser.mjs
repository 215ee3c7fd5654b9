/** Each package, and the packages that it may import. Apps may import any. */
const mayImport = {
  logic: [],
  prover: ["logic"],
  operationality: ["logic", "prover"],
  imex: ["logic", "prover", "operationality"],
  lexicon: [],
  "mob-grammar": [],
  "mob-learner": ["mob-grammar"],
  "mob-english": ["mob-learner"],
  draw: [],
};

const NODE_ENTRY = "^packages/[^/]+/src/node[./]";
const browserCode = { path: "^(packages/[^/]+|apps/demo)/src/", pathNot: NODE_ENTRY };

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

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
    // The parts of the interpreter call each other, as the goals that they run do.
    forbid(
      "no-cycles",
      { pathNot: "^packages/prover/src/machine/(call|facts|interpreter)\\.ts$" },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
  ],
  options: {
    exclude: "(/dist/|\\.test\\.ts$|\\.config\\.ts$)",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
