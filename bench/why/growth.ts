// How the cost of `why` grows with a list, and with the number of calls before it.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Theory } from "@ebl/prover";
import { why } from "@ebl/prover/why";
import { cpuSeconds } from "../caseload/race.ts";
import { figure, printTable } from "../prover/race.ts";

export function timeLists(): void {
  const theory = new Theory().load(`
    item(X, [X|_]).
    item(X, [_|Rest]) :- item(X, Rest).
    by_member(N, T) :- numlist(1, N, L), aggregate_all(sum(X), (member(X, L), X > 2), T).
    by_item(N, T) :- numlist(1, N, L), aggregate_all(sum(X), (item(X, L), X > 2), T).`);
  const rows = [1000, 10_000, 100_000].map((count) => [
    figure(count),
    ...["by_member(N, T)", "by_item(N, T)"].map((goal) => {
      const start = cpuSeconds();
      why(theory, goal, { values: { N: count } });
      return figure(1000 * (cpuSeconds() - start));
    }),
  ]);
  printTable("A sum over a list, in ms", ["Items", "member/2", "A recursive rule"], rows);
}

const CALLS = 100_000;

/** Each call has a new layer and new atoms. Every tenth layer also has a new predicate, and is read from text. */
export function timeManyCalls(): void {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");
  const theory = new Theory().load(`
    reads_as(adult(P), [P, 'is an adult']).
    adult(P) :- age(P, Years), Years >= 18.
    admitted(P) :- adult(P), \\+ banned(P, _).
    :- dynamic banned/2.`);
  const rows: string[][] = [];
  for (let done = 0; done < 10 * CALLS;) {
    const start = cpuSeconds();
    for (const end = done + CALLS; done < end; done++) {
      const [id, years] = [`person${done}`, done % 36];
      const layer = theory.layer().addFacts("age", [{ id, years }], { columns: ["id", "years"] });
      if (done % 10 === 0) layer.load(`note${done}(${id}). banned(${id}, reason${done}(x)).`);
      const { holds } = why(layer, "admitted(P)", { values: { P: id } });
      if (holds !== (years >= 18 && done % 10 !== 0)) throw new Error(`call ${done} is wrong`);
    }
    const microseconds = (1e6 * (cpuSeconds() - start)) / CALLS;
    collectGarbage();
    rows.push([figure(done), figure(microseconds), figure(process.memoryUsage().heapUsed / 2 ** 20)]);
  }
  printTable("A million calls", ["Calls so far", "µs a call", "MB of heap"], rows);
}
