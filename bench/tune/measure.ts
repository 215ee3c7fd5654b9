import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseTerm } from "@ebl/logic";
import type { Theory } from "@ebl/prover";

/** The mean cost of a goal's first answer, or of its failure. */
export interface Cost {
  readonly inferences: number;
  readonly microseconds: number;
}

export function cost(theory: Theory, goals: readonly string[]): Cost {
  const terms = goals.map((goal) => parseTerm(goal));
  let inferences = 0;
  const start = performance.now();
  for (const goal of terms) {
    const search = theory.solve(goal);
    search.first();
    inferences += search.inferences;
  }
  return {
    inferences: inferences / goals.length,
    microseconds: (1000 * (performance.now() - start)) / goals.length,
  };
}

const SWI_DRIVER = `
answer_all(Goals) :- forall(member(Goal, Goals), ignore(Goal)).
measure :-
    findall(G, warm_goal(G), Warm), answer_all(Warm), findall(G, timed_goal(G), Goals),
    statistics(inferences, I0), statistics(cputime, T0), answer_all(Goals),
    statistics(inferences, I1), statistics(cputime, T1), length(Goals, N),
    I is (I1 - I0) / N, T is (T1 - T0) * 1e6 / N, format("~w ~w", [I, T]).
`;

/** The same under native SWI-Prolog, after the `warm` goals. Undefined where it is not installed. */
export function swiCost(text: string, warm: readonly string[], goals: readonly string[]): Cost | undefined {
  const folder = mkdtempSync(join(tmpdir(), "ebl-bench-"));
  const facts = (name: string, all: readonly string[]): string =>
    all.map((goal) => `${name}(${goal}).\n`).join("");
  writeFileSync(
    join(folder, "run.pl"),
    text + SWI_DRIVER + facts("warm_goal", warm) + facts("timed_goal", goals),
  );
  const { stdout, error } = spawnSync(
    "swipl",
    ["-O", "-q", "-g", "measure", "-t", "halt", join(folder, "run.pl")],
    {
      encoding: "utf8",
    },
  );
  rmSync(folder, { recursive: true });
  if (error) return undefined;
  const [inferences, microseconds] = stdout.split(" ").map(Number);
  return { inferences, microseconds };
}
