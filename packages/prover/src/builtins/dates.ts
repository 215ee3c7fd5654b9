import {
  argAt,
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
import { converts, type Definitions, GROUND, moded, pure, reads, SEMIDET, writes } from "./define.ts";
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
  const year = deref(date.arg0);
  const field = (index: number, byDefault: Term): Term => {
    const value = index < date.arity ? deref(argAt(date, index)) : byDefault;
    return isVar(value) ? byDefault : value;
  };
  const midnight = new Date(0).setUTCFullYear(asIndex(year), asIndex(field(1, 1)) - 1, asIndex(field(2, 1)));
  const shown =
    midnight / 1000 + asIndex(field(3, 0)) * 3600 + asIndex(field(4, 0)) * 60 + asSeconds(field(5, 0));
  const offset = field(6, "-");
  if (offset !== "-") return momentAt(shown + asIndex(offset), asIndex(offset));
  const west = field(7, "-") === "UTC" ? 0 : localOffset(shown + localOffset(shown));
  return momentAt(shown + west, west);
}

/** Unbound fields get the values that were taken for them. */
function dateToStamp(context: Context, date: Term, result: Term): boolean {
  const { stamp, offset } = momentOf(date);
  const taken = [0, 1, 1, 0, 0, float(0), offset, "-", "-"];
  for (let index = 0; index < (date as Compound).arity; index++) {
    const field = deref(argAt(date as Compound, index));
    if (isVar(field)) context.unify(field, taken[index]);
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

/** An ISO week belongs to the year of its Thursday. */
const thursdayOf = (clock: Date): Date => new Date(clock.getTime() + (4 - (clock.getUTCDay() || 7)) * DAY);

function zoneOffset({ offset }: Moment, separator: string): string {
  const minutes = Math.abs(Math.round(offset / 60));
  return `${offset > 0 ? "-" : "+"}${padded(Math.floor(minutes / 60))}${separator}${padded(minutes % 60)}`;
}

function fractionOfSecond({ stamp }: Moment, modifier: string): string {
  const digits = Number(modifier) || 6;
  return padded(Math.min(Math.round((stamp - Math.floor(stamp)) * 10 ** digits), 10 ** digits - 1), digits);
}

const FIELDS: Record<string, ((moment: Moment, modifier: string) => string | number) | undefined> = {
  Y: ({ clock }) => clock.getUTCFullYear(),
  y: ({ clock }) => padded(clock.getUTCFullYear() % 100),
  C: ({ clock }) => Math.floor(clock.getUTCFullYear() / 100),
  m: ({ clock }) => padded(clock.getUTCMonth() + 1),
  d: ({ clock }) => padded(clock.getUTCDate()),
  e: ({ clock }) => padded(clock.getUTCDate(), 2, " "),
  j: ({ clock }) => padded(dayOfYear(clock) + 1, 3),
  H: ({ clock }) => padded(clock.getUTCHours()),
  k: ({ clock }) => padded(clock.getUTCHours(), 2, " "),
  I: ({ clock }) => padded(clock.getUTCHours() % 12 || 12),
  l: ({ clock }) => padded(clock.getUTCHours() % 12 || 12, 2, " "),
  M: ({ clock }) => padded(clock.getUTCMinutes()),
  S: ({ clock }) => padded(clock.getUTCSeconds()),
  f: fractionOfSecond,
  s: ({ stamp }) => Math.floor(stamp),
  p: ({ clock }) => (clock.getUTCHours() < 12 ? "AM" : "PM"),
  P: ({ clock }) => (clock.getUTCHours() < 12 ? "am" : "pm"),
  A: ({ clock }) => DAYS[clock.getUTCDay()],
  a: ({ clock }) => DAYS[clock.getUTCDay()].slice(0, 3),
  B: ({ clock }) => MONTHS[clock.getUTCMonth()],
  b: ({ clock }) => MONTHS[clock.getUTCMonth()].slice(0, 3),
  u: ({ clock }) => clock.getUTCDay() || 7,
  w: ({ clock }) => clock.getUTCDay(),
  U: ({ clock }) => padded(Math.floor((dayOfYear(clock) + 7 - clock.getUTCDay()) / 7)),
  W: ({ clock }) => padded(Math.floor((dayOfYear(clock) + 8 - (clock.getUTCDay() || 7)) / 7)),
  V: ({ clock }) => padded(Math.floor(dayOfYear(thursdayOf(clock)) / 7) + 1),
  G: ({ clock }) => thursdayOf(clock).getUTCFullYear(),
  z: zoneOffset,
  Z: (moment, modifier) => (moment.offset === 0 ? "UTC" : zoneOffset(moment, modifier)),
  n: () => "\n",
  t: () => "\t",
  "%": () => "%",
};

function formatTime(template: string, moment: Moment): string {
  return template.replace(/%(:|\d*)(.)/g, (directive, modifier: string, letter: string) => {
    if (letter in SHORTHANDS) return formatTime(SHORTHANDS[letter], moment);
    const field = FIELDS[letter];
    if (field === undefined) throw domainError("time_format", directive);
    return String(field(moment, modifier));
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
  "get_time/1": moded(
    reads("volatile", (context, stamp) => context.unify(stamp, float(Date.now() / 1000))),
    GROUND,
  ),
  "date_time_stamp/2": moded(pure(dateToStamp), "?,- is semidet"),
  "stamp_date_time/3": moded(pure(stampToDate), GROUND),
  "day_of_the_week/2": moded(
    converts((date) => momentOf(date).clock.getUTCDay() || 7),
    "?,- is semidet",
  ),
  "parse_time/2": moded(converts(parseTime), GROUND),
  "format_time/3": {
    ...writes("prints", (context, sink, template, time) => {
      const moment = isCompound(time) ? momentOf(time) : momentAt(asSeconds(time));
      return send(context, sink, formatTime(asText(template), moment));
    }),
    writesToSink: true,
    modes: [SEMIDET],
  },
};
