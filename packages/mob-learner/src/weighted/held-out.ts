import { samePhones } from "../spelling.ts";
import type { Outcome } from "./calibrate.ts";
import type { Inventory } from "./inventory.ts";
import { type Paths, pathOf, select } from "./paths.ts";
import { phonesOf, signsOfDoubt } from "./ranking.ts";
import type { Search } from "./search.ts";
import { longer } from "./table.ts";

/** About this many entries are held out, but no more than one in so many. */
const HELD_ENTRIES = 2000;
const LEAST_PERIOD = 6;

/**
 * Moves some words to the end, with all their readings. They are learned later, so that the rules as they
 * stood before can be tried on words they have not seen. `taught` is the number of the other entries.
 */
export function holdOut({ letterOf }: Inventory, paths: Paths): { paths: Paths; taught: number } {
  const size = paths.starts.length - 1;
  const period = Math.max(LEAST_PERIOD, Math.round(size / HELD_ENTRIES));
  const taught: number[] = [];
  const held: number[] = [];
  for (let entry = 0; entry < size; entry++) {
    let hash = 0;
    for (let at = paths.starts[entry]; at < paths.starts[entry + 1]; at++)
      hash = longer(hash, letterOf[paths.mappings[at]]);
    ((hash >>> 8) % period === 0 ? held : taught).push(entry);
  }
  return { paths: select(paths, taught.concat(held)), taught: taught.length || size };
}

/** Pronounces the words from entry `taught` on. */
export function tryHeldOut(search: Search, paths: Paths, taught: number): Outcome[] {
  const { inventory } = search;
  const wasTaught = new Uint8Array(inventory.mappings.length);
  for (let at = 0; at < paths.starts[taught]; at++) wasTaught[paths.mappings[at]] = 1;
  const words = new Map<string, { letters: number[]; readings: number[][] }>();
  for (let entry = taught; entry < paths.starts.length - 1; entry++) {
    const path = pathOf(paths, entry);
    const letters = Array.from(path, (mapping) => inventory.letterOf[mapping]);
    words.getOrInsert(letters.join(), { letters, readings: [] }).readings.push(phonesOf(inventory, path));
  }
  return Array.from(words.values(), ({ letters, readings }) => {
    search.begin(letters);
    const { contenders } = search.run(1);
    // A mapping that only held words use is known here, but would not be for a word that is really new.
    const isRight = (path: Int32Array): boolean =>
      path.every((mapping) => wasTaught[mapping]) &&
      readings.some((phones) => samePhones(phones, phonesOf(inventory, path)));
    return {
      scores: contenders.map(({ scores }) => scores),
      right: contenders.map(({ path }) => isRight(path)),
      signs: signsOfDoubt(contenders[0]),
    };
  });
}
