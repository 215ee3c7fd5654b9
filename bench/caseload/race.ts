import { decide, group } from "@ebl/caseload";
import { figure, printTable } from "../prover/race.ts";
import { theoryOf, WORKLOADS, type Workload } from "./records.ts";

const RECORDS = 20_000;
const ROUNDS = 8;
/** A peer gets as many records as it can decide in about this long. */
const TURN_SECONDS = 0.12;
const PEERS = ["plain", "json-logic-engine", "swipl-wasm", "zen-engine", "json-rules-engine", "publicodes"];

/** The amount for a claim, or 0. One with a `batch` has that many in flight. */
type PeerRun = ((claim: object) => number | Promise<number>) & { batch?: number };

export interface Runner {
  readonly name: string;
  /** Decides the first so many records. */
  run(count: number): unknown;
  count: number;
  /** It always takes all the records. */
  readonly isWhole?: boolean;
  first?: number;
  best?: number;
}

/** Of all threads, so that compiling and collecting garbage count, and other programs do not. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives each runner its first and its best rate. They take turns, so that all meet the same noise. */
export async function race(runners: readonly Runner[]): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    for (const runner of runners) {
      const start = cpuSeconds();
      await runner.run(runner.count);
      const rate = runner.count / (cpuSeconds() - start);
      runner.first ??= rate;
      runner.best = Math.max(rate, runner.best ?? 0);
      if (!runner.isWhole) runner.count = Math.min(RECORDS, Math.ceil(TURN_SECONDS * runner.best));
    }
  }
}

function ours(workload: Workload, records: readonly object[]): Runner[] {
  const { goal } = workload;
  const [one, other] = [theoryOf(workload), theoryOf(workload)];
  const whole = { count: records.length, isWhole: true };
  return [
    { name: "ebl: decide", run: () => decide(one, records, { goal }), ...whole },
    { name: "ebl: group", run: () => group(other, records, { goal }), ...whole },
  ];
}

export async function peers(records: readonly object[], amounts: readonly unknown[]): Promise<Runner[]> {
  const runners: Runner[] = [];
  for (const peer of PEERS) {
    const { modes } = await import(`./peers/${peer}.js`);
    for (const [mode, make] of Object.entries<(all: readonly object[]) => PeerRun>(modes)) {
      const decideOne = make(records);
      const name = `${peer}: ${mode}`;
      const verify = (amount: number, at: number): void => {
        if (amount !== amounts[at]) throw new Error(`${name} differs on record ${at + 1}`);
      };
      async function run(count: number): Promise<void> {
        const { batch = 1 } = decideOne;
        for (let at = 0; at < count; at += batch) {
          const first = decideOne(records[at]);
          if (typeof first === "number") verify(first, at);
          else {
            const others = records.slice(at + 1, Math.min(count, at + batch)).map((each) => decideOne(each));
            for (const [index, amount] of (await Promise.all([first, ...others])).entries())
              verify(amount, at + index);
          }
        }
      }
      runners.push({ name, run, count: 200 });
    }
  }
  return runners;
}

export async function racePeers(): Promise<void> {
  const { grant } = WORKLOADS;
  const records = [...grant.records(RECORDS)];
  const theory = theoryOf(grant);
  const amounts = decide(theory, records, grant).decisions.map(({ values }) => values?.Amount ?? 0);
  const run = (count: number): unknown =>
    decide(theory, records.slice(0, count), { goal: grant.goal, reasons: true });
  const runners = [
    ...ours(grant, records),
    { name: "ebl: decide with reasons", run, count: 200 },
    ...(await peers(records, amounts)),
  ];
  await race(runners);
  const rows = runners.map(({ name, best = 0 }) => [
    name,
    figure(best),
    `${figure((runners[0].best ?? 0) / best)}x`,
  ]);
  printTable("examples/grant", ["Engine", "Records a second", "decide is faster by"], rows);
}

export async function raceTheories(): Promise<void> {
  const rows: string[][] = [];
  const runs = [
    ...Object.keys(WORKLOADS).map((name) => [name, RECORDS] as const),
    ["grant", 5 * RECORDS] as const,
  ];
  for (const [name, count] of runs) {
    const workload = WORKLOADS[name as keyof typeof WORKLOADS];
    const runners = ours(workload, [...workload.records(count)]);
    await race(runners);
    const [decided, grouped] = runners.map(({ first = 0, best = 0 }) => ({
      first: 1e6 / first,
      best: 1e6 / best,
    }));
    const ratio = (pass: "first" | "best"): string =>
      `${figure(grouped[pass])} (${figure(grouped[pass] / decided[pass])}x)`;
    rows.push([
      name,
      figure(count),
      figure(decided.best),
      ratio("best"),
      figure(decided.first),
      ratio("first"),
    ]);
  }
  printTable(
    "µs a record",
    ["Theory", "Records", "decide", "group", "decide, first call", "group, first call"],
    rows,
  );
}
