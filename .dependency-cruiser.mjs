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
    forbid(
      "node-only-behind-node-entry",
      { path: "^packages/[^/]+/src/", pathNot: "/src/node[./]" },
      { dependencyTypes: ["core"] },
    ),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    exclude: "(/dist/|\\.test\\.ts$|\\.config\\.ts$)",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
