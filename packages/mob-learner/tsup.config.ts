import { library } from "../../tsup.base.ts";

export default library({ entry: { "mob-worker": "src/node/worker.ts" } });
