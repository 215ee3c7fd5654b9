import { library } from "../../tsup.base.ts";

export default library(["ebl"], { loader: { ".pl": "text" } });
