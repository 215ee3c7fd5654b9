import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type SolveOptions, Theory } from "@ebl/prover";
import SWIPL from "swipl-wasm";

/** A Prolog system. Times are CPU milliseconds. */
export interface Peer {
  readonly name: string;
  /** Replaces the program. */
  load(text: string): Promise<number>;
  /** Throws unless the goal holds. */
  time(goal: string): Promise<number>;
  close?(): void;
}

export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  if ((await work()) === false) throw new Error("a benchmark's goal failed");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function ebl(name = "ebl", options: SolveOptions = {}): Peer {
  let theory = new Theory();
  return {
    name,
    load: (text) => cpuTime(() => (theory = new Theory().load(text))),
    time: (goal) => cpuTime(() => theory.query(goal, {}, options).first() !== undefined),
  };
}

const SERVE = `repeat, read(Goal), (Goal == end_of_file -> halt ; true), statistics(process_cputime, Start),
  (call(Goal) -> statistics(process_cputime, End), Time is 1000 * (End - Start) ; Time = failed),
  print(Time), nl, flush_output, fail`;

/** Undefined unless `swipl` is on the PATH. */
export function native(): Peer | undefined {
  if (spawnSync("swipl", ["--version"]).error) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "ebl-bench-"));
  const file = join(folder, "program.pl");
  const child = spawn("swipl", ["-O", "-q", "-g", `prompt(_, ''), ${SERVE}`], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function time(goal: string): Promise<number> {
    child.stdin.write(`${goal}.\n`);
    const milliseconds = Number((await lines.next()).value);
    if (Number.isNaN(milliseconds)) throw new Error(`${goal} failed in SWI-Prolog`);
    return milliseconds;
  }
  return {
    name: "native SWI-Prolog",
    time,
    async load(text) {
      await time(`unload_file('${file}'), garbage_collect_clauses`);
      writeFileSync(file, text);
      return time(`consult('${file}')`);
    },
    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}

export const startWasm = (): ReturnType<typeof SWIPL> => SWIPL({ arguments: ["-O", "-q"] });

export async function wasm(): Promise<Peer> {
  const swipl = await startWasm();
  const time = (goal: string): Promise<number> =>
    cpuTime(() => (swipl.prolog.query(goal).once() as { success: boolean }).success);
  return {
    name: "swipl-wasm",
    time,
    async load(text) {
      await time("unload_file('/program.pl')");
      swipl.FS.writeFile("/program.pl", text);
      return time("consult('/program.pl')");
    },
  };
}

export async function trealla(): Promise<Peer> {
  const { load, Prolog } = await import("trealla");
  await load();
  let prolog = new Prolog();
  return {
    name: "trealla",
    load(text) {
      prolog = new Prolog();
      return cpuTime(() => prolog.consultText(text));
    },
    time: (goal) => cpuTime(async () => (await prolog.queryOnce(`${goal}.`)).status === "success"),
  };
}

export function tau(): Peer {
  const library = createRequire(import.meta.url)("tau-prolog");
  let session = library.create();
  const ask = (method: string, ...args: string[]): Promise<boolean> =>
    new Promise((resolve, error) => {
      session[method](...args, { success: () => resolve(true), fail: () => resolve(false), error });
    });
  return {
    name: "tau-prolog",
    load(text) {
      session = library.create();
      return cpuTime(() => ask("consult", text));
    },
    time: (goal) => cpuTime(async () => (await ask("query", `${goal}.`)) && ask("answer")),
  };
}
