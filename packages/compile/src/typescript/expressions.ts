import type { Expression, Operation, Slot, Sort } from "../plan/expressions.ts";
import { literal, member } from "./syntax.ts";

export const TYPES: Record<Sort, string> = {
  integer: "number",
  real: "number",
  text: "string",
  boolean: "boolean",
};

/** Code, and how tightly it binds. */
export interface Code {
  readonly text: string;
  readonly level: number;
}

const CHOICE = 1;
export const OR = 2;
export const AND = 3;
export const COMPARISON = 4;
const SUM = 5;
const PRODUCT = 6;
export const TIGHT = 7;

export const tight = (text: string): Code => ({ text, level: TIGHT });
export const within = ({ text, level }: Code, least: number): string => (level < least ? `(${text})` : text);

export function chain(operands: readonly Code[], level: typeof AND | typeof OR): Code {
  if (operands.length <= 1) return operands[0] ?? tight(String(level === AND));
  // Brackets around && within || are for the reader.
  return {
    text: operands
      .map((each) => within(each, each.level === level ? level : COMPARISON))
      .join(level === AND ? " && " : " || "),
    level,
  };
}

export const negated = (condition: Code): Code => tight(`!${within(condition, TIGHT)}`);

export const choice = (condition: Code, yes: Code, no: Code): Code => ({
  text: `${within(condition, OR)} ? ${within(yes, OR)} : ${no.text}`,
  level: CHOICE,
});

const SIGNS: Record<string, string | undefined> = { "=": "===", "<>": "!==", rem: "%", concat: "+" };
const FUNCTIONS: Record<string, string | undefined> = {
  ceiling: "Math.ceil",
  truncate: "Math.trunc",
  round: "rounded",
  mod: "modulo",
  finite: "Number.isFinite",
};

function printOperation({ op, args }: Operation, operands: Code[]): Code {
  const [left, right] = operands;
  const infix = (level: number, sign = SIGNS[op] ?? op): Code => ({
    text: `${within(left, level + Number(level === COMPARISON))} ${sign} ${within(right, level + 1)}`,
    level,
  });
  switch (op) {
    case "and":
    case "or":
      return chain(operands, op === "and" ? AND : OR);
    case "not":
      return negated(left);
    case "choose":
      return choice(left, right, operands[2]);
    case "real":
      return left;
    case "fractional":
      return tight(`!Number.isInteger(${left.text})`);
    case "=":
    case "<>":
      return infix(COMPARISON);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return args[0].sort === "text"
        ? { text: `textOrder(${left.text}, ${right.text}) ${op} 0`, level: COMPARISON }
        : infix(COMPARISON);
    case "concat":
      return infix(SUM);
    case "rem":
      return infix(PRODUCT);
    case "//":
      return tight(`Math.trunc(${infix(PRODUCT, "/").text})`);
    case "+":
    case "-":
    case "*":
    case "/":
      return tight(`exact(${infix(op === "+" || op === "-" ? SUM : PRODUCT).text})`);
    default: {
      const call = `${FUNCTIONS[op] ?? `Math.${op}`}(${operands.map(({ text }) => text).join(", ")})`;
      return tight(
        op === "floor" || op === "ceiling" || op === "round" || op === "truncate" ? `exact(${call})` : call,
      );
    }
  }
}

export function printExpression(expression: Expression, codeOf: (slot: Slot) => Code): Code {
  if (expression.op === "slot") return codeOf(expression);
  if (expression.op === "constant") return tight(literal(expression.value));
  if ("args" in expression)
    return printOperation(
      expression,
      expression.args.map((arg) => printExpression(arg, codeOf)),
    );
  return tight(expression.op === "key" ? "facts.key" : member("facts.given", expression.name));
}
