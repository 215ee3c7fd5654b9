import { type Draft, DraftWriter, nearestWeight } from "./draft.ts";
import type { Inventory } from "./inventory.ts";
import type { Paths } from "./paths.ts";
import { sayingOf } from "./stems.ts";
import { longer } from "./table.ts";

/** A stem counts once a word is this unlikely to share it with any entry by chance, as a natural logarithm. */
const LEAST_SURPRISE = 4;
const SURPRISE_PER_WEIGHT = 3;
const MOST_WEIGHT = 4;
/** Longer stems tell no more than their beginnings. */
const MOST_SURPRISE = 24;

/** A rule for each way in which each stem is said. The less likely a stem is to recur by chance, the more it weighs. */
export function collectStems({ letterOf, totals }: Inventory, { starts, mappings }: Paths): Draft {
  const total = totals.reduce((a, b) => a + b);
  const surprises = totals.map((count) => Math.log(total / count));
  const draft = new DraftWriter();
  for (let entry = 0; entry < starts.length - 1; entry++) {
    let context = 0;
    let saying = 0;
    let surprise = -Math.log(starts.length);
    for (let at = starts[entry]; at < starts[entry + 1] && surprise < MOST_SURPRISE; at++) {
      context = longer(context, letterOf[mappings[at]]);
      saying = longer(saying, mappings[at]);
      surprise += surprises[letterOf[mappings[at]]];
      if (surprise < LEAST_SURPRISE) continue;
      const weight = nearestWeight(
        Math.min((surprise - LEAST_SURPRISE + 1) / SURPRISE_PER_WEIGHT, MOST_WEIGHT),
      );
      draft.add(context, sayingOf(saying), weight, weight);
    }
  }
  return withoutRepeats(draft.finish());
}

function withoutRepeats({ contexts, rules, worths }: Draft): Draft {
  let size = 0;
  for (let i = 0; i < rules.length; i++) {
    if (size > 0 && contexts[i] === contexts[size - 1] && rules[i] === rules[size - 1]) continue;
    contexts[size] = contexts[i];
    rules[size] = rules[i];
    worths[size++] = worths[i];
  }
  return { contexts: contexts.slice(0, size), rules: rules.slice(0, size), worths: worths.slice(0, size) };
}
