import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileFunction } from "@ebl/compile";
import { figure, printTable } from "../prover/race.ts";
import { measureCommand } from "./measure.ts";
import { theoryOf, WORKLOADS } from "./records.ts";

const { grant } = WORKLOADS;

type Claim = { id: number; income: { kind: string; amount: number }[]; childAged: number[] };

/** Writes the claims as JSON Lines with the amounts paid, and as CSV with two side tables. */
function writeClaims(folder: string, count: number): void {
  const files = {
    "claims.jsonl": [] as string[],
    "claims.csv": [] as string[],
    "incomes.csv": ["claim,kind,amount"],
    "children.csv": ["claim,age"],
  };
  const decide = compileFunction(theoryOf(grant), { goal: grant.goal, cases: grant.records(1000) });
  for (const record of grant.records(count)) {
    const { income, childAged, ...fields } = record as Claim;
    if (fields.id === 1) files["claims.csv"].push(Object.keys(fields).join());
    files["claims.jsonl"].push(JSON.stringify({ ...record, paid: decide(record)?.Amount }));
    files["claims.csv"].push(Object.values(fields).join());
    for (const { kind, amount } of income) files["incomes.csv"].push(`${fields.id},${kind},${amount}`);
    for (const age of childAged) files["children.csv"].push(`${fields.id},${age}`);
  }
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
}

const LINES = "--cases claims.jsonl";
const RUNS = {
  "decide, JSON Lines": `decide true.pl ${LINES}`,
  "decide, JSON Lines, one thread": `decide true.pl ${LINES} --threads 1`,
  "decide, CSV with two side tables":
    "decide true.pl --cases claims.csv --table income=incomes.csv --table child_aged=children.csv",
  check: `check true.pl ${LINES} --expect paid`,
  diff: `diff true.pl faulty.pl ${LINES}`,
  group: `group true.pl ${LINES} --json`,
  repair: `repair faulty.pl ${LINES} --expect paid`,
  compile: `compile true.pl ${LINES} --to postgres`,
};

export function raceCommand(): void {
  const counts = [10_000, 100_000, 1_000_000];
  using folder = mkdtempDisposableSync(join(tmpdir(), "ebl-"));
  const rules = readFileSync(new URL(`../../${grant.files[0]}`, import.meta.url), "utf8");
  writeFileSync(join(folder.path, "true.pl"), rules);
  writeFileSync(join(folder.path, "faulty.pl"), rules.replace("Years >= 65", "Years >= 72"));
  const columns = counts.map((count) => {
    writeClaims(folder.path, count);
    return Object.values(RUNS).map(
      (args) => measureCommand(folder.path, [...args.split(" "), "--goal", grant.goal]).text,
    );
  });
  const rows = Object.keys(RUNS).map((name, at) => [name, ...columns.map((column) => column[at])]);
  printTable("The command", ["Run", ...counts.map((count) => `${figure(count)} records`)], rows);
}
