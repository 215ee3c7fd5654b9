import { MobError } from "./error.ts";
import type { Mapping } from "./grammar.ts";

/**
 * Reads mappings as people type them, such as `l=L, es=Z; x → K S`. Commas, semicolons or line breaks part them.
 * Letters are put in lower case and decomposed, as a learner has them. Anything else is refused.
 */
export function parseMappings(text: string): Mapping[] {
  const items = text.split(/[,;\n]/).filter((item) => item.trim() !== "");
  return items.map((item) => {
    const [letters, phones, ...more] = item.split(/=|→|->/).map((side) => side.trim());
    if (phones === undefined || more.length > 0 || !/^\S+$/.test(letters)) {
      throw new MobError(
        "bad-mapping",
        `"${item.trim()}" is not a mapping. Write them as in l=L, x=K S, with commas between`,
        { text: item.trim() },
      );
    }
    return { letters: [...letters.toLowerCase().normalize("NFD")], phones: phones.match(/\S+/g) ?? [] };
  });
}
