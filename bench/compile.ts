// Compiled decisions beside their peers. `compile.ts PART [RECORDS]` runs functions, grant or benefits alone.
import { appendFileSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decide } from "@ebl/caseload";
import { compile, compileFunction } from "@ebl/compile";
import { type Database, duckdb, load, postgres, sqlite } from "../packages/compile/test/databases.ts";
import { measureCommand } from "./caseload/measure.ts";
import { cpuSeconds, type Runner, race } from "./caseload/race.ts";
import { theoryOf, WORKLOADS, type Workload } from "./caseload/records.ts";
import { directSql } from "./compile/direct.ts";
import { figure, printTable } from "./prover/race.ts";

const [wanted, size = "1000000"] = process.argv.slice(2);
const SAMPLE = 2000;

const peerOf = (name: string) => import(`./caseload/peers/${name}.js`);

function runner(name: string, records: readonly object[], decideOne: (record: object) => unknown): Runner {
  const outcomes = new Array<unknown>(records.length);
  // Each gets a loop of its own, so that none is slowed by a call that has met the others.
  const loop = new Function(
    "f",
    "records",
    "outcomes",
    `// ${name}\nfor (let i = 0; i < records.length; i++) outcomes[i] = f(records[i]);`,
  );
  return { name, run: () => loop(decideOne, records, outcomes), count: records.length, isWhole: true };
}

async function functions(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    const { goal } = workload;
    const theory = theoryOf(workload);
    const cases = [...workload.records(20_000)];
    const runners = [
      runner("compiled", cases, compileFunction(theory, { goal, cases: cases.slice(0, SAMPLE) })),
      { name: "ebl: decide", run: () => decide(theory, cases, { goal }), count: cases.length, isWhole: true },
    ];
    for (const peer of name === "grant" ? ["json-logic-engine", "plain"] : [])
      runners.push(runner(peer, cases, (await peerOf(peer)).modes.verdict()));
    await race(runners);
    for (const { name: engine, best = 0 } of runners)
      rows.push([name, engine, figure(best), `${figure((runners[0].best ?? 0) / best)}x`]);
  }
  printTable("The function", ["Theory", "Engine", "Records a second", "Compiled is faster by"], rows);
}

/** The best of two runs, in seconds of CPU time. The rows stay in the database, where they are only counted. */
async function timeOf(database: Database, script: string): Promise<{ seconds: number; totals: string }> {
  const last = script.lastIndexOf(";\n\n") + 1;
  const summed = `${script.slice(0, last)}\n\nSELECT count(*), sum("Amount") FROM (${script.slice(last).replace(/;\n$/, "")}) AS outcomes`;
  let [seconds, totals] = [Number.POSITIVE_INFINITY, ""];
  for (let round = 0; round < 2; round++) {
    const start = cpuSeconds();
    totals = String(await database.run(summed));
    seconds = Math.min(seconds, cpuSeconds() - start);
  }
  return { seconds, totals };
}

async function loaded(database: Database, workload: Workload, count: number): Promise<string> {
  const cases = [...workload.records(SAMPLE)];
  await load(database, workload.records(count), cases);
  await database.run("ANALYZE;\n\nSELECT 1");
  return compile(theoryOf(workload), { goal: workload.goal, cases, to: database.to }).code;
}

async function grant(): Promise<void> {
  const rows: string[][] = [];
  for (const open of [sqlite, duckdb, postgres]) {
    const database = await open();
    const ours = await timeOf(database, await loaded(database, WORKLOADS.grant, Number(size)));
    const direct = await timeOf(database, directSql(database.to, (await peerOf("plain")).BANDS));
    if (ours.totals !== direct.totals)
      throw new Error(`${database.to} gives ${ours.totals} and ${direct.totals}`);
    rows.push([
      database.to,
      figure(ours.seconds),
      figure(direct.seconds),
      `${figure(ours.seconds / direct.seconds)}x`,
    ]);
    await database.close();
  }
  printTable(
    `examples/grant, seconds for ${figure(Number(size))} records`,
    ["Database", "Compiled", "Written directly", "Ratio"],
    rows,
  );
}

/** The seconds of CPU time that `ebl decide` takes on one thread, from JSON Lines. */
function commandTime({ files, goal, records }: Workload, count: number): number {
  using folder = mkdtempDisposableSync(join(tmpdir(), "ebl-"));
  const cases = join(folder.path, "cases.jsonl");
  for (const record of records(count)) appendFileSync(cases, `${JSON.stringify(record)}\n`);
  const root = fileURLToPath(new URL("..", import.meta.url));
  return measureCommand(root, [
    "decide",
    ...files,
    "--goal",
    goal,
    "--cases",
    cases,
    "--threads",
    "1",
    "--quiet",
  ]).seconds;
}

async function benefits(): Promise<void> {
  const workload = WORKLOADS.benefits;
  const rows: string[][] = [];
  for (const count of [Number(size) / 4, Number(size)]) {
    const database = await duckdb();
    const { seconds } = await timeOf(database, await loaded(database, workload, count));
    await database.close();
    const deciding = commandTime(workload, count);
    rows.push([figure(count), figure(seconds), figure(deciding), `${figure(deciding / seconds)}x`]);
  }
  printTable(
    "examples/benefits, seconds on one thread",
    ["Records", "DuckDB", "ebl decide", "DuckDB is faster by"],
    rows,
  );
}

for (const [name, run] of Object.entries({ functions, grant, benefits }))
  if (wanted === undefined || wanted === name) await run();
