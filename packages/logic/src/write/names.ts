import { classAt, endOfWord, UPPER } from "../characters.ts";
import type { Term, Var } from "../term.ts";
import { occurrences } from "../walk.ts";

/** A, B, ..., Z, A1, B1, ... */
export function letterName(index: number): string {
  return String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26));
}

const isVariableName = (name: string): boolean =>
  name !== "_" && classAt(name, 0) === UPPER && endOfWord(name, 1) === name.length;

/**
 * Gives each variable a name of its own: its name in the source, numbered if that is taken, or else a letter.
 * With `singletons`, a variable that occurs once is `_`, as in a clause that loads without warnings.
 */
export function nameVariables(
  terms: readonly Term[],
  { singletons = false }: { singletons?: boolean } = {},
): (variable: Var) => string {
  const names = new Map<Var, string>();
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  const stemOf = ({ name = "" }: Var): string => {
    const stem = singletons ? name.replace(/^_+/, "") : name;
    return isVariableName(stem) ? stem : "";
  };
  const give = (variable: Var, name: string): string => {
    names.set(variable, name);
    taken.add(name);
    return name;
  };
  for (const [variable, count] of occurrences(terms)) {
    const stem = stemOf(variable);
    if (singletons && count === 1) names.set(variable, "_");
    else if (stem !== "" && !taken.has(stem)) give(variable, stem);
  }
  return (variable) => {
    const known = names.get(variable);
    if (known !== undefined) return known;
    const stem = stemOf(variable);
    for (let number = lastNumber.get(stem) ?? 0; ; number++) {
      const name = stem === "" ? letterName(number) : `${stem}${/\d$/.test(stem) ? "_" : ""}${number + 2}`;
      if (taken.has(name)) continue;
      lastNumber.set(stem, number);
      return give(variable, name);
    }
  };
}
