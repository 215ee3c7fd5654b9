// The process in which one Prolog for JavaScript runs, so that no other's compiler or garbage is charged to it.
import { createRequire } from "node:module";
import { type SolveOptions, Theory } from "@ebl/prover";
import { cpuTime, type Engine, startWasm } from "./peers.ts";

function ebl(options: SolveOptions = {}): Engine {
  let theory = new Theory();
  return {
    load: (text) => cpuTime(() => (theory = new Theory().load(text))),
    time: (goal) => cpuTime(() => theory.query(goal, {}, options).first() !== undefined),
  };
}

async function wasm(): Promise<Engine> {
  const swipl = await startWasm();
  const time = (goal: string): Promise<number> =>
    cpuTime(() => (swipl.prolog.query(goal).once() as { success: boolean }).success);
  return {
    time,
    async load(text) {
      await time("unload_file('/program.pl')");
      swipl.FS.writeFile("/program.pl", text);
      return time("consult('/program.pl')");
    },
  };
}

async function trealla(): Promise<Engine> {
  const { load, Prolog } = await import("trealla");
  await load();
  let prolog = new Prolog();
  return {
    load(text) {
      prolog = new Prolog();
      return cpuTime(() => prolog.consultText(text));
    },
    time: (goal) => cpuTime(async () => (await prolog.queryOnce(`${goal}.`)).status === "success"),
  };
}

function tau(): Engine {
  const library = createRequire(import.meta.url)("tau-prolog");
  let session = library.create();
  const ask = (method: string, ...args: string[]): Promise<boolean> =>
    new Promise((resolve, error) => {
      session[method](...args, { success: () => resolve(true), fail: () => resolve(false), error });
    });
  return {
    load(text) {
      session = library.create();
      return cpuTime(() => ask("consult", text));
    },
    time: (goal) => cpuTime(async () => (await ask("query", `${goal}.`)) && ask("answer")),
  };
}

const ENGINES: Record<string, () => Engine | Promise<Engine>> = {
  ebl,
  "ebl, recording": () => ebl({ proofs: true }),
  "swipl-wasm": wasm,
  trealla,
  "tau-prolog": tau,
};

const engine = ENGINES[process.argv[2]]();
process.on("message", async ([method, text]: [keyof Engine, string]) =>
  process.send?.(await (await engine)[method](text)),
);
