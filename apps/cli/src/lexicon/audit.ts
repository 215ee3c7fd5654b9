import type { ReadOptions } from "@ebl/lexicon";
import type { AuditOptions, PhoneCount, Suspect } from "@ebl/mob-learner";
import { auditInThreads } from "@ebl/mob-learner/node";
import { counted } from "../counts.ts";
import { brief, inline, table } from "../mob/print.ts";
import { progressLine } from "../mob/progress.ts";
import { readEntries } from "./read.ts";

interface AuditFlags extends ReadOptions, Pick<AuditOptions, "top" | "folds" | "vowels"> {
  threads?: number;
  json?: boolean;
}

function placeOf({ file, line }: Suspect["entry"]): string {
  return file === undefined ? `${line}` : `${file}:${line}`;
}

function describeSuspects(suspects: readonly Suspect[]): string {
  if (suspects.length === 0) return "Every entry is as the others would have it.";
  const rows = suspects.map(({ entry, expected, surprise }) =>
    [placeOf(entry), entry.word, entry.phones.join(" "), expected.join(" "), surprise.toFixed(1)].map(inline),
  );
  return table([["line", "word", "listed", "expected", "surprise"], ...rows], 4);
}

function describePhones(phones: readonly PhoneCount[]): string {
  const counts = phones.map(({ phone, entries }) => `${inline(phone)} ${entries}`);
  const rare = phones.flatMap(({ phone, entries, rare, examples }) => {
    const places = examples.map((entry) => `${brief(entry.word)} (${placeOf(entry)})`);
    return rare ? [[inline(phone), `${entries}`, places.join(", ")]] : [];
  });
  const inventory = `${counted(phones.length, "phone")}, each with the number of entries that have it:\n${counts.join(", ")}`;
  return `${inventory}\n\n${rare.length > 0 ? table([["rare phone", "entries", "as in"], ...rare], 3) : "No phone is rare."}`;
}

export async function audit(paths: string[], flags: AuditFlags): Promise<void> {
  const entries = readEntries(paths, flags);
  const progress = progressLine();
  const found = await auditInThreads(entries, { ...flags, onProgress: progress.show }).finally(
    progress.clear,
  );
  if (flags.json) return console.log(JSON.stringify(found));
  if (flags.top !== 0) console.log(`${describeSuspects(found.suspects)}\n`);
  console.log(describePhones(found.phones));
}
