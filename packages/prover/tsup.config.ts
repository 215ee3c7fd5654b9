import { library } from "../../tsup.base.ts";
import { compact } from "./src/library/compact.ts";
import { source } from "./src/library/source.ts";

export default library({
  esbuildPlugins: [
    {
      name: "compact-library",
      setup(build) {
        build.onLoad({ filter: /library[\\/]source\.ts$/ }, () => ({
          contents: `export const source = ${JSON.stringify(compact(source))};`,
        }));
      },
    },
  ],
});
