import type { Inventory } from "./inventory.ts";
import type { Filter } from "./search.ts";

/** Keeps a search on the paths by which known mappings give these phones to these letters. */
export function pathsGiving(
  inventory: Inventory,
  letters: readonly number[],
  phones: readonly number[],
): Filter {
  const { firstMapping, mappings } = inventory;
  const fits = (mapping: number, start: number): boolean =>
    mappings[mapping].phones.every((phone, i) => phones[start + i] === phone);
  const width = phones.length + 1;
  /** At `letters * width + phones`, whether so many letters can give so many phones. */
  const reachable = new Uint8Array((letters.length + 1) * width).fill(1, 0, 1);
  for (let cell = 0; cell < letters.length * width; cell++) {
    if (!reachable[cell]) continue;
    const letter = letters[Math.floor(cell / width)];
    for (let mapping = firstMapping[letter]; mapping < firstMapping[letter + 1]; mapping++) {
      if (fits(mapping, cell % width)) reachable[cell + width + inventory.phoneCount(mapping)] = 1;
    }
  }
  return (at, said, mapping) => {
    const start = phones.length - said - inventory.phoneCount(mapping);
    return start >= 0 && reachable[at * width + start] === 1 && fits(mapping, start);
  };
}
