/** What `Work Hours`, `workHours` and `work_hours` have in common. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** What `Full time` and `full_time` have in common. Other signs count, since `A+` is not `A-`. */
export function foldValue(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, "_");
}

/** The one of some names that is spelled like this one: exactly, if there is such. */
export function findName(names: readonly string[], name: string): string | undefined {
  if (names.includes(name)) return name;
  const folded = foldName(name);
  return names.find((each) => foldName(each) === folded);
}
