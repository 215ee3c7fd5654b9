import type { Mapping } from "@ebl/mob-grammar";
import { phoneErrors } from "../eval/align.ts";
import { type Firing, phonesOf } from "./production-system.ts";

/** A place between firings, in the word and in the phones that were said. */
interface Cut {
  letter: number;
  said: number;
}

/** How many letters of context each stretch has, at least, on either side of the mistake. */
const MARGINS = [1, 3, 6];

/** Ever wider stretches of a word around its first mistake, each with its share of the right phones. */
export function* stretchesAround(
  word: string,
  firings: Firing[],
  right: readonly string[],
): Generator<Mapping> {
  const said = phonesOf(firings);
  const errors = phoneErrors(said, right);
  const cuts: Cut[] = [{ letter: 0, said: 0 }];
  let count = 0;
  for (const { start, rule } of firings) {
    cuts.push({ letter: start, said: count });
    count += rule.phones.length;
    cuts.push({ letter: start + rule.letters.length, said: count });
  }
  const [first, last] = [cuts[0], { letter: word.length, said: count }];

  const { at, said: wrong } = errors[0];
  // A missing phone lies between two that were said, and takes no room.
  const before = cuts.find((cut) => cut.said === at) ?? cuts.findLast((cut) => cut.said < at) ?? first;
  const after =
    (wrong === null ? cuts.findLast((cut) => cut.said === at) : undefined) ??
    cuts.find((cut) => cut.said > at) ??
    last;
  for (const margin of MARGINS) {
    const from = cuts.findLast((cut) => cut.letter <= before.letter - margin) ?? first;
    const to = cuts.find((cut) => cut.letter >= after.letter + margin) ?? last;
    const missing = errors.filter((error) => error.said === null && error.at <= to.said).length;
    const extra = errors.filter((error) => error.right === null && error.at < to.said).length;
    yield {
      letters: [...word.slice(from.letter, to.letter)],
      phones: right.slice(from.said, to.said + missing - extra),
    };
  }
}
