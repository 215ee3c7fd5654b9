export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

/** A date and a time as a text gives them. All are in seconds, and `offset` is west of Greenwich. */
export interface ParsedDate {
  readonly format: "iso_8601" | "rfc_1123";
  readonly midnight: number;
  readonly seconds: number;
  /** Undefined for local time. */
  readonly offset: number | undefined;
}

const DAY = 86_400;
const CALENDAR_DATE = /^(\d{4})(?:-?(\d\d)(?:-?(\d\d))?)?$/;
const WEEK_DATE = /^(\d{4})-?W(\d\d)-?([1-7])$/;
const ORDINAL_DATE = /^(\d{4})-?(\d{3})$/;
const TIME = /^(\d\d)(?::?(\d\d)(?::?(\d\d(?:[.,]\d+)?))?)?(Z|[-+]\d\d(?::?\d\d)?)?$/;
const RFC_1123 = /^[A-Z][a-z]{2}, (\d\d?) ([A-Z][a-z]{2}) (\d{4}) (\d\d:\d\d:\d\d) (GMT|UTC?|[-+]\d{4})$/;

const midnightOf = (year: number, month: number, day: number): number =>
  new Date(0).setUTCFullYear(year, month - 1, day) / 1000;
const dateAt = (seconds: number): Date => new Date(seconds * 1000);

function calendarDay(year: number, month: number, day: number): number | undefined {
  const midnight = midnightOf(year, month, day);
  return dateAt(midnight).getUTCMonth() === month - 1 && dateAt(midnight).getUTCDate() === day
    ? midnight
    : undefined;
}

/** Week 1 has the 4th of January in it, and a week belongs to the year of its Thursday. */
function weekDay(year: number, week: number, day: number): number | undefined {
  const fourth = midnightOf(year, 1, 4);
  const thursday = fourth + (7 * (week - 1) + 4 - (dateAt(fourth).getUTCDay() || 7)) * DAY;
  return dateAt(thursday).getUTCFullYear() === year ? thursday + (day - 4) * DAY : undefined;
}

function readDay(text: string): number | undefined {
  const [week, ordinal, calendar] = [WEEK_DATE, ORDINAL_DATE, CALENDAR_DATE].map((form) =>
    form
      .exec(text)
      ?.slice(1)
      .map((digits = "1") => Number(digits)),
  );
  if (week) return weekDay(week[0], week[1], week[2]);
  if (calendar) return calendarDay(calendar[0], calendar[1], calendar[2]);
  const midnight = ordinal && midnightOf(ordinal[0], 1, ordinal[1]);
  return midnight !== undefined && dateAt(midnight).getUTCFullYear() === ordinal?.[0] ? midnight : undefined;
}

function readTime(text: string): Pick<ParsedDate, "seconds" | "offset"> | undefined {
  const [found, hours, minutes = "0", second = "0", zone] = TIME.exec(text) ?? [];
  const secondsPast = Number(second.replace(",", "."));
  const seconds = Number(hours) * 3600 + Number(minutes) * 60 + secondsPast;
  // A day may end at 24:00, and a minute may have a leap second.
  const isPossible = Number(minutes) < 60 && secondsPast < 61 && (Number(hours) < 24 || seconds === DAY);
  if (found === undefined || !isPossible) return undefined;
  if (zone === undefined || zone === "Z") return { seconds, offset: zone === "Z" ? 0 : undefined };
  const [zoneHours, zoneMinutes] = [Number(zone.slice(1, 3)), Number(zone.slice(3).replace(":", ""))];
  const apart = zoneHours * 3600 + zoneMinutes * 60;
  return zoneHours < 24 && zoneMinutes < 60
    ? { seconds, offset: zone.startsWith("+") ? -apart : apart }
    : undefined;
}

/** Reads ISO 8601 or RFC 1123. Undefined for any other text, and for a day or a time that does not exist. */
export function parseDate(text: string): ParsedDate | undefined {
  const [isMail, day, month, year, clock, zone] = RFC_1123.exec(text) ?? [];
  if (isMail) {
    const midnight = calendarDay(
      Number(year),
      MONTHS.findIndex((name) => name.startsWith(month)) + 1,
      Number(day),
    );
    const time = readTime(clock + zone.replace(/^[A-Z]+/, "Z"));
    return midnight === undefined ? undefined : time && { format: "rfc_1123", midnight, ...time };
  }
  const [dayText, timeText = "00Z", ...more] = text.split(/[T ]/);
  const midnight = more.length === 0 ? readDay(dayText) : undefined;
  const time = readTime(timeText);
  return midnight === undefined ? undefined : time && { format: "iso_8601", midnight, ...time };
}
