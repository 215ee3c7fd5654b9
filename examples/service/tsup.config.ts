import { library } from "../../tsup.base.ts";

export default library({
  entry: { main: "src/main.ts", service: "src/service.ts", worker: "src/worker.ts" },
});
