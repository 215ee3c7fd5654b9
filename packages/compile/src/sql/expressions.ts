import type { Constant, Expression, Operation, Slot, Sort } from "../plan/expressions.ts";
import { tooLarge } from "../refusal.ts";
import { LARGEST_EXACT, type Syntax } from "./dialects.ts";

/** An expression. Its text can stand as an operand of any operator. */
export interface Sql {
  readonly text: string;
  /** Conditions under which a number in it is not exact. They are tested where the value is used. */
  readonly checks?: readonly string[];
  /** It is an integer of 64 bits, so arithmetic on it does not overflow at 32. */
  readonly isWide?: boolean;
}

/** Stands for the key's column until it is known which table of a query has it. No user's text holds a NUL. */
export const KEY = "\0";

/** A database reads `a OR b OR c` as nested pairs, and limits their depth. */
const LONGEST_CHAIN = 100;

function connective(word: string, neutral: string, decisive: string, operands: readonly string[]): string {
  const kept = [...new Set(operands)].filter((operand) => operand !== neutral);
  if (kept.includes(decisive)) return decisive;
  if (kept.length > LONGEST_CHAIN) {
    const halves = [kept.slice(0, kept.length >> 1), kept.slice(kept.length >> 1)];
    return `(${halves.map((half) => connective(word, neutral, decisive, half)).join(` ${word} `)})`;
  }
  return kept.length > 1 ? `(${kept.join(` ${word} `)})` : (kept[0] ?? neutral);
}

export const allOf = (operands: readonly string[]): string => connective("AND", "TRUE", "FALSE", operands);
export const anyOf = (operands: readonly string[]): string => connective("OR", "FALSE", "TRUE", operands);

/** The value of the first pair whose condition holds. */
export function caseOf(
  pairs: readonly (readonly [condition: string, value: string])[],
  otherwise?: string,
): string {
  const sure = pairs.findIndex(([condition]) => condition === "TRUE");
  const tried = sure < 0 ? pairs : pairs.slice(0, sure);
  const last = sure < 0 ? otherwise : pairs[sure][1];
  if (tried.length === 0) return last ?? "NULL";
  return `CASE ${tried.map(([condition, value]) => `WHEN ${condition} THEN ${value}`).join(" ")}${last === undefined ? "" : ` ELSE ${last}`} END`;
}

export const checksOf = (values: readonly Sql[]): string[] => [
  ...new Set(values.flatMap(({ checks = [] }) => checks)),
];

/** SQL repeats a value wherever it is used, so a chain of calls can make its text grow exponentially. */
const MOST_CHARACTERS = 30_000_000;

/** Prints the plan's expressions so that they come out as in Prolog. */
export class Expressions {
  readonly syntax: Syntax;
  readonly #parameters: readonly string[];
  /** Of all that has been printed. */
  #length = 0;

  constructor(syntax: Syntax, parameters: readonly string[]) {
    this.syntax = syntax;
    this.#parameters = parameters;
  }

  /** Stops the statement with a message about the current case. */
  raise(message: string, sort: Sort): string {
    return this.syntax.raise(`'case ' || ${KEY} || ': ' || ${message}`, sort);
  }

  /** A value's text, which raises an error where the value would not be exact. */
  checked({ text, checks = [] }: Sql, sort: Sort): string {
    return checks.length === 0
      ? text
      : caseOf([[anyOf(checks), this.raise("'a number is too large to be exact'", sort)]], text);
  }

  literal({ value, sort }: Constant): string {
    if (typeof value === "string") return this.syntax.text(value);
    if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
    const text = sort === "real" ? this.syntax.real(value) : String(value);
    return text.startsWith("-") ? `(${text})` : text;
  }

