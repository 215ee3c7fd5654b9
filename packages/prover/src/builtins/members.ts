import { CONS, cons, deref, hasFunctor, isVar, type Term } from "@ebl/logic";
import type { Answers, Builtins, Context } from "../builtin.ts";
import { logical, pure } from "./define.ts";

/** Each item of `[First|Rest]` in turn. Looking one item ahead leaves no choice point after the last. */
class Members implements Answers {
  /** How many cells the next answer adds to a list whose end is unbound. */
  #added = 0;
  #first: Term;
  #rest: Term;
  readonly #item: Term;
  readonly #context: Context;

  constructor(context: Context, rest: Term, item: Term, first: Term) {
    this.#context = context;
    this.#rest = rest;
    this.#item = item;
    this.#first = first;
  }

  next(): IteratorResult<boolean> {
    const first = this.#first;
    const rest = this.#rest;
    if (this.#added > 0) return { done: false, value: this.#extend() };
    const goesOn = hasFunctor(rest, CONS, 2);
    if (goesOn) {
      this.#first = rest.arg0;
      this.#rest = deref(rest.arg1);
    } else if (isVar(rest)) this.#added = 1;
    const done = !goesOn && this.#added === 0;
    return { done, value: this.#context.unify(first, this.#item) } as IteratorResult<boolean>;
  }

  #extend(): boolean {
    const context = this.#context;
    let cells = cons(this.#item, context.fresh());
    for (let before = this.#added++ - 1; before > 0; before--) cells = cons(context.fresh(), cells);
    return context.unify(this.#rest, cells);
  }
}

/** As clauses, `member/2` would log a step for each item that it passed, so an aggregate's proofs would be quadratic. */
export const members: Builtins = {
  "$member/3": logical(pure((context, rest, item, first) => new Members(context, rest, item, first))),
};
