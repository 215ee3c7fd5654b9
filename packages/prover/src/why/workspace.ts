import {
  argAt,
  type Compound,
  deref,
  isCompound,
  mapVariables,
  resolve,
  type Term,
  type Var,
} from "@ebl/logic";
import { compoundOf, variableAt } from "@ebl/logic/internal";
import type { Answers, Context } from "../builtin.ts";
import { Bindings } from "../runtime/bindings.ts";
import type { Theory } from "../theory.ts";
import { END } from "./as-at.ts";
import type { Body } from "./body.ts";
import type { Pattern, Values } from "./pattern.ts";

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
  enter({ head, unset }: Body, goal: Term): Values | undefined {
    const values = unset.slice();
    const age = this.clock;
    if (this.match(head, goal, values)) return this.settled(values, age);
    this.undo(0);
    return undefined;
  }

  /** A term of a body with its values. A variable that has none yet gets a fresh one, in `values`. */
  instance({ term, slot, args, slots }: Pattern, values: Values): Term {
    if (slot >= 0) return this.valueAt(slot, term as Var, values);
    if (args === undefined) return slots === undefined ? term : this.largeInstance(term, slots, values);
    const { name, arity } = term as Compound;
    const first = this.instance(args[0], values);
    const second = arity > 1 ? this.instance(args[1], values) : 0;
    const third = arity > 2 ? this.instance(args[2], values) : 0;
    const rest = arity > 3 ? new Array<Term>(arity - 3) : undefined;
    for (let index = 3; rest !== undefined && index < arity; index++)
      rest[index - 3] = this.instance(args[index], values);
    return compoundOf(name, arity, first, second, third, rest);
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

  private valueAt(slot: number, { name }: Var, values: Values): Term {
    values[slot] ??= variableAt(this.clock++, name);
    return values[slot];
  }

  private largeInstance(term: Term, slots: ReadonlyMap<Var, number>, values: Values): Term {
    return mapVariables(term, (written) => this.valueAt(slots.get(written) as number, written, values));
  }

  private match(pattern: Pattern, source: Term, values: Values): boolean {
    const { term, slot, args } = pattern;
    const value = deref(source);
    if (slot >= 0 && values[slot] === undefined) {
      values[slot] = value;
      return true;
    }
    if (args === undefined || !isCompound(value)) return this.unify(this.instance(pattern, values), value);
    if (value.name !== (term as Compound).name || value.arity !== args.length) return false;
    for (let index = 0; index < args.length; index++)
      if (!this.match(args[index], argAt(value, index), values)) return false;
    return true;
  }
}