  print(expression: Expression, values: ReadonlyMap<Slot, Sql>): Sql {
    const { syntax } = this;
    if (expression.op === "slot") return values.get(expression) as Sql;
    if (expression.op === "constant") return { text: this.literal(expression) };
    if ("args" in expression) {
      const printed = this.#operation(
        expression,
        expression.args.map((arg) => this.print(arg, values)),
      );
      this.#length += [printed.text, ...(printed.checks ?? [])].reduce((sum, { length }) => sum + length, 0);
      if (this.#length > MOST_CHARACTERS) throw tooLarge(`over ${MOST_CHARACTERS / 1e6} million characters`);
      return printed;
    }
    const given =
      expression.op === "key"
        ? KEY
        : syntax.parameter(expression.name, this.#parameters.indexOf(expression.name) + 1);
    return { text: syntax.cast(given, expression.sort), isWide: true };
  }

  #arithmetic({ op, sort, args }: Operation, operands: Sql[]): Sql {
    const { syntax } = this;
    const isSqlite = syntax.name === "sqlite";
    const needsCast = ({ isWide }: Sql, index: number): boolean =>
      sort === "integer" &&
      !isSqlite &&
      !isWide &&
      (args[index].op !== "constant" || args.every((arg) => arg.op === "constant"));
    const [left, right] = operands.map((operand, index) =>
      needsCast(operand, index) ? syntax.cast(operand.text, sort) : operand.text,
    );
    const divisor = args[1]?.op === "constant" ? right : `nullif(${right}, 0)`;
    const text =
      {
        abs: `abs(${left})`,
        "/": `(${left} / ${divisor})`,
        "//": `(${left} ${syntax.quotient} ${divisor})`,
        rem: `(${left} % ${divisor})`,
        mod: `((${left} % ${divisor} + ${right}) % ${divisor})`,
      }[op as string] ?? `(${left} ${op} ${right})`;
    const checks = checksOf(operands);
    if (sort === "real") return { text, checks: [...checks, `abs(${text}) > ${LARGEST_EXACT}`] };
    if (!isSqlite || !["+", "-", "*", "mod"].includes(op)) return { text, checks, isWide: true };
    // Past 64 bits SQLite goes on in floats. A sum or product of a float is one too, so one test serves for all.
    const overflow = (part: string): string => `typeof(${part}) = 'real'`;
    const implied = op === "mod" ? [] : [overflow(left), overflow(right)];
    return { text, checks: [...checks.filter((check) => !implied.includes(check)), overflow(text)] };
  }

  #operation(operation: Operation, operands: Sql[]): Sql {
    const { syntax } = this;
    const { op, sort, args } = operation;
    const texts = operands.map(({ text }) => text);
    const [left, right] = texts;
    const checks = checksOf(operands);
    const condition = (text: string): Sql => ({ text: this.checked({ text, checks }, "boolean") });
    const whole = (text: string): Sql => ({ text: syntax.cast(text, "integer"), checks, isWide: true });
    switch (op) {
      case "and":
      case "or":
        return { text: (op === "and" ? allOf : anyOf)(texts) };
      case "not":
        return { text: `(NOT ${left})` };
      case "choose":
        return { text: caseOf([[left, right]], texts[2]), checks };
      case "concat":
        return { text: `(${left} || ${right})` };
      case "=":
      case "<>":
        return condition(`(${left} ${op} ${right})`);
      case "<":
      case "<=":
      case ">":
      case ">=":
        return condition(`(${left}${args[0].sort === "text" ? syntax.byCodePoint : ""} ${op} ${right})`);
      case "fractional":
        return condition(`(${left} <> floor(${left}))`);
      case "real":
        return { text: syntax.cast(left, sort), checks: [...checks, `abs(${left}) > ${LARGEST_EXACT}`] };
      case "min":
      case "max":
        return { text: `${op === "min" ? syntax.least : syntax.greatest}(${left}, ${right})`, checks };
      case "floor":
      case "ceiling":
        return whole(`${op}(${left})`);
      case "truncate":
        return whole(`trunc(${left})`);
      // Halves go away from zero. Each database's own `round` treats them, or numbers just under them, otherwise.
      case "round":
        return whole(`trunc(2 * ${left}) - trunc(${left})`);
      // A negative operand has raised its error, but the database may work this out first.
      case "sqrt":
        return { text: `sqrt(abs(${left}))`, checks };
      default:
        return this.#arithmetic(operation, operands);
    }
  }
}
