import {
  argAt,
  type Compound,
  deref,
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
import { operators } from "../settings.ts";
import type { Theory } from "../theory.ts";
import { type Catalog, catalogOf } from "./catalog.ts";
import { ASK, Phrasebook, spaced, type Template } from "./phrasebook.ts";
import { anonymous, GoalWriter } from "./show.ts";

const TEMPLATE_BUDGET = { steps: 100_000 };

/** How an argument without a value reads. */
export const ANY_VALUE = "(any)";

export type Names = (variable: Var) => string;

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
  /** Each is undefined if the theory has no such predicate. */
  private readonly templates: Phrasebook | undefined;
  private readonly citations: Phrasebook | undefined;
  private readonly procedural: Phrasebook | undefined;

  constructor(
    theory: Theory,
    { sentences, longestGoal }: WordingOptions,
    catalog: Catalog = catalogOf(theory),
  ) {
    this.theory = theory;
    this.catalog = catalog;
    this.sentences = sentences;
    this.writer = new GoalWriter(operators.read(theory), longestGoal);
    this.templates = sentences ? this.phrasebookOf("reads_as", 2) : undefined;
    this.citations = this.phrasebookOf("cited_as", 2);
    this.procedural = this.phrasebookOf("procedural", 1);
  }

  show(term: Term, names?: Names): string {
    return names === undefined ? this.writer.show(term) : this.writer.showWith(term, names);
  }

  /** The sentence for a goal that holds. */
  affirm(goal: Term, names: Names = anonymous): string | undefined {
    if (this.templates === undefined) return undefined;
    const inner = negated(goal);
    return inner === undefined
      ? this.say("reads_as", this.templates, goal, false, names)
      : this.deny(inner, names);
  }

  /** The sentence for a goal that fails. `prefix` goes before its template, if it has none of its own for failing. */
  deny(goal: Term, names: Names = anonymous, prefix = "not so"): string | undefined {
    if (this.templates === undefined) return undefined;
    const inner = negated(goal);
    if (inner !== undefined) return this.affirm(inner, names);
    const denial = this.say("reads_as", this.templates, goal, true, names);
    if (denial !== undefined) return denial;
    const claim = this.say("reads_as", this.templates, goal, false, names);
    return claim === undefined ? undefined : `${prefix}: ${claim}`;
  }

  citation(goal: Term): string | undefined {
    return this.citations && this.say("cited_as", this.citations, negated(goal) ?? goal, false, anonymous);
  }

  isProcedural(goal: Term): boolean {
    const template = this.procedural?.templateOf(deref(goal), false);
    return (template === ASK ? this.lookUp("procedural", goal) : template) !== undefined;
  }

  private say(
    name: string,
    book: Phrasebook,
    source: Term,
    isDenied: boolean,
    names: Names,
  ): string | undefined {
    const goal = deref(source);
    const template = book.templateOf(goal, isDenied);
    if (template !== ASK) return template && this.fill(template, goal as Compound, names);
    const words = this.lookUp(name, isDenied ? struct("\\+", goal) : goal, variable());
    return words === undefined ? undefined : this.join(words, names);
  }

  private fill(template: Template, goal: Compound, names: Names): string {
    let text = "";
    for (let index = 0; index < template.length; index++) {
      const part = template[index];
      if (typeof part === "string") text += part;
      else {
        const word = this.spell(deref(argAt(goal, part)), names);
        text += index === 0 ? word : spaced(word);
      }
    }
    return text;
  }

  private join(words: Term, names: Names): string {
    return (listItems(words) ?? [deref(words)])
      .map((word, index) => (index === 0 ? this.spell(word, names) : spaced(this.spell(word, names))))
      .join("");
  }

  private spell(word: Term, names: Names): string {
    if (typeof word !== "object") return `${word}`;
    if (isVar(word) && names(word) === "_") return ANY_VALUE;
    return isText(word) ? word.value : this.writer.showWith(word, names);
  }

  /** The last argument of the first meta-clause that fits the goal without binding its variables. */
  private lookUp(name: string, goal: Term, ...rest: Term[]): Term | undefined {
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

  private phrasebookOf(name: string, arity: number): Phrasebook | undefined {
    const { theory, catalog } = this;
    const { procedure } = catalog.named(name, arity);
    const definition = theory.stored.resolve(procedure);
    if (definition === undefined) return undefined;
    const read = (): Phrasebook => new Phrasebook(theory.clauses(name, arity));
    // A case may bring words of its own.
    const isShared = definition === catalog.theory.stored.resolve(procedure);
    return isShared ? catalog.phrasebooks.getOrInsertComputed(name, read) : read();
  }
}
