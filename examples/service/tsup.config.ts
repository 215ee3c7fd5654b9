import { library } from "../../tsup.base.ts";

export default library(["main", "service", "worker"]);
