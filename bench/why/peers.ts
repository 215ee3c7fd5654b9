// Reasons for each record of examples/grant, beside the peers that give any.
import { decide } from "@ebl/caseload";
import type { Theory } from "@ebl/prover";
import { blockersOf, why } from "@ebl/prover/why";
import { peers, type Runner, race } from "../caseload/race.ts";
import { theoryOf, WORKLOADS } from "../caseload/records.ts";
import { figure, printTable } from "../prover/race.ts";

const { grant } = WORKLOADS;
const records = [...grant.records(20_000)];
const theory = theoryOf(grant);
const amounts = decide(theoryOf(grant), records, grant).decisions.map(({ values }) => values?.Amount ?? 0);
const predicates = theory.casePredicates(grant.goal).map(({ name, arity }) => ({
  name,
  field: name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
  columns: (["id", "first", "second"] as const).slice(0, arity),
}));

/** A layer for one record, as a service would make it. */
function caseOf(record: Record<string, unknown>): Theory {
  const layer = theory.layer();
  for (const { name, field, columns } of predicates) {
    const value = record[field];
    const items = Array.isArray(value) ? value : value === false ? [] : [value];
    const rows = items.map((item) => ({ id: record.id, first: item.kind ?? item, second: item.amount }));
    layer.addFacts(name, rows, { columns });
  }
  return layer;
}

function ours(name: string, holds: (layer: Theory, values: { Case: number }) => boolean): Runner {
  const run = (count: number): void => {
    for (let at = 0; at < count; at++) {
      if (holds(caseOf(records[at]), { Case: records[at].id as number }) !== (amounts[at] !== 0))
        throw new Error(`${name} differs on record ${at + 1}`);
    }
  };
  return { name, run, count: 5000, isWhole: true };
}

export async function racePeers(): Promise<void> {
  const withReasons = (count: number): unknown =>
    decide(theory, records.slice(0, count), { goal: grant.goal, reasons: true });
  const rivals = (await peers(records, amounts)).filter(({ name }) => /trace|publicodes/.test(name));
  const runners = [
    ours("ebl: query, no reasons", (layer, values) => layer.query(grant.goal, values).first() !== undefined),
    ours("ebl: blockersOf", (layer, values) => blockersOf(layer, grant.goal, { values }).length === 0),
    ours("ebl: why", (layer, values) => why(layer, grant.goal, { values }).holds),
    { name: "ebl: decide with reasons", run: withReasons, count: 5000, isWhole: true },
    ...rivals,
  ];
  await race(runners);
  const fastest = Math.max(...rivals.map(({ best = 0 }) => best));
  printTable(
    "examples/grant",
    ["Engine", "Records a second", "Against the fastest peer"],
    runners.map(({ name, best = 0 }) => [name, figure(best), `${figure(best / fastest)}x`]),
  );
}

export async function raceTheories(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    const [rules, cases] = [theoryOf(workload), [...workload.records(2000)]];
    const runners: Runner[] = [false, true].map((reasons) => ({
      name,
      run: () => decide(rules, cases, { goal: workload.goal, reasons }),
      count: cases.length,
      isWhole: true,
    }));
    await race(runners);
    rows.push([name, ...runners.map(({ best = 0 }) => figure(1e6 / best))]);
  }
  printTable("µs a record", ["Theory", "decide", "decide with reasons"], rows);
}
