/*
 * The common cases of arithmetic: integers that a double holds exactly. NaN stands for any other operand or
 * result, and sends the goal to the general built-in. Adding 0 turns JavaScript's -0 into 0.
 */

/** A function of one argument ignores `right`. */
export type Operation = (left: number, right: number) => number;

const exact = (value: number): number =>
  value <= Number.MAX_SAFE_INTEGER && value >= Number.MIN_SAFE_INTEGER ? value : Number.NaN;

const areWords = (left: number, right: number): boolean => (left | 0) === left && (right | 0) === right;

function modulo(left: number, right: number): number {
  const remainder = left % right;
  return remainder !== 0 && remainder < 0 !== right < 0 ? remainder + right : remainder + 0;
}

export const plus: Operation = (left, right) => exact(left + right);
export const minus: Operation = (left, right) => exact(left - right);

const UNARY = new Map<string, Operation>([
  ["-", (value) => 0 - value],
  ["abs", (value) => Math.abs(value)],
]);

const BINARY = new Map<string, Operation>([
  ["+", plus],
  ["-", minus],
  ["*", (left, right) => exact(left * right + 0)],
  ["//", (left, right) => (left - (left % right)) / right + 0],
  ["div", (left, right) => exact(left - modulo(left, right)) / right + 0],
  ["rem", (left, right) => (left % right) + 0],
  ["mod", modulo],
  ["min", (left, right) => Math.min(left, right)],
  ["max", (left, right) => Math.max(left, right)],
  ["/\\", (left, right) => (areWords(left, right) ? left & right : Number.NaN)],
  ["\\/", (left, right) => (areWords(left, right) ? left | right : Number.NaN)],
  ["xor", (left, right) => (areWords(left, right) ? left ^ right : Number.NaN)],
  [">>", (left, right) => (areWords(left, right) && right >= 0 && right < 32 ? left >> right : Number.NaN)],
  ["<<", (left, right) => (right >= 0 && right < 31 ? exact(left * (1 << right)) : Number.NaN)],
]);

export function operationOf(name: string, arity: number): Operation | undefined {
  if (arity === 1) return UNARY.get(name);
  return arity === 2 ? BINARY.get(name) : undefined;
}

const LESS = 1;
const EQUAL = 2;
const GREATER = 4;

export const orderOf = (left: number, right: number): number =>
  left < right ? LESS : left > right ? GREATER : EQUAL;

/** The orders in which each comparison holds, as bits. */
export const COMPARISONS: ReadonlyMap<string, number> = new Map([
  ["<", LESS],
  [">", GREATER],
  ["=<", LESS | EQUAL],
  [">=", GREATER | EQUAL],
  ["=:=", EQUAL],
  ["=\\=", LESS | GREATER],
]);
