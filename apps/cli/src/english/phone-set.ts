import { convertAnswer, type PhoneSet, type Voice } from "@ebl/mob-english/core";
import type { Answer, Model } from "@ebl/mob-learner/apply";
import { readText } from "../files.ts";

export interface PhoneSetFlags {
  ipa?: boolean;
  voice?: Voice;
  phoneTable?: string;
  encoding?: string;
}

/** A cell without what a spreadsheet adds: quotes around it, and empty cells after it. */
function cellOf(text: string): string {
  const cell = text.replace(/[\s,;]+$/, "").trim();
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** A phone table has a phone on each line, and after it the voice's phones for it, if any. */
export function phoneSetOf({ ipa, phoneTable, encoding }: PhoneSetFlags): PhoneSet {
  if (phoneTable === undefined) return ipa ? "ipa" : "arpabet";
  const rows = readText(phoneTable, encoding)
    .normalize()
    .matchAll(/^\s*([^\s,;]+)[ \t]*[,;]?(.*)$/gm);
  return Object.fromEntries(Array.from(rows, ([, phone, own]) => [cellOf(phone), cellOf(own)]));
}

/** Gives answers in the phones that the flags ask for. */
export function converterFor(flags: PhoneSetFlags, model: Model): (answer: Answer) => Answer {
  const set = flags.voice ?? phoneSetOf(flags);
  return (answer) => convertAnswer(answer, set, model);
}
