import {
  arityOf,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  isCompound,
  isText,
  isVar,
  listItems,
  match,
  type Substitution,
  struct,
  substitute,
  subsumes,
  type Term,
  type Var,
  variable,
  writeTerm,
} from "@ebl/logic";
import { isPrologError } from "../errors.ts";
import { operatorsOf } from "../settings.ts";
import type { Theory } from "../theory.ts";
import { negated } from "./goals.ts";

const TEMPLATE_BUDGET = { steps: 100_000 };
const ANY = "*";

export type Names = (variable: Var) => string;

const anonymous: Names = () => "_";

/** Names the unbound variables of a goal after those that stand in their place in its clause. */
export function namesIn(goal: Term, source: Term | undefined): Names {
  const names = new Map<Var, string>();
  const values: Substitution = new Map();
  if (source !== undefined) match(source, goal, values);
  for (const [written, value] of values) {
    const unbound = deref(value);
    if (isVar(unbound) && written.name && written.name !== "_") names.set(unbound, written.name);
  }
  return (unbound) => names.get(unbound) ?? unbound.name ?? "_";
}

/** What a template's first argument is about: `p/1`, `\+p/1`, or anything. */
function subjectOf(goal: Term): string {
  const term = deref(goal);
  if (hasFunctor(term, "\\+", 1)) return `\\+${subjectOf(term.arg0)}`;
  return isCallable(term) ? indicator(term) : ANY;
}

export interface WordingOptions {
  readonly sentences: boolean;
  /** Longer goals are cut short, which keeps a report linear in the size of its tree. */
  readonly longestGoal?: number;
}

/** Reads goals as the theory's `reads_as/2` and `cited_as/2` clauses say. */
export class Wording {
  private readonly subjects = new Map<string, Set<string>>();
  private readonly scratch: Theory;
  private readonly theory: Theory;
  private readonly options: WordingOptions;

  constructor(theory: Theory, options: WordingOptions) {
    this.theory = theory;
    this.options = options;
    this.scratch = theory.layer();
  }

  show(term: Term, variableName: Names = namesIn(term, undefined)): string {
    const operators = operatorsOf(this.theory);
    return writeTerm(term, { spaced: true, maxLength: this.options.longestGoal, operators, variableName });
  }

  /** The sentence for a goal that holds. */
  affirm(goal: Term, names: Names = anonymous): string | undefined {
    const inner = negated(goal);
    return inner === undefined ? this.fill(goal, names) : this.deny(inner, names);
  }

  /** The sentence for a goal that fails. */
  deny(goal: Term, names: Names = anonymous): string | undefined {
    const inner = negated(goal);
    if (inner !== undefined) return this.affirm(inner, names);
    const denial = this.fill(struct("\\+", goal), names);
    if (denial !== undefined) return denial;
    const claim = this.fill(goal, names);
    return claim === undefined ? undefined : `not so: ${claim}`;
  }

  citation(goal: Term): string | undefined {
    const words = this.lookUp("cited_as", negated(goal) ?? goal, variable());
    return words === undefined ? undefined : this.join(words, anonymous);
  }

  isProcedural(goal: Term): boolean {
    return this.lookUp("procedural", goal) !== undefined;
  }

  private fill(goal: Term, names: Names): string | undefined {
    const words = this.options.sentences ? this.lookUp("reads_as", goal, variable()) : undefined;
    return words === undefined ? undefined : this.join(words, names);
  }

  private join(words: Term, names: Names): string {
    const spelled = (listItems(words) ?? [deref(words)]).map((word) => {
      if (typeof word === "string") return word;
      if (isVar(word) && names(word) === "_") return "(any)";
      return isText(word) ? word.value : this.show(word, names);
    });
    return spelled
      .map((word, index) => (index === 0 || /^[,.;:](\s|$)/.test(word) ? word : ` ${word}`))
      .join("");
  }

  /** The last argument of the first meta-clause that fits the goal without binding its variables. */
  private lookUp(name: string, goal: Term, ...rest: Term[]): Term | undefined {
    const query = struct(name, goal, ...rest);
    if (!this.describes(name, arityOf(query), goal)) return undefined;
    try {
      for (const { goal: answer } of this.scratch.solve(query, { budget: TEMPLATE_BUDGET })) {
        const found = deref(answer);
        const values: Substitution = new Map();
        if (isCompound(found) && match(found.arg0, goal, values)) {
          return rest.length > 0 ? substitute(found.arg1, values) : goal;
        }
      }
    } catch (error) {
      // A template may compute with a value that a failing goal or a learned rule does not have.
      const unbound = struct("error", "instantiation_error", variable());
      if (!isPrologError(error) || !subsumes(unbound, error.ball)) throw error;
    }
    return undefined;
  }

  /** Spares the prover most look-ups, and the copying of large goals that goes with them. */
  private describes(name: string, arity: number, goal: Term): boolean {
    let subjects = this.subjects.get(name);
    if (subjects === undefined) {
      const heads = this.theory.clauses(name, arity).map(({ head }) => deref(head));
      subjects = new Set(heads.filter(isCompound).map((head) => subjectOf(head.arg0)));
      this.subjects.set(name, subjects);
    }
    return subjects.has(subjectOf(goal)) || subjects.has(ANY) || subjects.has(`\\+${ANY}`);
  }
}
