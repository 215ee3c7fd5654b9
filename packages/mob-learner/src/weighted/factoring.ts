import { hasMarks, SMALL_EXAMPLES, sharesClasses } from "./chains.ts";
import { Conditions } from "./factored.ts";
import type { Factoring } from "./factorize.ts";
import { DIACRITIC, type Inventory } from "./inventory.ts";
import { CAREFUL_FACTORING, THOROUGH_FACTORING } from "./schedule.ts";

// Which factored rules a lexicon gets. The features are those of `features.ts`.

const NEIGHBOURS =
  "letter letter+1 letter-1 letter+2 letter-2 kind kind+1 kind-1 class+1 class-1 double+ double-";
const SIDES =
  "vowel+1 vowel-1 consonant+ consonant- cluster+ cluster- syllables+ syllables- end+1 end+2 end-1 end-2";
/** A small lexicon would only learn these by heart. */
const FAR = "letter+3 letter-3 kind+2 kind-2 kind+3 kind-3 vowel+2 end+3 end-3";
const SAID = "mapping-1 phone-1 phone-2 sound-1 sound-2 nucleus-1 nucleus-2";

/** Each test of a letter weighs all its usual mappings. Only a lexicon of nonsense has more than this on average. */
const MOST_CHOICES = 32;
/** Factored rules cannot be pruned, so they are left out if they would take more than this share of a model's size. */
const MOST_ROOM = 0.4;
const MACHINES = 2;
const SHARE = 0.6;

/** The factored rules, if any, for a lexicon of so many examples whose rules must fit in `budget` bytes. */
export function factoringFor(inventory: Inventory, examples: number, budget: number): Factoring | undefined {
  const { totals, usualEnd, firstMapping } = inventory;
  const choices = totals.reduce(
    (sum, total, letter) => sum + total * (usualEnd[letter] - firstMapping[letter]),
    0,
  );
  if (!sharesClasses(inventory) || choices > MOST_CHOICES * totals.reduce((a, b) => a + b)) return undefined;

  const isSmall = examples < SMALL_EXAMPLES;
  const features = [
    NEIGHBOURS,
    SIDES,
    !isSmall && FAR,
    inventory.letterKinds.includes(DIACRITIC) && "diacritic+ diacritic-",
    SAID,
    !isSmall && "mapping-2",
    hasMarks(inventory) && "marks-1 marks-2",
    inventory.hasAccents && "accent",
  ].flatMap((names) => (names ? names.split(" ") : []));
  // A larger lexicon has them in both directions, and for its steady letters too.
  const { rank, tables, schedule } = isSmall
    ? { rank: 16, tables: 1, schedule: CAREFUL_FACTORING }
    : { rank: 24, tables: 4, schedule: THOROUGH_FACTORING };
  const rows = new Conditions(inventory, features).rowCount + inventory.mappings.length;
  if (rows * rank * MACHINES * tables > MOST_ROOM * budget) return undefined;
  return { features, machines: MACHINES, rank, schedule, share: SHARE };
}
