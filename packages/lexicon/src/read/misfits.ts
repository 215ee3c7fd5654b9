// Lines that have the shape of an entry, but that the rest of the file shows to be something else.
import type { Layout } from "../layout.ts";
import { hasIpa, isBracketed, splitPhones } from "../notation.ts";
import { share } from "../sample.ts";
import type { Row } from "./draft.ts";
import type { Inventory } from "./inventory.ts";

const NUMBER_OR_ERROR = /(?:^|\s)(?:-?\d*[.,]\d+(?:e[-+]?\d+)?|\d+e-\d+|#N\/A|#[A-Z/0]+[!?]|NaN)(?=\s|$)/;

/** What `misfitFinder` has learned of a file's habits. */
interface Habits {
  inventory: Inventory;
  layout: Layout;
  /** The share of the words, and of the pronunciations, with a letter that only IPA has. */
  ipaInWords: number;
  ipaInPhones: number;
}

function isSwapped(
  { word, pronunciation }: Row,
  { inventory, layout, ipaInWords, ipaInPhones }: Habits,
): boolean {
  if (layout.notation !== "spaced") {
    const isSpoken =
      isBracketed(word) || (/[\u0250-\u02ff]/.test(word) && ipaInWords < 0.35 && ipaInPhones > 0.5);
    return isSpoken && /^[\p{L}'-]+$/u.test(pronunciation) && !hasIpa(pronunciation);
  }
  if (!word.includes(" ") || /\s/.test(pronunciation) || inventory.count(pronunciation) > 1) return false;
  const tokens = splitPhones(word, "spaced");
  return (
    share(tokens, (token) => inventory.count(token) > 0) >= 0.5 || tokens.every((token) => token.length <= 2)
  );
}

/** A sentence in a file whose words end at a space. A name such as "New York" has its phones after it. */
function isSentence(phones: readonly string[], inventory: Inventory): boolean {
  const isWord = (token: string): boolean => inventory.isWordlike(token);
  return phones.length > 2 && phones.slice(-2).some(isWord) && share(phones, isWord) >= 0.4;
}

/** Gives a function that says why a row does not fit the file of which `preview` is a part, if it does not. */
export function misfitFinder(
  preview: readonly Row[],
  inventory: Inventory,
  layout: Layout,
): (row: Row, phones: readonly string[]) => string | undefined {
  const habits = {
    inventory,
    layout,
    ipaInWords: share(preview, ({ word }) => /[\u0250-\u02ff]/.test(word)),
    ipaInPhones: share(preview, ({ pronunciation }) => hasIpa(pronunciation)),
  };
  const isPhone = (cell: string): boolean => layout.notation === "spaced" && inventory.count(cell) > 0;
  return (row, phones) => {
    if (row.alphabet) return undefined;
    const stray = NUMBER_OR_ERROR.exec(row.pronunciation);
    if (stray) return `${stray[0].trim()} among the phones`;
    if (row.further?.some(isPhone)) return "more cells than the other lines, and phones in them";
    if (!row.loose) return isSwapped(row, habits) ? "the word and its phones are swapped" : undefined;
    return isSentence(phones, inventory) ? "a sentence, not phones" : undefined;
  };
}
