import { Theory } from "@ebl/prover";
import { cpuTime, type Peer } from "./peers.ts";
import { beside, figure, printTable } from "./race.ts";

const LOOKUPS = 20_000;

const factsText = (count: number): string =>
  Array.from(
    { length: count },
    (_, id) => `employee(${id}, e${id}, dept${id % 97}, badge(${count - id})).\n`,
  ).join("");

export async function loading([ebl, , rival]: readonly Peer[]): Promise<void> {
  const rows = [];
  for (const count of [200_000, 2_000_000]) {
    const text = factsText(count);
    const ours = await ebl.load(text);
    const theirs = count > 200_000 ? "not run" : beside(await rival.load(text), ours);
    rows.push([figure(count), figure(ours), figure((1000 * ours) / count), theirs]);
  }
  printTable("Loading facts from text: CPU ms", ["Facts", "ebl", "µs a fact", rival.name], rows);
}

export async function lookups(): Promise<void> {
  const goals = {
    first: "employee(K, _, _, _)",
    second: "employee(_, N, _, _)",
    "inside the fourth": "employee(_, _, _, badge(K))",
  };
  const rows = [];
  for (const count of [2000, 20_000, 200_000]) {
    const theory = new Theory().load(factsText(count));
    const keys = Array.from({ length: LOOKUPS }, (_, index) => 1 + ((index * 7919) % (count - 1)));
    theory.addFacts(
      "key",
      keys.map((id) => ({ id, name: `e${id}` })),
      { columns: ["id", "name"] },
    );
    const cells = [];
    for (const goal of Object.values(goals)) {
      const times = [];
      for (let round = 0; round < 5; round++) {
        times.push(await cpuTime(() => theory.query(`forall(key(K, N), ${goal})`).first() !== undefined));
      }
      cells.push(figure((1000 * Math.min(...times)) / LOOKUPS));
    }
    rows.push([figure(count), ...cells]);
  }
  printTable("A look-up by one bound argument: µs", ["Facts", ...Object.keys(goals)], rows);
}
