import { arityOf, type Callable, conjuncts, nameOf, type Term } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import type { Clause, Theory } from "@ebl/prover";
import { keyOf, type PredicateName } from "@ebl/prover/internal";
import type { EditKind, Range } from "./result.ts";
import { type Path, partAt } from "./terms.ts";

/** A change to one clause. A new clause has no `before`, and a dropped one no `after`. */
export interface Edit {
  readonly kind: EditKind;
  readonly before?: Clause | undefined;
  readonly after?: Clause | undefined;
  /** The clause that a new one goes before. Without one it goes last. */
  readonly next?: Clause | undefined;
  /** The goals that it drops or changes, as they stood. */
  readonly goals?: readonly Term[] | undefined;
  /** Which goals of which conjunction in `after` are new. */
  readonly added?: { readonly path: Path; readonly from: number; readonly to: number } | undefined;
  /** The comparison that it changes. */
  readonly changed?: Path | undefined;
  /** The numbers in `after` that the edit chose. */
  readonly figures?: readonly Path[] | undefined;
  readonly ranges?: readonly Range[] | undefined;
  /** About 1 for each condition or figure, and less for an edit that the theory hints at. */
  readonly size: number;
}

export function predicateOf({ before, after }: Edit): PredicateName {
  const head = (before ?? (after as Clause)).head as Callable;
  return { name: nameOf(head), arity: arityOf(head) };
}

/** The goals that an edit adds, drops or changes. */
export function goalsOf({ goals = [], added, after }: Edit): readonly Term[] {
  return added && after ? conjuncts(partAt(after, added.path)).slice(added.from, added.to) : goals;
}

/** The theory after some edits. */
export class Revision {
  readonly edits: readonly Edit[];
  readonly #base: Theory;
  readonly #changed = new Map<string, { predicate: PredicateName; clauses: readonly Clause[] }>();
  #theory: Theory | undefined;

  constructor(base: Theory, edits: readonly Edit[] = []) {
    this.#base = base;
    this.edits = edits;
    for (const edit of edits) {
      const { before, after, next } = edit;
      const predicate = predicateOf(edit);
      const old = this.clausesOf(predicate);
      const at = old.indexOf((before ?? next) as Clause);
      const clauses = old.toSpliced(at < 0 ? old.length : at, before ? 1 : 0, ...(after ? [after] : []));
      this.#changed.set(keyOf(predicate), { predicate, clauses });
    }
  }

  clausesOf(predicate: PredicateName): readonly Clause[] {
    return (
      this.#changed.get(keyOf(predicate))?.clauses ?? this.#base.clauses(predicate.name, predicate.arity)
    );
  }

  with(edit: Edit): Revision {
    return new Revision(this.#base, [...this.edits, edit]);
  }

  /** The same with one edit replaced, or left out. Undefined if a later edit rests on that one. */
  replacing(old: Edit, ...edits: Edit[]): Revision | undefined {
    if (old.after && this.edits.some(({ before, next }) => before === old.after || next === old.after))
      return undefined;
    return new Revision(
      this.#base,
      this.edits.flatMap((edit) => (edit === old ? edits : edit)),
    );
  }

  /** The first `count` edits alone. */
  upTo(count: number): Revision {
    return new Revision(this.#base, this.edits.slice(0, count));
  }

  /** The clause of the source that this one was edited from. A new clause is its own. */
  originOf(clause: Clause): Clause {
    const before = this.edits.find(({ after }) => after === clause)?.before;
    return before ? this.originOf(before) : clause;
  }

  get theory(): Theory {
    if (this.#theory === undefined) {
      this.#theory = this.#base.layer("theory");
      for (const { predicate, clauses } of this.#changed.values()) {
        this.#theory.wipe(predicate.name, predicate.arity);
        for (const clause of clauses) this.#theory.add(clauseTerm(clause.head, clause.body), clause);
      }
    }
    return this.#theory;
  }
}
