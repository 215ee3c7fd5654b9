import { library } from "../../tsup.base.ts";

// The models are a task of their own, so that building the code does not wait for training.
export default library(["index", "compact", "core"], { external: [/^\.\.\/models\//] });
