import { type Entry, FORMATS, type Format } from "./entry.ts";
import { checkChoice } from "./error.ts";
import type { Layout } from "./layout.ts";
import { readBack, worthChecking } from "./write/check.ts";
import {
  cmudictLines,
  ipaDictLines,
  kaldiLines,
  lexiconpLines,
  mfaLines,
  oldCmudictLines,
} from "./write/lines.ts";
import { plsLayout, plsLines, plsObjections } from "./write/pls.ts";
import { csvLayout, csvLines, EXTRAS, type Extra, tsvLines } from "./write/table.ts";
import { alignerObjection, kaldiObjections, type Objection, scaledToOne } from "./write/tools.ts";

/** An entry that a format cannot hold. */
export interface Lost {
  entry: Entry;
  reason: string;
}

/** A lexicon as text, with an account of whatever did not fit the format. */
export interface Written {
  text: string;
  /** Entries that were left out, or that would be read back as something else. */
  lost: Lost[];
  /** What the other entries had to do without, in sentences for the user. */
  notes: string[];
}

interface Writer {
  lines(entries: readonly Entry[], layout: Layout): string[];
  /** A table holds what its layout has columns for. */
  holds?: Extra[];
  /** A space ends the word. */
  spaceEndsWord?: true;
  /** What the programs that read the format would refuse or misread. */
  objections?(layout: Layout): Objection;
}

const WRITERS: Record<Format, Writer> = {
  tsv: { lines: tsvLines },
  wikipron: { lines: tsvLines },
  csv: { lines: csvLines },
  cmudict: { lines: cmudictLines, holds: ["comment"], spaceEndsWord: true },
  "cmudict-0.7b": { lines: oldCmudictLines, holds: [], spaceEndsWord: true },
  kaldi: { lines: kaldiLines, holds: [], spaceEndsWord: true, objections: () => kaldiObjections(false) },
  lexiconp: {
    lines: lexiconpLines,
    holds: ["probability"],
    spaceEndsWord: true,
    objections: () => kaldiObjections(true),
  },
  mfa: { lines: mfaLines, holds: ["probability", "silence"], objections: () => alignerObjection },
  "ipa-dict": { lines: ipaDictLines, holds: [] },
  pls: { lines: plsLines, holds: ["alias"], objections: plsObjections },
};

const WITHOUT: Record<Extra, string> = {
  probability: "probabilities; entries written without theirs",
  silence: "silence probabilities; entries written without theirs",
  alias: "aliases; entries written with their alias's phones",
  comment: "comments; entries written without theirs",
};

const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;

const isUnprintable = (phone: string): boolean =>
  (phone.length > 1 || phone < " ") && UNPRINTABLE.test(phone);

function faultOf(entry: Entry, format: Format, holds: readonly Extra[]): string | undefined {
  const { word, phones, alias } = entry;
  if (word.trim() === "") return "an empty word";
  if (UNPRINTABLE.test(word) || phones.some(isUnprintable) || (alias && UNPRINTABLE.test(alias)))
    return "a control character";
  if (WRITERS[format].spaceEndsWord && /\s/.test(word)) return "a word with a space";
  if (phones.length === 0 && !alias) return "a word with no phones";
  if (phones.length === 0 && !holds.includes("alias")) return "an alias";
  if (format === "ipa-dict" && phones.some((phone) => phone.includes("/"))) return "a phone with a slash";
  return undefined;
}

function completed(layout: Layout, format: Format, entries: readonly Entry[]): Layout {
  if (format === "pls") return plsLayout(entries, layout);
  return format === "csv" && !layout.columns ? { ...layout, ...csvLayout(entries) } : layout;
}

/** Writes entries in a format. The `layout` of a lexicon that was read makes the text match that file. */
export function writeLexicon(entries: readonly Entry[], format: Format, layout: Layout = {}): Written {
  checkChoice("format", format, FORMATS);
  const fullLayout = completed(layout, format, entries);
  const { lines, holds = EXTRAS.filter((extra) => fullLayout.columns?.[extra] !== undefined) } =
    WRITERS[format];
  const objection = layout.format === format ? undefined : WRITERS[format].objections?.(fullLayout);
  const scaled = objection && holds.includes("probability") ? scaledToOne(entries) : undefined;
  const textOf = (some: readonly Entry[]): string =>
    [...lines(scaled ? some.map(scaled) : some, fullLayout), ""].join("\n");

  const lost: Lost[] = [];
  const kept = entries.filter((entry) => {
    const fault = faultOf(entry, format, holds) ?? objection?.(entry);
    if (fault) lost.push({ entry, reason: `left out, as ${format} cannot hold ${fault}` });
    return !fault;
  });
  const notes = EXTRAS.filter((extra) => !holds.includes(extra)).flatMap((extra) => {
    const count = kept.filter((entry) => entry[extra] !== undefined).length;
    return count > 0 ? [`${format} cannot hold ${WITHOUT[extra]}: ${count}`] : [];
  });

  // These formats have no way to escape a word or a phone that looks like part of their syntax.
  const checked = worthChecking(kept);
  const { options, misread } = readBack(checked, textOf(checked), format);
  const settings = Object.entries(options).map(([name, value]) => `the \`${name}\` option set to ${value}`);
  if (settings.length > 0) notes.push(`the result is ambiguous: read it with ${settings.join(" and ")}`);
  for (const entry of misread)
    lost.push({ entry, reason: `written, but ${format} cannot hold it so that it reads back the same` });
  return { text: textOf(kept), lost, notes };
}
