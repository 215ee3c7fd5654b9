import { library } from "../../tsup.base.ts";

export default library(["ebl", "index"], { loader: { ".pl": "text" } });
