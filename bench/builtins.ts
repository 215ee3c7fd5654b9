// The built-ins beside native SWI-Prolog. Arguments choose workloads by a part of their names: `node builtins.ts sort`.
import { readFileSync } from "node:fs";
import { Theory } from "@ebl/prover";
import { hosted, native } from "./prover/peers.ts";
import { beside, figure, geometricMean, printTable, race } from "./prover/race.ts";

const program = readFileSync(new URL("builtins/workloads.pl", import.meta.url), "utf8");
const wanted = process.argv.slice(2);
const names = [...new Theory().load(program).query<{ Name: string }>("clause(work(Name), _)")]
  .map(({ values }) => values.Name)
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));

const ebl = hosted("ebl");
const rival = native() ?? hosted("swipl-wasm");
try {
  const rows = [];
  const ratios = [];
  for (const name of names) {
    const [ours, theirs] = await race([ebl, rival], `${program}\ntop :- work('${name}').`);
    rows.push([name, figure(ours), beside(theirs, ours)]);
    ratios.push(theirs / ours);
  }
  rows.push(["Geometric mean", "", `${figure(geometricMean(ratios))}x`]);
  printTable("Built-ins: CPU ms a run, warm, best batch", ["", "ebl", rival.name], rows);
} finally {
  ebl.close();
  rival.close();
}
