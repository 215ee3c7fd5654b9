// The plan's expressions. Each has a value for all operands, since a goal before it raises any error. The one
// exception is a number that is too large to be exact, which each target detects in its own way.

/** A date is an integer such as 20270403. */
export type Sort = "integer" | "real" | "text" | "boolean";

/** A variable of the plan. It is bound once, and is known by its identity. */
export interface Slot {
  readonly op: "slot";
  readonly sort: Sort;
  readonly name: string;
}

export interface Constant {
  readonly op: "constant";
  readonly sort: Sort;
  readonly value: number | string | boolean;
}

/** What is the same throughout a case: its key, or a parameter of the goal. */
export interface Given {
  readonly op: "key" | "parameter";
  readonly sort: Sort;
  readonly name: string;
}

export type Comparison = "=" | "<>" | "<" | "<=" | ">" | ">=";

export type Operator =
  | Comparison
  | ("and" | "or" | "not" | "choose" | "concat")
  // The operands of these have the result's sort. "//" and "rem" round toward zero.
  | ("+" | "-" | "*" | "/" | "//" | "rem" | "mod" | "abs" | "min" | "max")
  | ("floor" | "ceiling" | "truncate" | "round" | "real" | "fractional")
  | ("sqrt" | "pow" | "exp" | "log" | "finite");

export interface Operation {
  readonly op: Operator;
  readonly sort: Sort;
  readonly args: readonly Expression[];
}

export type Expression = Slot | Constant | Given | Operation;

export const slot = (name: string, sort: Sort): Slot => ({ op: "slot", sort, name });
export const constant = (value: Constant["value"], sort: Sort): Constant => ({ op: "constant", sort, value });
export const whole = (value: number): Constant => constant(value, "integer");
export const TRUE: Constant = constant(true, "boolean");
export const FALSE: Constant = constant(false, "boolean");

export const operation = (op: Operator, sort: Sort, ...args: Expression[]): Operation => ({ op, sort, args });

export function isSame(left: Expression, right: Expression): boolean {
  if (left === right) return true;
  if (left.op === "constant") return right.op === "constant" && left.value === right.value;
  if (!("args" in left && "args" in right)) return false;
  const { op, args } = right;
  return (
    left.op === op && left.args.length === args.length && left.args.every((arg, i) => isSame(arg, args[i]))
  );
}

function connective(op: "and" | "or", operands: readonly Expression[]): Expression {
  const [neutral, decisive] = op === "and" ? [TRUE, FALSE] : [FALSE, TRUE];
  const args = operands.flatMap((each) => (each.op === op ? each.args : isSame(each, neutral) ? [] : each));
  if (args.some((arg) => isSame(arg, decisive))) return decisive;
  return args.length > 1 ? { op, sort: "boolean", args } : (args[0] ?? neutral);
}

export const all = (...operands: Expression[]): Expression => connective("and", operands);
export const any = (...operands: Expression[]): Expression => connective("or", operands);

const OPPOSITES: Partial<Record<string, Comparison>> = {
  "=": "<>",
  "<>": "=",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

export function opposite(condition: Expression): Expression {
  if (condition.op === "constant") return condition.value ? FALSE : TRUE;
  if (condition.op === "not") return condition.args[0];
  const op = OPPOSITES[condition.op];
  return op && "args" in condition ? { ...condition, op } : operation("not", "boolean", condition);
}

export function real(number: Expression): Expression {
  if (number.sort === "real") return number;
  return number.op === "constant" ? constant(number.value, "real") : operation("real", "real", number);
}

/** Two numbers in one sort. */
export const alike = (left: Expression, right: Expression): [Expression, Expression] =>
  left.sort === right.sort ? [left, right] : [real(left), real(right)];

export function comparison(op: Comparison, left: Expression, right: Expression): Expression {
  if (isSame(left, right)) return op === "=" || op === "<=" || op === ">=" ? TRUE : FALSE;
  if (left.op === "constant" && right.op === "constant") {
    if (op === "=" || op === "<>") return op === "=" ? FALSE : TRUE;
    if (left.sort !== "text") return op.startsWith("<") === left.value < right.value ? TRUE : FALSE;
  }
  if (op === "=" && right.op === "constant" && right.sort === "boolean")
    return right.value ? left : opposite(left);
  return operation(op, "boolean", ...alike(left, right));
}

export function choose(condition: Expression, yes: Expression, no: Expression): Expression {
  if (condition.op === "constant") return condition.value ? yes : no;
  return isSame(yes, no) ? yes : operation("choose", yes.sort, condition, yes, no);
}

/** The slots that some expressions read. */
export function slotsIn(expressions: Iterable<Expression | undefined>, found = new Set<Slot>()): Set<Slot> {
  for (const expression of expressions) {
    if (expression?.op === "slot") found.add(expression);
    else if (expression && "args" in expression) slotsIn(expression.args, found);
  }
  return found;
}
