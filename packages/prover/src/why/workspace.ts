import { deref, mapVariables, resolve, type Term, type Var } from "@ebl/logic";
import { variableAt } from "@ebl/logic/internal";
import type { Answers, Context } from "../builtin.ts";
import { Bindings } from "../runtime/bindings.ts";
import type { Theory } from "../theory.ts";
import { END } from "./as-at.ts";
import type { Body, Values } from "./body.ts";

/** Where terms are unified for a moment, and where built-ins run that need no search. Every binding is trailed. */
export class Workspace extends Bindings implements Context {
  override boundary: number = END;
  readonly theory: Theory;

  constructor(theory: Theory) {
    super();
    this.theory = theory;
  }

  override unifiable(left: Term, right: Term): boolean {
    const { trailTop } = this;
    const unified = this.unify(left, right);
    this.undo(trailTop);
    return unified;
  }

  observe(read: () => Term): Term {
    return read();
  }

  closeOnStop(answers: Answers): Answers {
    return answers;
  }

  /** The values that a goal gives the variables of a body's head, if the two unify. */
  enter(body: Body, goal: Term): Values | undefined {
    const values = body.unset.slice();
    const age = this.clock;
    if (this.unify(this.instance(body.head, body.slots, values), goal)) return this.settled(values, age);
    this.undo(0);
    return undefined;
  }

  /** A term of a body with its values. A variable that has none yet gets a fresh one, in `values`. */
  instance(term: Term, slots: ReadonlyMap<Var, number>, values: Values): Term {
    return mapVariables(term, (written) => {
      const slot = slots.get(written) as number;
      values[slot] ??= variableAt(this.clock++, written.name);
      return values[slot];
    });
  }

  /** The values with the bindings built in, which are then undone. Variables from `age` on are new. */
  settled(values: Values, age: number): Values {
    if (this.trailTop === 0) return values;
    // No older value can hold a new variable. Not walking those keeps a descent along a long list linear.
    let bindsOlder = false;
    for (let index = 0; index < this.trailTop; index++) bindsOlder ||= this.trail[index].age < age;
    const settled = values.slice();
    for (let slot = 0; slot < values.length; slot++) {
      const value = values[slot];
      if (typeof value === "object") settled[slot] = bindsOlder ? resolve(value) : deref(value);
    }
    this.undo(0);
    return settled;
  }
}
