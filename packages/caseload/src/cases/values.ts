import { compound, float, integer, list, text as stringOf, type Term } from "@ebl/logic";
import { recordError } from "../errors.ts";
import type { ArgumentType } from "./argument-types.ts";

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([\d:.]+)(?:Z|[+-][\d:]+)?)?$/;
const DAY = 86_400_000;
const TRUTHS = new Map<unknown, boolean>([
  ...[true, 1, "true", "yes", "y", "t", "1"].map((word) => [word, true] as const),
  ...[false, 0, "false", "no", "n", "f", "0", ""].map((word) => [word, false] as const),
]);

/** Reads yes or no, in the ways that spreadsheets and databases write them. */
export function truthOf(value: unknown): boolean | undefined {
  return TRUTHS.get(value) ?? (typeof value === "string" ? TRUTHS.get(value.toLowerCase()) : undefined);
}

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? Number(part) : part)) ?? "";
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** The day as `2027-04-03`, if the calendar has it. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(new Date(0).setUTCFullYear(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.toISOString().slice(0, 10)
    : undefined;
}

/** Text as an atom or as a string, whichever the rules compare it with. */
export function wordOf(text: string, { atoms, strings, otherText }: ArgumentType, field: string): Term {
  if (otherText === "atom" && strings.size === 0) return text;
  const [isAtom, isString] = [atoms.has(text), strings.has(text)];
  if (isAtom !== isString) return isAtom ? text : stringOf(text);
  if (!isAtom && otherText !== "both") return otherText === "atom" ? text : stringOf(text);
  const remedy = isAtom
    ? "Write it in the same quotes throughout the rules"
    : "Make one of the two throughout the rules, or convert with atom_string/2";
  throw recordError(
    field,
    `the rules compare ${quoted(text)} both with an atom and with a string, and it cannot equal both. ${remedy}`,
  );
}

function textTerm(text: string, type: ArgumentType, field: string): Term {
  const parts = type.dates ? ISO_DATE.exec(text) : null;
  if (parts === null) {
    if (type.kind !== "date") return wordOf(text, type, field);
    throw recordError(field, `${quoted(text)} is not a date, as the rules need. Write it as 2027-04-03`);
  }
  if (type.kind !== "date" && /[1-9]/.test(parts[4] ?? "")) return wordOf(text, type, field);
  const [year, month, day] = parts.slice(1, 4).map(Number);
  if (isoDate(year, month, day) === undefined) throw recordError(field, `there is no such day as ${text}`);
  return compound("date", [year, month, day]);
}

/** Database drivers give a day as its midnight: some in UTC, and some in local time. */
function dateTerm(date: Date, type: ArgumentType, field: string): Term {
  const time = date.getTime();
  if (Number.isNaN(time)) throw recordError(field, "the date is invalid");
  if (type.kind === "number") throw recordError(field, "it is a date, and the rules need a number");
  const local = time - date.getTimezoneOffset() * 60_000;
  const day = new Date(local % DAY === 0 ? local : time);
  const isText = type.kind === "text" || (!type.dates && type.atoms.size + type.strings.size > 0);
  if (day.getTime() % DAY !== 0 && type.kind !== "date") return wordOf(date.toISOString(), type, field);
  if (isText) return wordOf(day.toISOString().slice(0, 10), type, field);
  return compound("date", [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()]);
}

/** A value of a record as an argument of a fact. Text is never parsed as Prolog. */
export function termOf(value: unknown, type: ArgumentType, field: string): Term {
  if (typeof value === "number" && Number.isSafeInteger(value)) return value + 0;
  // As an atom it would raise an error far from its field or, like `inf` and `e`, be given a value.
  if (typeof value === "string" && type.kind === "number")
    throw recordError(field, `${quoted(value)} is text, and the rules need a number`);
  if (typeof value === "string")
    return type.dates ? textTerm(value, type, field) : wordOf(value, type, field);
  if (typeof value === "number") {
    if (Number.isFinite(value)) return float(value);
    throw recordError(field, `${value} is not a number that rules can use`);
  }
  if (typeof value === "boolean") {
    const meets = (word: string): boolean => type.atoms.has(word) || type.strings.has(word);
    const saysYes = (meets("yes") || meets("no")) && !meets(String(value));
    return wordOf(saysYes ? (value ? "yes" : "no") : String(value), type, field);
  }
  if (typeof value === "bigint") return integer(value);
  if (Error.isError(value)) throw value;
  if (value instanceof Date) return dateTerm(value, type, field);
  if (Array.isArray(value)) return list(value.map((item) => termOf(item, type, field)));
  throw recordError(field, `${quoted(value)} is not text, a number, a date or a list of those`);
}
