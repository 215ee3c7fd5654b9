import { conjunction, conjuncts, struct, type Term } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import type { Budget, Clause, Theory } from "@ebl/prover";
import { keyOf, scratchLayer } from "@ebl/prover/internal";
import { CaseMapping } from "../cases/mapping.ts";
import { clauseExcerpt, type Excerpt, reachedBy } from "../clauses.ts";
import { CaseRunner } from "../decide/runner.ts";
import { align } from "./edits.ts";

/** A clause that was changed. One that was added has no `before`, and one that was removed no `after`. */
export interface Edit {
  readonly before?: Excerpt | undefined;
  readonly after?: Excerpt | undefined;
}

const SWITCH = "$version";

/**
 * Finds the edits that change a case. It has one theory with the clauses of both versions, in which each edit has a
 * switch, and it takes edits back one by one for as long as the new outcome stays.
 */
export class Causes {
  readonly edits: Edit[] = [];
  readonly #runner: CaseRunner;
  readonly #undone = new Set<number>();
  /** The edits whose clauses the last search tried. No other can have mattered to it. */
  #tried = new Set<number>();

  constructor(before: CaseMapping, after: CaseMapping, budget: Budget) {
    const merged = scratchLayer(after.theory).layer("theory");
    merged.define({
      [`${SWITCH}/2`]: {
        purity: "reads",
        run: (_, edit, version) => {
          this.#tried.add(edit as number);
          return this.#undone.has(edit as number) === (version === "before");
        },
      },
    });
    this.#merge(before, after, merged);
    this.#runner = new CaseRunner(new CaseMapping(merged, after.options), budget);
  }

  /**
   * Some edits, by their index, that give a case its new outcome, and of which none can be spared. There are none if
   * something else made the difference, such as a declaration. `isNew` judges an answer, or undefined for a refusal.
   */
  of(record: object, number: number, isNew: (answer: Term | undefined | Error) => boolean): number[] {
    const staysNew = (): boolean => {
      this.#tried = new Set();
      try {
        this.#runner.load(record, number);
        return isNew(this.#runner.solve()?.goal);
      } catch (error) {
        return isNew(error as Error);
      }
    };
    this.#undone.clear();
    if (!staysNew()) return [];
    const needed = new Set<number>();
    for (let tried = this.#tried; ;) {
      const made = [...tried.difference(this.#undone)];
      const edit = made.findLast((each) => !needed.has(each));
      if (edit === undefined) return made.sort((a, b) => a - b);
      this.#undone.add(edit);
      if (staysNew()) {
        tried = this.#tried;
        // One that was needed only to make up for this edit may now be spared.
        needed.clear();
      } else {
        this.#undone.delete(edit);
        needed.add(edit);
      }
    }
  }

  #merge(before: CaseMapping, after: CaseMapping, merged: Theory): void {
    const stillReached = new Set(
      [...reachedBy(after.theory, after.goal), ...after.predicates.filter(({ reached }) => reached)].map(
        keyOf,
      ),
    );
    const switched = (clause: Clause, edit: number, version: string): void => {
      const body = conjunction([struct(SWITCH, edit, version), ...conjuncts(clause.body)]);
      merged.add(clauseTerm(clause.head, body), clause);
    };
    // A predicate that only one version calls has no switch: the edit is in the clause that calls it.
    const called = [
      ...reachedBy(before.theory, before.goal),
      ...before.predicates.filter(({ reached }) => reached),
    ];
    for (const { name, arity } of new Map(called.map((each) => [keyOf(each), each])).values()) {
      const old = before.theory.clauses(name, arity);
      const isCalled = stillReached.has(keyOf({ name, arity }));
      const pairs = align(old, isCalled ? after.theory.clauses(name, arity) : old);
      if (isCalled && pairs.every(({ isSame }) => isSame)) continue;
      merged.wipe(name, arity);
      const declared = [before, after].map(({ theory }) => theory.predicate(name, arity));
      if (declared.some((each) => each?.isCase)) merged.declare(name, arity, "dynamic");
      if (declared[0]?.tabled) merged.declare(name, arity, "tabled", declared[0].tableModes);
      for (const pair of pairs) {
        if (pair.isSame && pair.after) {
          merged.add(clauseTerm(pair.after.head, pair.after.body), pair.after);
          continue;
        }
        if (pair.before) switched(pair.before, this.edits.length, "before");
        if (pair.after) switched(pair.after, this.edits.length, "after");
        this.edits.push({
          before: pair.before && clauseExcerpt(before.theory, pair.before),
          after: pair.after && clauseExcerpt(after.theory, pair.after),
        });
      }
    }
  }
}
