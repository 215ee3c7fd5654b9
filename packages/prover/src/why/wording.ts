import {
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
} from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import { isPrologError } from "../errors.ts";
import { operatorsOf } from "../settings.ts";
import type { Theory } from "../theory.ts";
import { type Catalog, catalogOf } from "./catalog.ts";
import { GoalWriter } from "./show.ts";

const TEMPLATE_BUDGET = { steps: 100_000 };
const ANY = "*";

export type Names = (variable: Var) => string;

type Subjects = ReadonlySet<string> | undefined;

const anonymous: Names = () => "_";

/** What a template's first argument is about: `p/1`, `\+p/1`, or anything. */
function subjectOf(goal: Term): string {
  const term = deref(goal);
  if (hasFunctor(term, "\\+", 1)) return `\\+${subjectOf(term.arg0)}`;
  return isCallable(term) ? indicator(term) : ANY;
}

interface WordingOptions {
  readonly sentences: boolean;
  /** Longer goals are cut short, which keeps a report linear in the size of its tree. */
  readonly longestGoal?: number;
}

/** Reads goals as the theory's `reads_as/2` and `cited_as/2` clauses say. */
export class Wording {
  readonly writer: GoalWriter;
  readonly sentences: boolean;
  private readonly theory: Theory;
  private readonly catalog: Catalog;
  private scratch: Theory | undefined = undefined;
  /** What the clauses of each predicate are about. Undefined if it has none. */
  private readonly templates: Subjects;
  private readonly citations: Subjects;
  private readonly procedural: Subjects;

  constructor(
    theory: Theory,
    { sentences, longestGoal }: WordingOptions,
    catalog: Catalog = catalogOf(theory),
  ) {
    this.theory = theory;
    this.catalog = catalog;
    this.sentences = sentences;
    this.writer = new GoalWriter(operatorsOf(theory), longestGoal);
    this.templates = sentences ? this.subjectsOf("reads_as", 2) : undefined;
    this.citations = this.subjectsOf("cited_as", 2);
    this.procedural = this.subjectsOf("procedural", 1);
  }

  show(term: Term, names?: Names): string {
    return names === undefined ? this.writer.show(term) : this.writer.showWith(term, names);
  }

  /** The sentence for a goal that holds. */
  affirm(goal: Term, names: Names = anonymous): string | undefined {
    if (this.templates === undefined) return undefined;
    const inner = negated(goal);
    return inner === undefined ? this.fill(goal, names) : this.deny(inner, names);
  }

  /** The sentence for a goal that fails. `prefix` goes before its template, if it has none of its own for failing. */
  deny(goal: Term, names: Names = anonymous, prefix = "not so"): string | undefined {
    if (this.templates === undefined) return undefined;
    const inner = negated(goal);
    if (inner !== undefined) return this.affirm(inner, names);
    const denial = this.fill(struct("\\+", goal), names);
    if (denial !== undefined) return denial;
    const claim = this.fill(goal, names);
    return claim === undefined ? undefined : `${prefix}: ${claim}`;
  }

  citation(goal: Term): string | undefined {
    const words =
      this.citations && this.lookUp("cited_as", this.citations, negated(goal) ?? goal, variable());
    return words === undefined ? undefined : this.join(words, anonymous);
  }

  isProcedural(goal: Term): boolean {
    return this.procedural !== undefined && this.lookUp("procedural", this.procedural, goal) !== undefined;
  }

  private fill(goal: Term, names: Names): string | undefined {
    const words = this.templates && this.lookUp("reads_as", this.templates, goal, variable());
    return words === undefined ? undefined : this.join(words, names);
  }

  private join(words: Term, names: Names): string {
    const spelled = (listItems(words) ?? [deref(words)]).map((word) => {
      if (typeof word === "string") return word;
      if (isVar(word) && names(word) === "_") return "(any)";
      return isText(word) ? word.value : this.writer.showWith(word, names);
    });
    return spelled
      .map((word, index) => (index === 0 || /^[,.;:](\s|$)/.test(word) ? word : ` ${word}`))
      .join("");
  }

  /** The last argument of the first meta-clause that fits the goal without binding its variables. */
  private lookUp(name: string, subjects: ReadonlySet<string>, goal: Term, ...rest: Term[]): Term | undefined {
    // This spares the prover most look-ups, and the copying of large goals that goes with them.
    if (!subjects.has(subjectOf(goal)) && !subjects.has(ANY) && !subjects.has(`\\+${ANY}`)) return undefined;
    const query = struct(name, goal, ...rest);
    this.scratch ??= this.theory.layer();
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

  private subjectsOf(name: string, arity: number): Subjects {
    const { theory, catalog } = this;
    const predicate = theory.predicate(name, arity);
    if (predicate === undefined) return undefined;
    const read = (): Set<string> => {
      const heads = theory.clauses(name, arity).map(({ head }) => deref(head));
      return new Set(heads.filter(isCompound).map((head) => subjectOf(head.arg0)));
    };
    return predicate.isCase ? read() : catalog.subjects.getOrInsertComputed(name, read);
  }
}
