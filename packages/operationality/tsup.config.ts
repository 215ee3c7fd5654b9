import { fileURLToPath } from "node:url";
import { library } from "../../tsup.base.ts";
import * as logic from "../logic/src/index.ts";

/*
 * Regression lives on these accessors, which are stateless and a line or two each. With copies of its own, V8 sees
 * the tags as constants, and tunes the code to this package's terms alone.
 */
const INLINED = {
  "./term.ts": ["VAR", "COMPOUND", "argAt", "compoundOf", "deref", "isCompound", "isVar"],
  "./shapes.ts": ["hasFunctor"],
};

const imported = Object.keys(logic).filter((name) => !Object.values(INLINED).flat().includes(name));
const contents = Object.entries({ ...INLINED, "@ebl/logic": imported })
  .map(([from, names]) => `export { ${names} } from "${from}";`)
  .join("\n");
const resolveDir = fileURLToPath(new URL("../logic/src", import.meta.url));

export default library(["index"], {
  noExternal: ["@ebl/logic"],
  esbuildPlugins: [
    {
      name: "inline-accessors",
      setup(build) {
        build.onResolve({ filter: /^@ebl\/logic$/ }, ({ path, namespace }) =>
          namespace === "accessors" ? { external: true } : { path, namespace: "accessors" },
        );
        build.onLoad({ filter: /^/, namespace: "accessors" }, () => ({ contents, resolveDir }));
      },
    },
  ],
});
