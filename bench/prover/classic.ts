import { readFileSync } from "node:fs";
import type { Peer } from "./peers.ts";
import { beside, figure, geometricMean, printTable, race } from "./race.ts";

const PROGRAMS = ["nreverse", "tak", "zebra", "queens", "crypt", "derive", "query", "polynomials", "qsort"];
/** One run of these takes tau-prolog from seconds to minutes. */
const TOO_LONG_FOR_TAU = new Set(["tak", "zebra", "queens", "polynomials"]);

export async function classic(all: readonly Peer[]): Promise<void> {
  const ratios = all.map((): number[] => []);
  const rows = [];
  for (const name of PROGRAMS) {
    const runners = all.filter((peer) => peer.name !== "tau-prolog" || !TOO_LONG_FOR_TAU.has(name));
    const times = await race(runners, readFileSync(new URL(`programs/${name}.pl`, import.meta.url), "utf8"));
    const cells = all.map((peer, index) => {
      const time = times[runners.indexOf(peer)];
      if (time === undefined) return "not run";
      ratios[index].push(time / times[0]);
      return index === 0 ? figure(time) : beside(time, times[0]);
    });
    rows.push([name, ...cells]);
  }
  rows.push(["Geometric mean", ...ratios.map((each) => `${figure(geometricMean(each))}x`)]);
  printTable("Classic programs: CPU ms a run, warm, best batch", ["", ...all.map((peer) => peer.name)], rows);
}
