// Plants errors in 1% of CMUdict, and counts how many of the entries that an audit ranks first are those.
import { auditInThreads } from "@ebl/mob-learner/node";
import { cmudictEntries } from "../packages/mob-english/scripts/cmudict.ts";
import { KINDS, plantErrors } from "./audit/plant.ts";

const { entries, planted } = plantErrors(cmudictEntries(), 0.01, 1);
const start = performance.now();
const { suspects } = await auditInThreads(entries, { top: 2 * planted.size });
const seconds = (performance.now() - start) / 1000;
const kinds = suspects.map(({ entry }) => planted.get(entry));
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

console.log(
  `${planted.size} errors planted in ${entries.length} entries. The audit took ${seconds.toFixed(0)} s.\n`,
);
console.log(
  "| First-ranked entries | Planted | Share of these entries | Share of all planted |\n| --- | --- | --- | --- |",
);
for (const top of [100, 500, planted.size, 2 * planted.size]) {
  const found = kinds.slice(0, top).filter(Boolean).length;
  console.log(`| ${top} | ${found} | ${percent(found, top)} | ${percent(found, planted.size)} |`);
}
console.log(`\n| Kind of error | Found in the first ${2 * planted.size} |\n| --- | --- |`);
for (const kind of KINDS) {
  const count = (among: Iterable<string | undefined>): number =>
    [...among].filter((other) => other === kind).length;
  console.log(`| ${kind} | ${percent(count(kinds), count(planted.values()))} |`);
}
