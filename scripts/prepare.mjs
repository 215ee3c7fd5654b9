// npm runs this to install `ebl` from the repository, and also after every install inside a checkout.
import { join, sep } from "node:path";
import { root, run } from "./workspace.mjs";

const { npm_config_user_agent: agent = "", npm_command: command, npm_config_global: global } = process.env;
const inCheckout = join(process.env.INIT_CWD ?? root, sep).startsWith(root);
const installsOwnTools = inCheckout && ["install", "ci"].includes(command) && global !== "true";

if (agent.startsWith("npm/") && !installsOwnTools) run(["bundle"], { quiet: true, only: "@ebl/cli..." });
