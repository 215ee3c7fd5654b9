import { run } from "./workspace.mjs";

run(process.argv.slice(2));
