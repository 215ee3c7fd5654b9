import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { learn } from "@ebl/imex";
import { explain, findBoundary, generalize, operationalityOf, ruleBelow } from "@ebl/operationality";
import { type Proof, readGoal, Theory } from "@ebl/prover";
import { GROWING, PURE, type Workload } from "./learn/workloads.ts";

const SIZES = [1_000, 10_000, 100_000];
const ROUNDS = 4;
const TURNS = 2;
/** Each of SWI-Prolog's rounds works through about this many steps. */
const STEPS_A_ROUND = 30_000;
const MILLISECONDS_A_ROUND = 80;
const CALLS_A_ROW = 100_000;

const repeatsFor = (steps: number): number => Math.ceil(STEPS_A_ROUND / steps);

/** SWI-Prolog's side is timed in CPU time, so this one is too. */
function cpuMilliseconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds for one run, in the fastest round. The first also warms it up. That clock ticks only every few ms. */
function time(run: () => unknown): number {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = cpuMilliseconds();
    let runs = 0;
    for (; cpuMilliseconds() - start < MILLISECONDS_A_ROUND; runs++) run();
    best = Math.min(best, (cpuMilliseconds() - start) / runs);
  }
  return best;
}

function countSteps(proof: Proof): number {
  const nodes = [proof];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes.length;
}

function prepare(workload: Workload) {
  const theory = new Theory().load(workload.theory).layer().load(workload.example);
  const { goal } = readGoal(theory, workload.goal);
  const search = theory.solve(goal, { proofs: true });
  const proof = search.first()?.proof;
  if (proof === undefined) throw new Error(`${workload.name}: the goal fails`);
  return { theory, goal, proof, steps: countSteps(proof), inferences: search.inferences };
}

/** Milliseconds for the textbook meta-interpreter under native SWI-Prolog, if that is installed. */
function timeTextbook({ theory, example, goal }: Workload, repeats: number): number | undefined {
  const interpreter = readFileSync(new URL("learn/textbook.pl", import.meta.url), "utf8");
  const input = `${theory}\n${example}\n${interpreter}\n:- time_ebg(${goal}, ${repeats}).\n`;
  const load =
    "set_prolog_flag(optimise_unify, false), style_check(-singleton), load_files(input, [stream(user_input)])";
  const { error, stdout, stderr } = spawnSync("swipl", ["-q", "-g", load, "-t", "halt"], {
    input,
    encoding: "utf8",
  });
  if (error) return undefined;
  const [milliseconds] = /\d[\d.e-]*/.exec(stdout) ?? [];
  if (milliseconds === undefined) throw new Error(`swipl: ${stderr}`);
  return Number(milliseconds);
}

const row = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);

function header(...titles: string[]): void {
  row(...titles);
  row(...titles.map(() => "---"));
}

function compareWithTextbook(): void {
  console.log("Proving and generalizing, beside the textbook meta-interpreter under native SWI-Prolog\n");
  header("Theory", "Inferences", "Steps of the proof", "ebl, ms", "Textbook, ms", "Speed-up");
  const rows = PURE.flatMap((make) =>
    [50, 1_000].map((size) => {
      const workload = make(size);
      return { workload, repeats: repeatsFor(size), ...prepare(workload), ours: Infinity, theirs: Infinity };
    }),
  );
  // A machine's speed drifts for seconds at a time, so both sides get several turns far apart, and the best counts.
  for (let turn = 0; turn < TURNS; turn++) {
    for (const each of rows) {
      const { workload, theory, goal, repeats } = each;
      each.ours = Math.min(
        each.ours,
        time(() => generalize(theory, goal)),
      );
      each.theirs = Math.min(each.theirs, timeTextbook(workload, repeats) ?? Infinity);
    }
  }
  const ratios = rows.map(({ ours, theirs }) => theirs / ours).filter(Number.isFinite);
  for (const { workload, inferences, steps, ours, theirs } of rows) {
    const comparison =
      theirs === Infinity ? ["no swipl", ""] : [theirs.toFixed(3), `${(theirs / ours).toFixed(1)}x`];
    row(workload.name, inferences, steps, ours.toFixed(3), ...comparison);
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (ratios.length > 0) row("Geometric mean", "", "", "", "", `${mean.toFixed(1)}x`);
}

function showGrowth(): void {
  console.log("\nLearning a rule from a proof, warm\n");
  header("Theory", "Steps", "Literals", "From the proof, ms", "µs a step");
  for (const make of GROWING) {
    for (const size of SIZES) {
      const workload = make(size);
      const { theory, goal, proof, steps } = prepare(workload);
      const read = () => ruleBelow(findBoundary(explain(theory, proof, goal), operationalityOf(theory)));
      const milliseconds = time(read);
      row(
        workload.name,
        steps,
        read().body.length,
        milliseconds.toFixed(2),
        ((1000 * milliseconds) / steps).toFixed(2),
      );
    }
  }
}

/** A service that learns from a million cases, each with an id and a predicate that no earlier one had. */
function showService(): void {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const theory = new Theory().load(
    readFileSync(new URL("../examples/fees/theory.pl", import.meta.url), "utf8"),
  );
  header("Calls", "µs a call", "Heap, MB");
  for (let calls = 0; calls < 10 * CALLS_A_ROW;) {
    const start = cpuMilliseconds();
    do {
      const id = `p${calls}`;
      learn(theory.layer().load(`enrolled(${id}). note_${id}(1).`), "fee(Id, _)", { values: { Id: id } });
    } while (++calls % CALLS_A_ROW !== 0);
    const microseconds = (1000 * (cpuMilliseconds() - start)) / CALLS_A_ROW;
    collectGarbage();
    row(calls, microseconds.toFixed(0), (process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
}

// Growth goes last: once V8 has seen large structures survive, it allocates small ones as long-lived too.
const [only] = process.argv.slice(2);
if (only === "service") showService();
if (only === undefined || only === "textbook") compareWithTextbook();
if (only === undefined || only === "growth") showGrowth();
