import { distance } from "fastest-levenshtein";

/** What `Work Hours`, `workHours` and `work_hours` have in common. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** A longer text is prose, and no other spelling of a word. */
const LONGEST_FOLDED = 1000;

/** What `Full time` and `full_time` have in common. Other signs count, since `A+` is not `A-`. */
export function foldValue(text: string): string {
  if (text.length > LONGEST_FOLDED) return text;
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\0\p{Cf}]/gu, "")
    .replace(/(?<=\p{L})\.$/u, "")
    .replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, "_");
}

/** The one of some names that is spelled like this one: exactly, if there is such. */
export function findName(names: readonly string[], name: string): string | undefined {
  if (names.includes(name)) return name;
  const folded = foldName(name);
  return names.find((each) => foldName(each) === folded);
}

/** Whether a text is an atom but for its letter case, or one letter. Codes such as `b1` and `b2` are meant to differ so. */
export function isMisspelling(text: string, atom: string): boolean {
  if (text.length > LONGEST_FOLDED) return false;
  const [one, other] = [foldValue(text.trim()), foldValue(atom)];
  const isWord = (each: string): boolean => /^\p{L}{2}[\p{L}_]*\p{L}{2}$/u.test(each);
  return one === other || (isWord(one) && isWord(other) && distance(one, other) === 1);
}

/** A predicate that a module keeps to itself is named `module:name`. A record knows only the name. */
export const ownName = (name: string): string => name.slice(name.lastIndexOf(":") + 1);

/** The predicates whose arguments describe goals, and are not values. */
export const DESCRIPTIONS: ReadonlySet<string> = new Set([
  "case_fields",
  "reads_as",
  "cited_as",
  "changeable",
  "operational",
  "operational_together",
  "procedural",
]);

/** Whether two names differ by a slip of the hand: one letter, or two swapped. `rate` and `date` are other words, as are `rent1` and `rent2`. */
export function isTypo(name: string, other: string): boolean {
  const [a, b] = [foldName(name), foldName(other)];
  if (a[0] !== b[0] || Math.max(a.length, b.length) < 4 || a.replace(/\D/g, "") !== b.replace(/\D/g, ""))
    return false;
  const at = a.split("").findIndex((letter, index) => letter !== b[index]);
  return distance(a, b) === 1 || a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b;
}

/** What is left of a key when a spreadsheet or a person has changed its letter case, or written `007` as `7` or `7.0`. */
export function foldKey(key: string): string {
  const lower = key.toLowerCase();
  return lower.startsWith("0") || lower.endsWith("0") ? lower.replace(/^0*(\d+?)(?:\.0+)?$/, "$1") : lower;
}
