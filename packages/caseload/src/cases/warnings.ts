import { distance } from "fastest-levenshtein";
import type { CaseMapping } from "./mapping.ts";
import { foldName, ownName } from "./names.ts";
import { quoted } from "./values.ts";

/** Something about the records that may make every decision wrong. */
export interface CaseWarning {
  readonly code:
    | "unread-field"
    | "unsupplied-predicate"
    | "misspelt-value"
    | "incomplete-item"
    | "unmatched-rows";
  /** The field, the predicate as `name/arity`, or the table. */
  readonly subject: string;
  readonly message: string;
}

function isNear(field: string, predicate: string): boolean {
  const [one, other] = [foldName(field), foldName(ownName(predicate))];
  return distance(one, other) <= Math.min(one.length, other.length) / 3;
}

/**
 * Where the fields that were seen and the predicates that the goal reaches do not meet. With two versions of the
 * rules, a field is unread only if both leave it so.
 */
export function warningsOf(...mappings: readonly CaseMapping[]): CaseWarning[] {
  const all = mappings.flatMap(mismatchesOf);
  return [...Map.groupBy(all, ({ code, subject }) => `${code} ${subject}`).values()]
    .filter((alike) => alike[0].code !== "unread-field" || alike.length === mappings.length)
    .map((alike) => alike[alike.length - 1]);
}

function mismatchesOf(mapping: CaseMapping): CaseWarning[] {
  const { theory, seen } = mapping;
  if (seen.size === 0) return [];
  const supplied = new Set(seen.values().flatMap((field) => field?.predicates ?? []));
  const unsupplied = mapping.predicates.filter(
    (each) => each.reached && !supplied.has(each) && theory.clauses(each.name, each.arity).length === 0,
  );
  const warnings: CaseWarning[] = [];
  for (const [name, field] of seen) {
    if (field?.nearMisses.size) {
      const listed = [...field.nearMisses]
        .slice(0, 3)
        .map(([text, atom]) => `${quoted(text)} (did you mean ${atom}?)`);
      const message = `the field "${name}" has a value that the rules never mention: ${listed.join(", ")}`;
      warnings.push({ code: "misspelt-value", subject: name, message });
    }
    if (field?.hadGap) {
      const message = `some items of "${name}" have an empty field, and so give no fact`;
      warnings.push({ code: "incomplete-item", subject: name, message });
    }
    if (field?.predicates.some(({ reached }) => reached) || mapping.isKey(name) || mapping.isExpected(name))
      continue;
    if (mapping.isIgnored(name)) continue;
    const meant = unsupplied.find((each) => isNear(name, each.name));
    const defined = theory
      .predicates()
      .find((each) => !each.isCase && foldName(each.name) === foldName(name));
    const hint = meant
      ? ` (did you mean ${ownName(meant.name)}?)`
      : defined
        ? `, since they define ${defined.name}/${defined.arity} themselves and do not declare it dynamic`
        : "";
    warnings.push({
      code: "unread-field",
      subject: name,
      message: `the rules never read the field "${name}"${hint}`,
    });
  }
  for (const { name, arity } of unsupplied) {
    const subject = `${name}/${arity}`;
    const message = `no field supplies ${subject}, so it is false for every case`;
    warnings.push({ code: "unsupplied-predicate", subject, message });
  }
  return warnings;
}

/** What a mapping has noticed of a field, as plain data that another thread's mapping can take over. */
export type Sighting = readonly [
  name: string,
  hadGap: boolean,
  nearMisses: ReadonlyMap<string, string> | undefined,
];

export const sightingsOf = ({ seen }: CaseMapping): Sighting[] =>
  [...seen].map(([name, field]) => [name, field?.hadGap === true, field?.nearMisses]);

export function addSightings(mapping: CaseMapping, sightings: readonly Sighting[]): void {
  for (const [name, hadGap, nearMisses = []] of sightings) {
    const field = mapping.see(name);
    if (field === undefined) continue;
    field.hadGap ||= hadGap;
    for (const [text, atom] of nearMisses) field.nearMisses.set(text, atom);
  }
}
