import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.base.ts";

export default library({
  entry: { ebl: "src/ebl.ts", "decide-worker": "src/caseload/worker.ts" },
  loader: { ".pl": "text", ".csv": "text" },
  // Finding and loading these one by one takes a third of a short command's start-up, so they are bundled.
  noExternal: ["commander", /^@ebl\/(logic|prover|operationality|imex|caseload|compile|draw)(\/|$)/],
  // Node scans all of a chunk at each start.
  minifyWhitespace: true,
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  // pnpm adds our own licence to a tarball only if no file in it has LICENSE in its name.
  onSuccess: () => copyFile("node_modules/commander/LICENSE", "dist/commander.NOTICE"),
});
