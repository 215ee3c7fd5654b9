import { run } from "./workspace.mjs";

run(process.argv[2], 1);
