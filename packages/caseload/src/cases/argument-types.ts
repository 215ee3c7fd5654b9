import {
  argsOf,
  type Compound,
  deref,
  hasFunctor,
  isAtom,
  isCompound,
  isNumber,
  isText,
  isVar,
  listItems,
  someSubterm,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { ownName } from "./names.ts";

/** What the rules do with an argument. It settles how a cell such as `007`, `North` or `2027-04-03` is read. */
export interface ArgumentType {
  /** The only kind of value that the rules can use there, or "any". */
  readonly kind: "number" | "date" | "text" | "any";
  /** It meets numbers. */
  readonly numbers: boolean;
  /** A date in it is `date(Year, Month, Day)`, and not an atom such as `'2027-04-03'`. */
  readonly dates: boolean;
  /** The atoms that it meets in the theory. */
  readonly atoms: ReadonlySet<string>;
  /** A string that it meets in the theory. No text of a record can match that. */
  readonly string?: string | undefined;
}

const ARITHMETIC = 1;
const NUMBER = 2;
const DATE = 4;
const TEXT = 8;
const TYPE_TEST = 16;

const COMPARISONS = new Set(["=", "\\=", "==", "\\==", "@<", "@>", "@=<", "@>=", "dif"]);
const EVALUATORS = new Set(["is", "<", ">", "=<", ">=", "=:=", "=\\=", "succ", "plus", "between"]);
const USES_OF_FIRST: readonly [names: RegExp, use: number][] = [
  [/^(number|integer|float|atom|atomic|compound)$/, TYPE_TEST],
  [/^(date_time_stamp|day_of_the_week)$/, DATE],
  [/^(atom_\w+|string_\w+|sub_atom|sub_string|upcase_atom|downcase_atom|split_string|parse_time)$/, TEXT],
];
/** Their arguments describe goals, and are not values. */
export const DESCRIPTIONS: ReadonlySet<string> = new Set([
  "case_fields",
  "reads_as",
  "cited_as",
  "changeable",
  "operational",
  "operational_together",
  "procedural",
]);

/** Arguments and variables between which a value can pass: a set of a union-find structure. */
class Flow {
  uses = 0;
  atoms = new Set<string>();
  string: string | undefined;
  #parent: Flow | undefined;
  #size = 1;

  get root(): Flow {
    let flow: Flow = this;
    while (flow.#parent !== undefined) flow = flow.#parent;
    return flow;
  }

  join(other: Flow): void {
    const [small, large] = [this.root, other.root].sort((a, b) => a.#size - b.#size);
    if (small === large) return;
    small.#parent = large;
    large.#size += small.#size;
    large.uses |= small.uses;
    large.string ??= small.string;
    for (const atom of small.atoms) large.atoms.add(atom);
  }
}

/** Infers the types of arguments from the clauses of a theory, and from a goal. */
export class ArgumentTypes {
  readonly #theory: Theory;
  readonly #flows = new Map<string | Var, Flow>();
  /** The atoms that are written in the calls of each predicate. */
  readonly #written = new Map<string, Set<string>>();
  #hasDates = false;

  constructor(theory: Theory, goal: Term) {
    this.#theory = theory;
    this.#read(goal);
    for (const { name, arity } of theory.predicates()) {
      for (const { head, body } of DESCRIPTIONS.has(ownName(name)) ? [] : theory.clauses(name, arity)) {
        this.#read(head);
        this.#read(body);
      }
    }
  }

  ofArgument(name: string, arity: number, index: number): ArgumentType {
    const type = this.#typeOf(this.#argument(name, arity, index));
    // In `attribute(P, age, V)` and `attribute(P, name, V)`, the kind of V depends on the other argument.
    const isMixed = arity > 2 && (this.#written.get(`${name}/${arity}`)?.size ?? 0) > 1;
    return isMixed ? { ...type, kind: "any" } : type;
  }

  ofVariable(variable: Var): ArgumentType {
    return this.#typeOf(this.#flow(variable));
  }

  #typeOf({ uses, atoms, string }: Flow): ArgumentType {
    const only = atoms.size > 0 ? 0 : uses & ~NUMBER;
    const isTextual = (uses & (TEXT | NUMBER | DATE)) === TEXT;
    return {
      kind: only === ARITHMETIC ? "number" : only === DATE ? "date" : isTextual ? "text" : "any",
      numbers: (uses & NUMBER) !== 0,
      // A date may reach its test by a way that is not followed here, such as through a list.
      dates: (uses & DATE) !== 0 || (this.#hasDates && uses === 0 && atoms.size === 0),
      atoms,
      string,
    };
  }

  #flow(place: string | Var): Flow {
    return this.#flows.getOrInsertComputed(place, () => new Flow()).root;
  }

  #argument(name: string, arity: number, index: number): Flow {
    return this.#flow(`${name}/${arity}/${index}`);
  }

  #read(term: Term): void {
    someSubterm(term, (part) => {
      if (isCompound(part)) this.#readCompound(part);
      return false;
    });
  }

  #readCompound(term: Compound): void {
    const { name, arity } = term;
    const args = argsOf(term);
    this.#hasDates ||= name === "date" && arity === 3;
    const kind = this.#theory.predicate(name, arity)?.kind;
    for (const [index, arg] of (kind ?? "user") === "user" ? args.entries() : []) {
      this.#meet(this.#argument(name, arity, index), arg);
      if (isAtom(arg)) this.#written.getOrInsertComputed(`${name}/${arity}`, () => new Set()).add(arg);
    }
    if (COMPARISONS.has(name) && arity === 2) this.#meetAll(args);
    else if (name === "member" || name === "memberchk")
      this.#meetAll([args[0], ...(listItems(args.at(-1) as Term) ?? [])]);
    else if (name === "sum" ? arity === 1 && !kind : EVALUATORS.has(name) && kind !== "user")
      for (const variable of termVariables(term)) this.#flow(variable).uses |= ARITHMETIC | NUMBER;
    const first = deref(term.arg0);
    if (isVar(first)) this.#flow(first).uses |= USES_OF_FIRST.find(([names]) => names.test(name))?.[1] ?? 0;
  }

  #meetAll(terms: readonly Term[]): void {
    const flow = new Flow();
    for (const term of terms) this.#meet(flow.root, term);
  }

  #meet(flow: Flow, source: Term): void {
    const term = deref(source);
    if (isVar(term)) flow.join(this.#flow(term));
    else if (isAtom(term)) flow.atoms.add(term);
    else if (isText(term)) flow.string ??= term.value;
    else if (isNumber(term)) flow.uses |= NUMBER;
    else if (hasFunctor(term, "date", 3)) flow.uses |= DATE;
  }
}
