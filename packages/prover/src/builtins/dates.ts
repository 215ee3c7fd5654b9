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
import type { Builtins, Context } from "../builtin.ts";
import { asIndex, asText, domainError, typeError } from "./check.ts";
import { converts, GROUND, moded, pure, reads, SEMIDET, writes } from "./define.ts";
import { toDouble } from "./numbers/operations.ts";
import { send } from "./output.ts";
import { MONTHS, parseDate } from "./parse-date.ts";

/** A moment as a clock shows it. `offset` is in seconds west of Greenwich, as in SWI-Prolog. */
interface Moment {
  readonly stamp: number;
  readonly offset: number;
  /** Its UTC fields are the clock's. */
  readonly clock: Date;
  readonly isLocal: boolean;
}

const DAY = 86_400_000;
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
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

/** Summer time is whatever is ahead of the zone's time in January or in July. */
function isSummerTime(stamp: number): boolean {
  const year = new Date(stamp * 1000).getUTCFullYear();
  return localOffset(stamp) < Math.max(...[0, 6].map((month) => localOffset(Date.UTC(year, month) / 1000)));
}

const makeZoneFormats = (): Intl.DateTimeFormat[] => [];

/** A runtime knows an abbreviation such as CEST only in the locales that use it. */
function localZoneName({ theory }: Context, moment: Moment): string {
  const formats = theory.state(makeZoneFormats);
  for (const [index, locale] of ["en-US", "en-GB", "en-AU", "en-IN", "en-ZA"].entries()) {
    formats[index] ??= new Intl.DateTimeFormat(locale, { timeZoneName: "short" });
    const name = formats[index]
      .formatToParts(moment.stamp * 1000)
      .find(({ type }) => type === "timeZoneName")?.value;
    if (name !== undefined && /^[A-Z]+$/.test(name)) return name;
  }
  return zoneOffset(moment, "").replace(/00$/, "");
}

/** The last two fields of `date/9`. */
const zoneFields = (context: Context, moment: Moment): Term[] =>
  moment.isLocal ? [localZoneName(context, moment), String(isSummerTime(moment.stamp))] : ["-", "-"];

function momentAt(stamp: number, given?: number): Moment {
  const offset = given ?? localOffset(stamp);
  const clock = new Date(Math.floor(stamp - offset) * 1000);
  if (Number.isNaN(clock.getTime())) throw domainError("time_stamp", float(stamp));
  return { stamp, offset, clock, isLocal: given === undefined };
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
  return { ...momentAt(shown + west, west), isLocal: field(7, "-") !== "UTC" };
}

/** Unbound fields get the values that were taken for them. */
function dateToStamp(context: Context, date: Term, result: Term): boolean {
  const moment = momentOf(date);
  const { stamp, offset } = moment;
  const zone = (date as Compound).arity === 9 ? zoneFields(context, moment) : [];
  const taken = [0, 1, 1, 0, 0, float(0), offset, ...zone];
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
  const result = struct(
    "date",
    ...day,
    ...time,
    offset,
    ...(zone === "UTC" ? [zone, "-"] : zoneFields(context, moment)),
  );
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

const FIELDS: Record<
  string,
  ((moment: Moment, modifier: string, context: Context) => string | number) | undefined
> = {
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
  Z: (moment, modifier, context) =>
    moment.isLocal
      ? localZoneName(context, moment)
      : moment.offset === 0
        ? "UTC"
        : zoneOffset(moment, modifier),
  n: () => "\n",
  t: () => "\t",
  "%": () => "%",
};

function formatTime(context: Context, template: string, moment: Moment): string {
  return template.replace(/%(:|\d*)(.)/g, (directive, modifier: string, letter: string) => {
    if (letter in SHORTHANDS) return formatTime(context, SHORTHANDS[letter], moment);
    const field = FIELDS[letter];
    if (field === undefined) throw domainError("time_format", directive);
    return String(field(moment, modifier, context));
  });
}

/** Without an offset, a time of day is local. */
function parseTime(context: Context, spelling: Term, format: Term, stamp: Term): boolean {
  const parsed = parseDate(asText(spelling));
  if (parsed === undefined) return false;
  const { midnight, seconds, offset } = parsed;
  const shown = midnight + seconds;
  const moment = shown + (offset ?? localOffset(shown + localOffset(shown)));
  return context.unify(format, parsed.format) && context.unify(stamp, float(moment));
}

export const dates: Builtins = {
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
  "parse_time/2": moded(
    pure((context, spelling, stamp) => parseTime(context, spelling, context.fresh(), stamp)),
    GROUND,
  ),
  "parse_time/3": moded(pure(parseTime), GROUND),
  "format_time/3": {
    ...writes("prints", (context, sink, template, time) => {
      const moment = isCompound(time) ? momentOf(time) : momentAt(asSeconds(time));
      return send(context, sink, formatTime(context, asText(template), moment));
    }),
    writesToSink: true,
    modes: [SEMIDET],
  },
};
