// Reasons for each record of examples/grant, beside the peers that give any; then an aggregate over a long list.
import { decide } from "@ebl/caseload";
import { Theory } from "@ebl/prover";
import { blockersOf, why } from "@ebl/prover/why";
import { peers, type Runner, race } from "./caseload/race.ts";
import { theoryOf, WORKLOADS } from "./caseload/records.ts";
import { figure, printTable } from "./prover/race.ts";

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

const rivals = (await peers(records, amounts)).filter(({ name }) => /trace|publicodes/.test(name));
const runners = [
  ours("ebl: query, no reasons", (layer, values) => layer.query(grant.goal, values).first() !== undefined),
  ours("ebl: blockersOf", (layer, values) => blockersOf(layer, grant.goal, { values }).length === 0),
  ours("ebl: why", (layer, values) => why(layer, grant.goal, { values }).holds),
  ...rivals,
];
await race(runners);
const fastest = Math.max(...rivals.map(({ best = 0 }) => best));
printTable(
  "examples/grant",
  ["Engine", "Records a second", "Against the fastest peer"],
  runners.map(({ name, best = 0 }) => [name, figure(best), `${figure(best / fastest)}x`]),
);

const sums = new Theory().load(
  "total(N, T) :- numlist(1, N, L), aggregate_all(sum(X), (member(X, L), X > 2), T).",
);
const rows = [1000, 10_000, 100_000].map((count) => {
  const start = performance.now();
  why(sums, "total(N, T)", { values: { N: count } });
  return [figure(count), figure(performance.now() - start)];
});
printTable("A sum over member/2", ["Items", "ms"], rows);
