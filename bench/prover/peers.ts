import { fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { SWIPLModule } from "swipl-wasm";

/** A Prolog system. Times are CPU milliseconds. */
export interface Engine {
  /** Replaces the program. */
  load(text: string): Promise<number>;
  /** Throws unless the goal holds. */
  time(goal: string): Promise<number>;
}

/** An engine in a process of its own. */
export interface Peer extends Engine {
  readonly name: string;
  close(): void;
}

export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  if ((await work()) === false) throw new Error("a benchmark's goal failed");
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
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

export const startWasm = async (): Promise<SWIPLModule> =>
  (await import("swipl-wasm")).default({ arguments: ["-O", "-q"] });

/** One of the systems in `hosted.ts`. */
export function hosted(name: string): Peer {
  const child = fork(new URL("hosted.ts", import.meta.url), [name]);
  child.on("exit", (code) => {
    if (code) throw new Error(`${name} ended with status ${code}`);
  });
  async function ask(method: keyof Engine, text: string): Promise<number> {
    child.send([method, text]);
    return (await once(child, "message"))[0];
  }
  return {
    name,
    load: (text) => ask("load", text),
    time: (goal) => ask("time", goal),
    close: () => child.kill(),
  };
}
