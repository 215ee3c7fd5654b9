import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { figure, printTable } from "../prover/race.ts";
import { WORKLOADS } from "./records.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const PRINT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

type Claim = { id: number; income: { kind: string; amount: number }[]; childAged: number[] };

/** Writes the claims as JSON Lines, and as CSV with two side tables. */
function writeClaims(folder: string, count: number): void {
  const files = {
    "claims.jsonl": [] as string[],
    "claims.csv": [] as string[],
    "incomes.csv": ["claim,kind,amount"],
    "children.csv": ["claim,age"],
  };
  for (const record of WORKLOADS.grant.records(count)) {
    const { income, childAged, ...fields } = record as Claim;
    if (fields.id === 1) files["claims.csv"].push(Object.keys(fields).join());
    files["claims.jsonl"].push(JSON.stringify(record));
    files["claims.csv"].push(Object.values(fields).join());
    for (const { kind, amount } of income) files["incomes.csv"].push(`${fields.id},${kind},${amount}`);
    for (const age of childAged) files["children.csv"].push(`${fields.id},${age}`);
  }
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
}

function measure(folder: string, args: string): string {
  const { files, goal } = WORKLOADS.grant;
  const command = [
    "--import",
    PRINT_PEAK,
    join(root, "apps/cli/dist/ebl.js"),
    ...args.split(" "),
    join(root, files[0]),
    "--goal",
    goal,
  ];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const peak = Number(/.*peak (\d+)/s.exec(stderr)?.[1]) / 1024;
  return `${figure((performance.now() - start) / 1000)} s, ${figure(peak)} MB`;
}

export function raceCommand(): void {
  const tables = "--cases claims.csv --table income=incomes.csv --table child_aged=children.csv";
  const runs = {
    "decide, JSON Lines": "decide --cases claims.jsonl",
    "decide, JSON Lines, one thread": "decide --cases claims.jsonl --threads 1",
    "decide, CSV with two side tables": `decide ${tables}`,
    "group, JSON Lines": "group --cases claims.jsonl --json",
  };
  const counts = [100_000, 1_000_000];
  const folder = mkdtempSync(join(tmpdir(), "ebl-"));
  try {
    const columns = counts.map((count) => {
      writeClaims(folder, count);
      return Object.values(runs).map((args) => measure(folder, args));
    });
    const rows = Object.keys(runs).map((name, at) => [name, ...columns.map((column) => column[at])]);
    printTable("The command", ["Run", ...counts.map((count) => `${figure(count)} records`)], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
