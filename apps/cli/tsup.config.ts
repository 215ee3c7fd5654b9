import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.base.ts";

export default library(["ebl", "index"], {
  loader: { ".pl": "text" },
  // Loading commander's CommonJS files one by one takes a quarter of a short command's start-up, so it is bundled.
  noExternal: ["commander"],
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  onSuccess: () => copyFile("node_modules/commander/LICENSE", "dist/commander.LICENSE"),
});
