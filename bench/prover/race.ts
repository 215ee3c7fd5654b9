import type { Peer } from "./peers.ts";

// A search remembers its calls until it reads or changes its clauses. So each run starts by doing that, and finds everything afresh.
export const REPEAT = `
:- dynamic(no_fact/0).
repeat_top(N) :- between(1, N, _), \\+ clause(no_fact, _), (top -> true ; throw(failed)), fail.
repeat_top(_).
`;
const BATCH_MS = 10;
const ROUNDS = 80;
/** A peer stops once it has used this much on a program. */
const SHARE_MS = 600;

/** Each peer's best time for one run of `top`. They take turns, so that all meet the same noise. */
export async function race(peers: readonly Peer[], program: string): Promise<number[]> {
  const runners = peers.map((peer) => ({
    peer,
    batch: 1,
    best: Number.POSITIVE_INFINITY,
    used: 0,
    overhead: Number.POSITIVE_INFINITY,
  }));
  for (const runner of runners) {
    await runner.peer.load(program + REPEAT);
    // The first run may compile the program, which must not use up a peer's share.
    await runner.peer.time("repeat_top(1)");
    // Asking at all takes trealla milliseconds.
    for (let trial = 0; trial < 5; trial++)
      runner.overhead = Math.min(runner.overhead, await runner.peer.time("repeat_top(0)"));
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const runner of runners.filter(({ used }) => used < SHARE_MS)) {
      const gross = await runner.peer.time(`repeat_top(${runner.batch})`);
      const time = gross - runner.overhead;
      // What a just-in-time compiler spends does not shorten the turn that it is warming up for.
      runner.used += Math.min(gross, runner.overhead + runner.batch * runner.best);
      const wanted = Math.max(BATCH_MS, 12 * runner.overhead);
      if (time > wanted / 4) runner.best = Math.min(runner.best, time / runner.batch);
      if (time < wanted / 2) runner.batch *= time < wanted / 8 ? 4 : 2;
    }
  }
  return runners.map(({ best }) => best);
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

/** A peer's time, and how many times ours that is. */
export const beside = (time: number, ours: number): string => `${figure(time)} (${figure(time / ours)}x)`;
