import type { Term, Var } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { type Flow, Use } from "./flow.ts";
import { Flows } from "./flows.ts";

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
  /** The strings that it meets in the theory. */
  readonly strings: ReadonlySet<string>;
  /** What any other text must be to match the rules' own. It is "both" if they make atoms and strings for it. */
  readonly otherText: "atom" | "string" | "both";
}

const TESTS = Use.ATOM_TEST | Use.STRING_TEST;

function otherTextOf({ uses, strings }: Flow): ArgumentType["otherText"] {
  // Rules that test for both take either.
  const needs = (uses & TESTS) === TESTS ? uses & ~TESTS : uses;
  const needsAtom = (needs & (Use.MADE_ATOM | Use.ATOM_TEST)) !== 0;
  if (needs & (Use.MADE_STRING | Use.STRING_TEST)) return needsAtom ? "both" : "string";
  return strings !== undefined && !needsAtom ? "string" : "atom";
}

/** Infers the types of arguments from the clauses of a theory, and from a goal. */
export class ArgumentTypes {
  readonly #flows: Flows;

  constructor(theory: Theory, goal: Term) {
    this.#flows = new Flows(theory, goal);
  }

  ofArgument(name: string, arity: number, position: number): ArgumentType {
    const type = this.#typeOf(this.#flows.ofArgument(name, arity, position));
    // In `attribute(P, age, V)` and `attribute(P, name, V)`, the kind of V depends on the other argument.
    const isMixed = arity > 2 && (this.#flows.written.get(`${name}/${arity}`)?.size ?? 0) > 1;
    return isMixed ? { ...type, kind: "any" } : type;
  }

  ofVariable(variable: Var): ArgumentType {
    return this.#typeOf(this.#flows.ofVariable(variable));
  }

  /** Whether a variable's value can reach the first argument of a predicate. */
  reaches(variable: Var, name: string, arity: number): boolean {
    return this.#flows.ofVariable(variable) === this.#flows.ofArgument(name, arity, 0);
  }

  #typeOf(flow: Flow): ArgumentType {
    const { atoms = new Set<string>(), strings = new Set<string>() } = flow;
    // Unrelated values meet where they are not followed, so what is done with one says nothing of another.
    const uses = this.#flows.isFollowed(flow) ? flow.uses : 0;
    const hasWords = atoms.size + strings.size > 0;
    const only = hasWords ? 0 : uses & ~Use.NUMBER;
    const isTextual = (uses & (Use.TEXT | Use.NUMBER | Use.DATE)) === Use.TEXT;
    const otherText = otherTextOf(flow);
    return {
      kind: only === Use.ARITHMETIC ? "number" : only === Use.DATE ? "date" : isTextual ? "text" : "any",
      numbers: (uses & Use.NUMBER) !== 0,
      // A date may reach its test by a way that is not followed, or be passed on as it is.
      dates: (flow.uses & Use.DATE) !== 0 || (this.#flows.hasDates && uses === 0 && !hasWords),
      atoms,
      strings,
      otherText,
    };
  }
}
