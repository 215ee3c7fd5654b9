import { isFloat, isInteger, listItems, type Numeric, struct, type Term } from "@ebl/logic";
import { toFraction } from "@ebl/logic/internal";
import type { Builtins, Context } from "../builtin.ts";
import { Cache } from "../cache.ts";
import { isoError } from "../errors.ts";
import type { EffectName } from "../properties.ts";
import { asAtomic, asCharacter, asNatural, asText } from "./check.ts";
import { alike, SEMIDET, writes } from "./define.ts";
import { evaluate } from "./numbers/evaluate.ts";
import { type Integer, toDouble } from "./numbers/operations.ts";
import { CURRENT, canonical, columnAfter, columnOf, quoted, send, withOptions, written } from "./output.ts";

const formatError = (reason: string): Error => isoError(struct("format", reason), `format: ${reason}`);

/** An integer with a point before its last `places` digits. */
function withPoint(value: Integer, places: number, separator = ""): string {
  const digits = String(value < 0 ? -value : value).padStart(places + 1, "0");
  const whole = digits.slice(0, digits.length - places);
  const grouped = separator ? whole.replace(/\B(?=(\d{3})+$)/g, separator) : whole;
  return (value < 0 ? "-" : "") + grouped + (places > 0 ? `.${digits.slice(-places)}` : "");
}

/** Rounds the exact value. A tie goes to the even digit in a float, as in C, and otherwise away from zero. */
function fixed(value: Numeric, places: number): string {
  if (isFloat(value) && !Number.isFinite(value.value)) {
    return Number.isNaN(value.value) ? "nan" : `${value.value < 0 ? "-" : ""}inf`;
  }
  // `toFixed` is exact too, but breaks ties its own way. A float can tie only if this product is whole.
  if (isFloat(value) && places <= 100 && (value.value * 2 ** (places + 1)) % 1)
    return value.value.toFixed(places);
  const [top, bottom] = toFraction(value);
  const twice = (top < 0n ? -top : top) * 10n ** BigInt(places) * 2n + bottom;
  let rounded = twice / (bottom * 2n);
  if (isFloat(value) && twice % (bottom * 2n) === 0n) rounded -= rounded % 2n;
  return (top < 0n ? "-" : "") + withPoint(rounded, places);
}

const scientific = (value: number, places: number): string =>
  value.toExponential(Math.min(places, 100)).replace(/(?<=e[-+])\d$/, "0$&");

function general(value: number, digits: number): string {
  const exponent = Number(value.toExponential(digits - 1).split("e")[1]);
  const full =
    exponent < -4 || exponent >= digits ? scientific(value, digits - 1) : value.toPrecision(digits);
  return full.replace(/(\.\d*?)0+(?=e|$)/, "$1").replace(/\.(?=e|$)/, "");
}

/** Text laid out in columns: `~t` marks where padding may go, and a column stop adds it. */
class Columns {
  text = "";
  private fills: { at: number; character: string }[] = [];
  private lastStop = 0;
  private readonly firstColumn: number;

  constructor(firstColumn: number) {
    this.firstColumn = firstColumn;
  }

  get column(): number {
    return columnAfter(this.text, this.firstColumn);
  }

  add(more: string): void {
    this.text += more;
    if (!more.includes("\n")) return;
    this.fills = [];
    this.lastStop = 0;
  }

  fill(character: string): void {
    this.fills.push({ at: this.text.length, character });
  }

  stopAt(column: number): void {
    const padding = Math.max(0, column - this.column);
    if (this.fills.length === 0) this.fill(" ");
    const { length } = this.fills;
    for (const [index, { at, character }] of this.fills.reverse().entries()) {
      const share = Math.floor(padding / length) + (index < padding % length ? 1 : 0);
      this.text = this.text.slice(0, at) + character.repeat(share) + this.text.slice(at);
    }
    this.fills = [];
    this.lastStop = this.column;
  }

