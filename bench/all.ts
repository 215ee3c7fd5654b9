// Runs every benchmark, each in a process of its own. `all.ts NAME ARGS...` runs one, with its arguments.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const folder = new URL(".", import.meta.url);
const names = readdirSync(folder).flatMap((file) => /^(?!all\.)(.*)\.ts$/.exec(file)?.[1] ?? []);
const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !names.includes(wanted)) {
  console.error(`There is no benchmark "${wanted}". Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

for (const name of wanted === undefined ? names : [wanted]) {
  console.log(`\n# ${name}\n`);
  const { status } = spawnSync(process.execPath, [`${name}.ts`, ...args], {
    cwd: folder,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
