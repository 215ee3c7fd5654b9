/** Where an operator stands and how it associates, as in `op/3`. */
export type OperatorType = "fx" | "fy" | "xfx" | "xfy" | "yfx" | "xf" | "yf";

/** One definition made by `op/3`. */
export interface Operator {
  readonly priority: number;
  readonly type: OperatorType;
  /** The highest priorities that its operands may have. */
  readonly left: number;
  readonly right: number;
}

/** The operators in force, by name. */
export interface Operators {
  readonly prefix: Map<string, Operator>;
  readonly infix: Map<string, Operator>;
  readonly postfix: Map<string, Operator>;
  /** By `name/arity`: the functors that stand for a predicate of a module, and are written as `module:name`. */
  qualified?: Map<string, readonly [module: string, name: string]>;
}

const STANDARD: [number, OperatorType, string][] = [
  [1200, "xfx", ":- --> => ==>"],
  [1200, "fx", ":- ?-"],
  [1150, "fx", "dynamic discontiguous initialization meta_predicate module_transparent multifile"],
  [1150, "fx", "public volatile thread_local thread_initialization table"],
  [1105, "xfy", "|"],
  [1100, "xfy", ";"],
  [1050, "xfy", "-> *->"],
  [1000, "xfy", ","],
  [900, "fy", "\\+"],
  [800, "xfx", ":="],
  [700, "xfx", "< = =.. =@= \\=@= =:= =< == =\\= > >= @< @=< @> @>= \\= \\== as is >:< :<"],
  [600, "xfy", ":"],
  [500, "yfx", "+ - /\\ \\/"],
  [400, "yfx", "* / // mod rdiv << >> rem div xor"],
  [200, "xfx", "**"],
  [200, "xfy", "^"],
  [200, "fy", "- + \\"],
  [1, "fx", "$"],
];

/** Does what `op/3` does. Priority 0 removes the operator. */
export function defineOperator(
  operators: Operators,
  priority: number,
  type: OperatorType,
  name: string,
): void {
  let table = operators.infix;
  if (type.startsWith("f")) table = operators.prefix;
  if (type.endsWith("f")) table = operators.postfix;
  const left = type.startsWith("y") ? priority : priority - 1;
  const right = type.endsWith("y") ? priority : priority - 1;
  if (priority === 0) table.delete(name);
  else table.set(name, { priority, type, left, right });
}

/** A new table of SWI-Prolog's standard operators. */
export function createOperators(): Operators {
  const operators: Operators = { prefix: new Map(), infix: new Map(), postfix: new Map() };
  for (const [priority, type, names] of STANDARD) {
    for (const name of names.split(" ")) defineOperator(operators, priority, type, name);
  }
  return operators;
}

/** A table that can change without changing the original. */
export function copyOperators({ prefix, infix, postfix, qualified }: Operators): Operators {
  const copy = { prefix: new Map(prefix), infix: new Map(infix), postfix: new Map(postfix) };
  return qualified ? { ...copy, qualified: new Map(qualified) } : copy;
}

/** Used where the caller gives no table. Never changed. */
export const standardOperators: Operators = /* @__PURE__ */ createOperators();
