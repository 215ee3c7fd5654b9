import {
  argsOf,
  type Compound,
  deref,
  float,
  isCompound,
  isNumber,
  isVar,
  struct,
  type Term,
} from "@ebl/logic";
import type { Context } from "../builtin.ts";
import { asIndex, asText, domainError, typeError } from "./check.ts";
import { converts, type Definitions, pure, reads, writes } from "./define.ts";
import { toDouble } from "./numbers/operations.ts";
import { send } from "./output.ts";

/** A moment as a clock shows it. `offset` is in seconds west of Greenwich, as in SWI-Prolog. */
interface Moment {
  readonly stamp: number;
  readonly offset: number;
  /** Its UTC fields are the clock's. */
  readonly clock: Date;
}

const DAY = 86_400_000;
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const SHORTHANDS: Record<string, string> = {
  F: "%Y-%m-%d",
  T: "%H:%M:%S",
  R: "%H:%M",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
  c: "%a %b %e %H:%M:%S %Y",
  "+": "%a %b %e %H:%M:%S %Y",
  r: "%I:%M:%S %p",
  h: "%b",
};

function asSeconds(term: Term): number {
  if (!isNumber(term)) throw typeError("float", term);
  return toDouble(term);
}

const localOffset = (stamp: number): number =>
  Math.round(new Date(stamp * 1000).getTimezoneOffset() * 60) + 0;

function momentAt(stamp: number, offset = localOffset(stamp)): Moment {
  const clock = new Date(Math.floor(stamp - offset) * 1000);
  if (Number.isNaN(clock.getTime())) throw domainError("time_stamp", float(stamp));
  return { stamp, offset, clock };
}

/** Fields may overflow: day 32 of January is the first of February. Without an offset, the time is local. */
function momentOf(date: Term): Moment {
  if (!isCompound(date) || date.name !== "date" || (date.arity !== 3 && date.arity !== 9)) {
    throw typeError("date", date);
  }
  const fields = argsOf(date).map(deref);
  const [year, month = 1, day = 1, hour = 0, minute = 0, second = 0, offset, zone] = fields.map(
    (field, index) => (isVar(field) && index > 0 ? undefined : field),
  );
  const midnight = new Date(0).setUTCFullYear(asIndex(year as Term), asIndex(month) - 1, asIndex(day));
  const shown = midnight / 1000 + asIndex(hour) * 3600 + asIndex(minute) * 60 + asSeconds(second);
  let west = zone === "UTC" ? 0 : localOffset(shown + localOffset(shown));
  if (offset !== undefined && offset !== "-") west = asIndex(offset);
  return momentAt(shown + west, west);
}

/** Unbound fields get the values that were taken for them. */
function dateToStamp(context: Context, date: Term, result: Term): boolean {
  const { stamp, offset } = momentOf(date);
  const taken = [0, 1, 1, 0, 0, float(0), offset, "-", "-"];
  for (const [index, field] of argsOf(date as Compound).entries()) {
    if (isVar(deref(field))) context.unify(field, taken[index]);
  }
  return context.unify(result, float(stamp));
}

function stampToDate(context: Context, stamp: Term, date: Term, zone: Term): boolean {
  const isLocal = isVar(zone) || zone === "local";
  const moment = momentAt(asSeconds(stamp), isLocal ? undefined : asIndex(zone === "UTC" ? 0 : zone));
  const { clock, offset } = moment;
  const seconds = float(clock.getUTCSeconds() + (moment.stamp - Math.floor(moment.stamp)));
  const day = [clock.getUTCFullYear(), clock.getUTCMonth() + 1, clock.getUTCDate()];
  const time = [clock.getUTCHours(), clock.getUTCMinutes(), seconds];
  const result = struct("date", ...day, ...time, offset, zone === "UTC" ? zone : "-", "-");
  return (!isLocal || context.unify(zone, "local")) && context.unify(date, result);
}

