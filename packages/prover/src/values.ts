import {
  argsOf,
  CONS,
  compound,
  deref,
  FLOAT,
  float,
  integer,
  isCompound,
  isVar,
  list,
  listItems,
  NIL,
  rational,
  STRING,
  type Term,
  text,
  type Var,
  variable,
} from "@ebl/logic";
import { badValue } from "./errors.ts";

/**
 * A term as plain data. A string is an atom, an array a list, and a number an integer or a float with a fraction.
 * `1.0` is `{ float: 1 }`, so that it differs from `1`; `Number(value)` reads both.
 */
export type Value =
  | string
  | number
  | bigint
  | readonly Value[]
  | { readonly float: number }
  | { readonly string: string }
  | { readonly numerator: bigint; readonly denominator: bigint }
  | { readonly name: string; readonly args: readonly Value[] }
  | { readonly variable: string };

/** What can be passed in: any value, or a boolean, which is the atom `true` or `false`. */
export type Input =
  Value | boolean | readonly Input[] | { readonly name: string; readonly args: readonly Input[] };

class Branch<From, To> {
  readonly results: To[] = [];
  readonly parts: readonly From[];
  readonly join: (parts: To[]) => To;

  constructor(parts: readonly From[], join: (parts: To[]) => To) {
    this.parts = parts;
    this.join = join;
  }
}

type Step<From, To> = { readonly leaf: To } | Branch<From, To>;

/** Rebuilds a tree of any depth. */
function convert<From, To>(root: From, open: (node: From) => Step<From, To>): To {
  const path: Branch<From, To>[] = [];
  const nodes: From[] = [];
  for (let node = root; ;) {
    // A cycle comes back, sooner or later, to the node that is halfway down the path.
    if (path.length > 1 && node === nodes[path.length >> 1])
      throw badValue("bad-value", "a value cannot contain itself");
    const step = open(node);
    if ("leaf" in step) {
      if (path.length === 0) return step.leaf;
      path.at(-1)?.results.push(step.leaf);
    } else {
      path.push(step);
      nodes.push(node);
    }
    let branch = path.at(-1) as Branch<From, To>;
    while (branch.results.length === branch.parts.length) {
      const result = branch.join(branch.results);
      path.pop();
      nodes.pop();
      if (path.length === 0) return result;
      branch = path.at(-1) as Branch<From, To>;
      branch.results.push(result);
    }
    node = branch.parts[branch.results.length];
  }
}

function wholeFloat(value: number): Value {
  return Object.defineProperty({ float: value }, Symbol.toPrimitive, { value: () => value });
}

/** `names` holds the names of unbound variables, and gains new ones. */
export function toValue(term: Term, names = new Map<Var, string>()): Value {
  const root = deref(term);
  if (typeof root !== "object" && root !== NIL) return root;
  /** The rest of a list whose end has been found not to be `[]`. */
  let improper: Term | undefined;
  return convert<Term, Value>(root, (node) => {
    if (typeof node !== "object") return { leaf: node === NIL ? [] : node };
    if (isVar(node)) {
      return { leaf: { variable: names.getOrInsert(node, `_${names.size}`) } };
    }
    if (isCompound(node)) {
      const items = node.name === CONS && node !== improper ? listItems(node) : undefined;
      if (items !== undefined) return new Branch(items, (values) => values);
      if (node.name === CONS) improper = deref(node.arg1);
      return new Branch(argsOf(node).map(deref), (args) => ({ name: node.name, args }));
    }
    if (node.tag === STRING) return { leaf: { string: node.value } };
    if (node.tag === FLOAT)
      return { leaf: Number.isSafeInteger(node.value) ? wholeFloat(node.value) : node.value };
    return { leaf: { numerator: node.numerator, denominator: node.denominator } };
  });
}

function leafOf(value: Input, variables?: Map<string, Var>): Term | undefined {
  if (typeof value === "string") return value;
  if (typeof value === "number") return Number.isSafeInteger(value) ? value + 0 : float(value);
  if (typeof value === "bigint") return integer(value);
  if (typeof value === "boolean") return String(value);
  if (typeof value !== "object" || value === null) return undefined;
  if ("float" in value && typeof value.float === "number") return float(value.float);
  if ("string" in value && typeof value.string === "string") return text(value.string);
  if ("numerator" in value && value.denominator)
    return rational(BigInt(value.numerator), BigInt(value.denominator));
  return "variable" in value ? variables?.getOrInsertComputed(value.variable, () => variable()) : undefined;
}

const KINDS =
  "a string, number, bigint, boolean or array, or an object such as { name: 'date', args: [2024, 1, 31] }";

/** `what` says, for an error, where the value came from. Variables of one name in `known` are one variable. */
export function toTerm(input: Input, what: () => string, known?: Map<string, Var>): Term {
  if (typeof input !== "object" && input !== undefined) {
    const leaf = leafOf(input);
    if (leaf !== undefined) return leaf;
  }
  const variables = known ?? new Map<string, Var>();
  return convert<Input, Term>(input, (value) => {
    if (Array.isArray(value)) return new Branch(value, (items) => list(items));
    const leaf = leafOf(value, variables);
    if (leaf !== undefined) return { leaf };
    const { name, args } = (value ?? {}) as { name?: unknown; args?: unknown };
    if (typeof name === "string" && Array.isArray(args))
      return new Branch(args, (terms) => compound(name, terms));
    const found =
      value === null || value === undefined ? value : `of type ${value.constructor?.name ?? "Object"}`;
    throw badValue("bad-value", `${what()} is ${found}: expected ${KINDS}`);
  });
}
