import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hosted, native, type Peer } from "./peers.ts";
import { beside, figure, geometricMean, printTable, REPEAT, race } from "./race.ts";

const QUIET = ":- style_check(-singleton).\n:- style_check(-discontiguous).\n";
const read = (path: string | URL): string => readFileSync(path, "utf8");

/** Each program gets new processes: SWI-Prolog does not wholly unload a predicate that was only declared. */
async function printRaces(title: string, programs: Map<string, string>): Promise<void> {
  const rows = [];
  const ratios: number[][] = [];
  let names: string[] = [];
  for (const [name, program] of programs) {
    const peers = [hosted("ebl"), hosted("ebl, recording"), native() ?? hosted("swipl-wasm")];
    const [ours, ...others] = await race(peers, program);
    for (const peer of peers) peer.close();
    names = peers.map((peer) => peer.name);
    ratios.push(others.map((time) => time / ours));
    rows.push([name, figure(ours), ...others.map((time) => beside(time, ours))]);
  }
  const means = ratios[0].map((_, index) => `${figure(geometricMean(ratios.map((each) => each[index])))}x`);
  printTable(title, ["", ...names], [...rows, ["Geometric mean", "", ...means]]);
}

const GOALS = {
  benefits: "award(ana, 714)",
  access: "may(ines, write, roadmap)",
  pricing: "quote(o1, 36390)",
};

export async function examples(): Promise<void> {
  const programs = Object.entries(GOALS).map(([name, goal]): [string, string] => {
    const texts = ["theory", "example"].map((file) =>
      read(new URL(`../../examples/${name}/${file}.pl`, import.meta.url)),
    );
    return [name, `${QUIET}${texts.join("\n")}\ntop :- ${goal}.`];
  });
  await printRaces("Example theories: CPU ms a decision, warm, best batch", new Map(programs));
}

/** Every eighth of the cases from 52 to 100. */
function taxCases(folder: string): Map<string, string> {
  const statutes = join(folder, "statutes/prolog");
  const files = readdirSync(statutes).filter((file) => file !== "init.pl");
  const law = files.map((file) => read(join(statutes, file))).join("\n");
  const programs = new Map<string, string>();
  for (let number = 52; number <= 100; number += 8) {
    const facts = read(join(folder, `cases/tax_case_${number}.pl`))
      .replace(/^:- (tax\(.*\))\.\s*$/m, "top :- $1.")
      .replace(/^:- (halt|\[statutes).*$/gm, "");
    programs.set(String(number), `${QUIET}${law.replaceAll(" rdiv ", " / ")}\n${facts}`);
  }
  return programs;
}

/** The wall time of the first 20 proofs in a new process, after loading. */
async function coldTime(peer: Peer, program: string): Promise<number> {
  await peer.load(program + REPEAT);
  const start = performance.now();
  await peer.time("repeat_top(20)");
  const time = performance.now() - start;
  peer.close();
  return time;
}

/** Needs `SARA` to name a checkout of github.com/SgfdDttt/sara. */
export async function tax(): Promise<void> {
  const folder = process.env.SARA;
  if (folder === undefined) return;
  const programs = taxCases(folder);
  await printRaces("Tax law: CPU ms a proof, warm, best batch", programs);
  const rows = [];
  const ratios = [];
  for (const [name, program] of programs) {
    const rival = native();
    if (rival === undefined) return;
    const theirs = await coldTime(rival, program);
    const ours = await coldTime(hosted("ebl"), program);
    ratios.push(theirs / ours);
    rows.push([name, figure(ours), beside(theirs, ours)]);
  }
  rows.push(["Geometric mean", "", `${figure(geometricMean(ratios))}x`]);
  printTable(
    "Tax law: wall ms for the first 20 proofs in a new process",
    ["", "ebl", "native SWI-Prolog"],
    rows,
  );
}
