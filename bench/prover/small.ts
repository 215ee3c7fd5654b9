import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Theory } from "@ebl/prover";
import { cpuTime, startWasm } from "./peers.ts";
import { beside, figure, printTable } from "./race.ts";

const FAMILY =
  "parent(ann, bob). parent(bob, cat). parent(bob, dan).\ngrandparent(X, Z) :- parent(X, Y), parent(Y, Z).\n";
const GOAL = "grandparent(Elder, Child)";
const QUERIES = 2000;

export async function smallQuery(): Promise<void> {
  const theory = new Theory().load(FAMILY);
  const swipl = await startWasm();
  swipl.FS.writeFile("/family.pl", FAMILY);
  swipl.prolog.query("consult('/family.pl')").once();
  const askers = [
    () => theory.query(GOAL, { Elder: "ann" }).first()?.values.Child,
    () => (swipl.prolog.query(GOAL, { Elder: "ann" }).once() as { Child: string }).Child,
  ];
  const best = askers.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < 60; round++) {
    for (const [index, ask] of askers.entries()) {
      const time = await cpuTime(() => Array.from({ length: QUERIES }).every(() => ask() === "cat"));
      best[index] = Math.min(best[index], (1000 * time) / QUERIES);
    }
  }
  printTable(
    "One small query from TypeScript, with a binding: µs",
    ["ebl", "swipl-wasm"],
    [[figure(best[0]), beside(best[1], best[0])]],
  );
}

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function startup(): void {
  const prove = [
    inRepository("apps/cli/dist/ebl.js"),
    "prove",
    inRepository("bench/prover/programs/derive.pl"),
    "--goal",
    "top",
  ];
  const commands = [["--eval", ""], prove];
  const best = commands.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < 15; round++) {
    for (const [index, args] of commands.entries()) {
      const start = performance.now();
      if (spawnSync(process.execPath, args).status !== 0) throw new Error(`node ${args.join(" ")} failed`);
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  printTable(
    "Start to exit: wall ms, best of 15",
    ["Bare Node", "`ebl prove`", "Difference"],
    [[...best, best[1] - best[0]].map(figure)],
  );
}