const padded = (value: number, width = 2, padding = "0"): string => String(value).padStart(width, padding);
const dayOfYear = (clock: Date): number => (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / DAY;

function timeField({ stamp, offset, clock }: Moment, modifier: string, letter: string): string | undefined {
  const hour = clock.getUTCHours();
  const weekday = clock.getUTCDay();
  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(clock.getTime() + (4 - (weekday || 7)) * DAY);
  const minutesEast = Math.abs(Math.round(offset / 60));
  const digits = Number(modifier) || 6;
  const fields: Record<string, () => string | number> = {
    Y: () => clock.getUTCFullYear(),
    y: () => padded(clock.getUTCFullYear() % 100),
    C: () => Math.floor(clock.getUTCFullYear() / 100),
    m: () => padded(clock.getUTCMonth() + 1),
    d: () => padded(clock.getUTCDate()),
    e: () => padded(clock.getUTCDate(), 2, " "),
    j: () => padded(dayOfYear(clock) + 1, 3),
    H: () => padded(hour),
    k: () => padded(hour, 2, " "),
    I: () => padded(hour % 12 || 12),
    l: () => padded(hour % 12 || 12, 2, " "),
    M: () => padded(clock.getUTCMinutes()),
    S: () => padded(clock.getUTCSeconds()),
    f: () =>
      padded(Math.min(Math.round((stamp - Math.floor(stamp)) * 10 ** digits), 10 ** digits - 1), digits),
    s: () => Math.floor(stamp),
    p: () => (hour < 12 ? "AM" : "PM"),
    P: () => (hour < 12 ? "am" : "pm"),
    A: () => DAYS[weekday],
    a: () => DAYS[weekday].slice(0, 3),
    B: () => MONTHS[clock.getUTCMonth()],
    b: () => MONTHS[clock.getUTCMonth()].slice(0, 3),
    u: () => weekday || 7,
    w: () => weekday,
    U: () => padded(Math.floor((dayOfYear(clock) + 7 - weekday) / 7)),
    W: () => padded(Math.floor((dayOfYear(clock) + 8 - (weekday || 7)) / 7)),
    V: () => padded(Math.floor(dayOfYear(thursday) / 7) + 1),
    G: () => thursday.getUTCFullYear(),
    z: () =>
      `${offset > 0 ? "-" : "+"}${padded(Math.floor(minutesEast / 60))}${modifier}${padded(minutesEast % 60)}`,
    Z: () => (offset === 0 ? "UTC" : (fields.z() as string)),
    n: () => "\n",
    t: () => "\t",
    "%": () => "%",
  };
  return fields[letter]?.().toString();
}

function formatTime(template: string, moment: Moment): string {
  return template.replace(/%(:|\d*)(.)/g, (directive, modifier: string, letter: string) => {
    if (letter in SHORTHANDS) return formatTime(SHORTHANDS[letter], moment);
    const field = timeField(moment, modifier, letter);
    if (field === undefined) throw domainError("time_format", directive);
    return field;
  });
}

const ISO_8601 =
  /^(\d{4})(?:-?(\d\d)(?:-?(\d\d))?)?(?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d(?:\.\d+)?))?)?(Z|[-+]\d\d(?::?\d\d)?)?)?$/;

function parseTime(spelling: Term): Term | undefined {
  const found = ISO_8601.exec(asText(spelling));
  if (!found) return undefined;
  const [, year, month = 1, day = 1, hour, minute = 0, second = 0, zone] = found;
  let offset: Term = hour === undefined || zone === "Z" ? 0 : "-";
  if (zone && zone !== "Z") {
    const seconds = Number(zone.slice(1, 3)) * 3600 + Number(zone.slice(3).replace(":", "")) * 60;
    offset = zone.startsWith("+") ? -seconds : seconds;
  }
  const fields = [year, month, day, hour ?? 0, minute].map(Number);
  return float(momentOf(struct("date", ...fields, float(Number(second)), offset, "-", "-")).stamp);
}

export const dates: Definitions = {
  "get_time/1": reads((context, stamp) => context.unify(stamp, float(Date.now() / 1000))),
  "date_time_stamp/2": pure(dateToStamp),
  "stamp_date_time/3": pure(stampToDate),
  "day_of_the_week/2": converts((date) => momentOf(date).clock.getUTCDay() || 7),
  "parse_time/2": converts(parseTime),
  "format_time/3": {
    ...writes((context, sink, template, time) => {
      const moment = isCompound(time) ? momentOf(time) : momentAt(asSeconds(time));
      return send(context, sink, formatTime(asText(template), moment));
    }),
    writesToSink: true,
  },
};