  stopAfter(width: number): void {
    this.stopAt(this.lastStop + width);
  }
}

/** The text of a directive that lays out no columns. */
function expand(context: Context, letter: string, count: number | undefined, next: () => Term): string {
  const whole = (): Integer => {
    const value = evaluate(context, next());
    if (!isInteger(value))
      throw formatError(`~${letter} needs an integer, but got ${quoted(context, value)}`);
    return value;
  };
  switch (letter) {
    case "w":
      return written(context, next());
    case "p":
    case "q":
      return quoted(context, next());
    case "k":
      return canonical(context, next());
    case "W":
      return withOptions(context, next(), next());
    case "a":
      return asAtomic(next());
    case "s":
      return asText(next());
    case "c":
      return asCharacter(next()).repeat(count ?? 1);
    case "d":
      return withPoint(whole(), count ?? 0);
    case "D":
      return withPoint(whole(), count ?? 0, ",");
    case "I":
      return withPoint(whole(), 0, "_");
    case "f":
      return fixed(evaluate(context, next()), count ?? 6);
    case "e":
      return scientific(toDouble(evaluate(context, next())), count ?? 6);
    case "g":
      return general(toDouble(evaluate(context, next())), Math.min(count || 6, 100));
    case "r":
    case "R": {
      if (count === undefined || count < 2 || count > 36)
        throw formatError(`~${letter} needs a base, as in ~16r`);
      const digits = whole().toString(count);
      return letter === "R" ? digits.toUpperCase() : digits;
    }
    case "i":
      next();
      return "";
    case "n":
      return "\n".repeat(count ?? 1);
    case "~":
      return "~";
    default:
      throw formatError(`unknown directive ~${letter}`);
  }
}

/** Plain text, or a directive with its letter and perhaps a numeric argument. */
interface Piece {
  readonly text: string;
  readonly numeric: string | undefined;
  readonly letter: string | undefined;
}

const makeTemplates = (): Cache<Piece[]> => new Cache();

function piecesOf({ theory }: Context, template: string): Piece[] {
  return theory.state(makeTemplates).remembered(template, () => {
    const found = template.matchAll(/[^~]+|~(\d+|\*|`.)?:?(.?)/gsu);
    return Array.from(found, ([text, numeric, letter]) => ({ text, numeric, letter }));
  });
}

function format(context: Context, sink: Term, template: Term, values: Term): boolean {
  const remaining = (listItems(values) ?? [values]).reverse();
  const next = (): Term => {
    const value = remaining.pop();
    if (value === undefined) throw formatError("not enough arguments");
    return value;
  };
  const columns = new Columns(columnOf(context, sink));
  for (const { text, numeric, letter } of piecesOf(context, asText(template))) {
    let count: number | undefined;
    if (numeric === "*") count = asNatural(next());
    else if (numeric) count = numeric.startsWith("`") ? numeric.codePointAt(1) : Number(numeric);
    if (letter === undefined) columns.add(text);
    else if (letter === "t") columns.fill(asCharacter(count ?? " "));
    else if (letter === "|") columns.stopAt(count ?? columns.column);
    else if (letter === "+") columns.stopAfter(count ?? 8);
    else if (letter === "N") columns.add(columns.column > 0 ? "\n" : "");
    else columns.add(expand(context, letter, count, next));
  }
  if (remaining.length > 0) throw formatError("too many arguments");
  return send(context, sink, columns.text);
}

/** Directives such as `~d` evaluate their argument. */
const PRINTS: EffectName[] = ["prints", "evaluates"];

export const formatting: Builtins = alike(
  { modes: [SEMIDET] },
  {
    "format/1": writes(PRINTS, (context, template) => format(context, CURRENT, template, "[]")),
    "format/2": writes(PRINTS, (context, template, values) => format(context, CURRENT, template, values)),
    "format/3": { ...writes(PRINTS, format), writesToSink: true },
  },
);
