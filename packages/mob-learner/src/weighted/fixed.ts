import type { Fixed } from "../method.ts";
import { samePhones } from "../spelling.ts";
import { fromOne, type Inventory } from "./inventory.ts";
import type { phonesOf } from "./ranking.ts";
import type { Filter } from "./search.ts";

/**
 * How to search when the phones of some letters are fixed. Where the model knows the mapping, the search must take it,
 * and so fits the other letters to it. Elsewhere the search is free, and its choice is then replaced.
 */
export function fixing(
  { mappings, letterOf, firstMapping, usualEnd }: Inventory,
  letters: readonly number[],
  fixed: Fixed,
): { filter: Filter; say: typeof phonesOf } {
  const phones = fixed.map((own) => own && fromOne(own));
  const forced = phones.map((own, at) => {
    for (let mapping = firstMapping[letters[at]]; own && mapping < firstMapping[letters[at] + 1]; mapping++) {
      if (samePhones(mappings[mapping].phones, own)) return mapping;
    }
    return undefined;
  });
  return {
    filter: (at, _, mapping) =>
      forced[at] === undefined ? mapping < usualEnd[letterOf[mapping]] : mapping === forced[at],
    say: (_, path) => Array.from(path, (mapping, at) => phones[at] ?? mappings[mapping].phones).flat(),
  };
}
