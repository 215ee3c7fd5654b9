import { library } from "../../tsup.base.ts";

export default library({
  entry: {
    "audit-worker": "src/node/audit-worker.ts",
    "train-worker": "src/node/train-worker.ts",
    "pronounce-worker": "src/node/pronounce-worker.ts",
  },
});
