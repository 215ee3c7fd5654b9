import { isoDate } from "../cases/values.ts";

/** Whether the day or the month comes first in a date such as `03/04/2027`. */
export type DateOrder = "dmy" | "mdy";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const MIDNIGHT = /[T ](?:0?0:00(?::00(?:\.0+)?)?Z?|12:00(?::00)? AM)$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const DAY_AND_NAME = /^(?<day>\d\d?)[-. ]+(?<name>[a-z]{3,9})[-., ]+(?<year>\d{4})$/i;
const NAME_AND_DAY = /^(?<name>[a-z]{3,9})[. ]+(?<day>\d\d?),? (?<year>\d{4})$/i;

/** The days that a cell can mean, each as `2027-04-03`. Undefined if it does not have the form of a date. */
export function readDate(cell: string, order: DateOrder | undefined): string[] | undefined {
  const text = cell.replace(MIDNIGHT, "");
  const days = (...readings: (string | undefined)[]): string[] =>
    [...new Set(readings)].filter((day) => day !== undefined);
  const iso = YEAR_FIRST.exec(text)?.map(Number);
  if (iso) return days(isoDate(iso[1], iso[3], iso[4]));
  const local = YEAR_LAST.exec(text)?.map(Number);
  if (local) {
    const [, first, , second, year] = local;
    return days(
      order === "mdy" ? undefined : isoDate(year, second, first),
      order === "dmy" ? undefined : isoDate(year, first, second),
    );
  }
  const named = (DAY_AND_NAME.exec(text) ?? NAME_AND_DAY.exec(text))?.groups;
  const month = named ? MONTHS.findIndex((name) => name.startsWith(named.name.toLowerCase())) + 1 : 0;
  return named && month > 0 ? days(isoDate(Number(named.year), month, Number(named.day))) : undefined;
}
