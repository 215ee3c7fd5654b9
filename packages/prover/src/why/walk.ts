import { argAt, type Compound, deref, isVar, mapVariables, resolve, type Term, type Var } from "@ebl/logic";
import { variableAt } from "@ebl/logic/internal";
import type { Theory } from "../theory.ts";
import type { Clause, Search } from "../types.ts";
import type { Body, Literal } from "./body.ts";
import { type Found, type Inquiry, isSearch } from "./inquiry.ts";

/** The value of each variable of a body, by its slot. Nothing in it is ever left bound, so it outlives backtracking. */
export type Values = (Term | undefined)[];

/** A call that a walk made. Through `before`, it is also the path that led to it. */
export class Call {
  /** Set if it held. */
  found: Found | undefined = undefined;
  /** Which call of the search it was. */
  number = 0;
  /** Which call had last begun when it gave its answer. */
  answered = 0;
  readonly literal: Literal;
  /** With the values that it was called with. */
  readonly goal: Term;
  readonly values: Values;
  readonly before: Call | undefined;

  constructor(literal: Literal, goal: Term, values: Values, before: Call | undefined) {
    this.literal = literal;
    this.goal = goal;
    this.values = values;
    this.before = before;
  }

  /** The calls up to and with this one, in order. */
  get path(): Call[] {
    const path: Call[] = [];
    for (let call: Call | undefined = this; call !== undefined; call = call.before) path.push(call);
    return path.reverse();
  }

  /** Whether it gave a value to the variable in a slot. */
  binds(slot: number): boolean {
    return this.found !== undefined && this.literal.slots.includes(slot) && isVar(this.values[slot] ?? 0);
  }
}

/** A call that may have more answers, or a disjunction whose right side is yet to be tried. */
interface Choice {
  readonly call: Call;
  readonly answers: readonly Found[] | Search | undefined;
  taken: number;
  /** The variables from this age on were made for the call. */
  readonly age: number;
}

/**
 * Runs one body as the prover would, to see how far it gets. Only the control constructs are interpreted here: each
 * goal between them goes to `answers`.
 */
export abstract class Walk {
  /** A cut has ruled out the later clauses. */
  cut = false;
  protected heedsCuts = true;
  protected readonly inquiry: Inquiry;
  protected readonly database: Theory;
  readonly body: Body;
  readonly clause: Clause | undefined;

  constructor(inquiry: Inquiry, database: Theory, body: Body, clause: Clause | undefined) {
    this.inquiry = inquiry;
    this.database = database;
    this.body = body;
    this.clause = clause;
  }

  protected abstract answers(call: Call): readonly Found[] | Search;
  /** Hears of a call that has no answer at all. */
  protected abstract failed(call: Call): void;
  /** Hears that a path has come to a literal, or with none to the end. True ends the walk. */
  protected abstract reached(literal: Literal | undefined, met: Call | undefined, values: Values): boolean;

  protected answered(_call: Call): void {}

  /** The values that a goal gives the head's variables, if it matches the head. */
  enter(goal: Term, isClause: boolean): Values | undefined {
    const { workspace } = this.inquiry;
    const { head, headSlots } = this.body;
    const values = this.body.unset.slice();
    const age = workspace.clock;
    for (let index = 0; index < head.length; index++) {
      const value = isClause ? deref(argAt(goal as Compound, index)) : goal;
      if (headSlots[index] >= 0) values[headSlots[index]] = value;
      else if (!workspace.unify(this.instance(head[index], values), value)) {
        workspace.undo(0);
        return undefined;
      }
    }
    return this.settled(values, age);
  }

  /** Follows every path from a literal on, and says whether `reached` ended the walk. */
  protected run(
    start: Literal | undefined,
    given: Values,
    before: Call | undefined,
    entersConstructs = true,
  ): boolean {
    const choices: Choice[] = [];
    let [literal, values, met] = [start, given, before];
    try {
      while (!this.reached(literal, met, values)) {
        if (literal?.source === "!" && !literal.chooses) {
          if (this.heedsCuts) close(choices);
          this.cut = true;
          met = new Call(literal, "!", values, met);
          literal = literal.next;
          continue;
        }
        if (literal?.entry !== undefined && entersConstructs) {
          const call = new Call(literal, literal.source, values, met);
          if (literal.otherwise !== undefined) choices.push({ call, answers: undefined, taken: 0, age: 0 });
          literal = literal.entry;
          continue;
        }
        if (literal !== undefined) choices.push(this.choiceAt(literal, values, met));
        for (;;) {
          const choice = choices.at(-1);
          if (choice === undefined) return false;
          const { call, answers } = choice;
          const found = answers && (isSearch(answers) ? answers.next().value : answers[choice.taken]);
          if (found !== undefined) {
            choice.taken++;
            if (call.literal.commits) close([choices.pop() as Choice]);
            met = new Call(call.literal, call.goal, call.values, call.before);
            met.found = found;
            met.number = call.number;
            this.answered(met);
            values = this.extended(choice, found.goal);
            literal = call.literal.next;
            break;
          }
          choices.pop();
          if (choice.taken > 0) continue;
          if (answers !== undefined) this.failed(call);
          if (answers !== undefined && !call.literal.hasElse) continue;
          met = answers === undefined ? call.before : call;
          values = call.values;
          literal = call.literal.otherwise;
          break;
        }
      }
      return true;
    } finally {
      close(choices);
    }
  }

  private choiceAt(literal: Literal, known: Values, met: Call | undefined): Choice {
    const age = this.inquiry.workspace.clock;
    const values = literal.slots.some((slot) => known[slot] === undefined) ? known.slice() : known;
    const call = new Call(literal, this.instance(literal.source, values), values, met);
    return { call, answers: this.answers(call), taken: 0, age };
  }

  /** A term of the body with its values. A variable that has none yet gets a fresh one, in `values`. */
  private instance(source: Term, values: Values): Term {
    const valueFor = (written: Var): Term => {
      const slot = this.body.slotOf(written);
      values[slot] ??= variableAt(this.inquiry.workspace.clock++, written.name);
      return values[slot];
    };
    return mapVariables(source, valueFor);
  }

  private extended({ call, age }: Choice, answer: Term): Values {
    if (answer !== call.goal) this.inquiry.workspace.unify(call.goal, answer);
    return this.settled(call.values, age);
  }

  /** The values with the workspace's bindings built in, which are then undone. */
  private settled(values: Values, age: number): Values {
    const { workspace } = this.inquiry;
    if (workspace.trailTop === 0) return values;
    // No older value can hold a new variable. Not walking those keeps a descent along a long list linear.
    let read = deref;
    for (let index = 0; index < workspace.trailTop; index++)
      if (workspace.trail[index].age < age) read = resolve;
    const settled = values.map((value) => (typeof value === "object" ? read(value) : value));
    workspace.undo(0);
    return settled;
  }
}

/** Drops choices, so that a host's cursor is released. */
function close(choices: Choice[]): void {
  for (let choice = choices.pop(); choice !== undefined; choice = choices.pop())
    if (choice.answers !== undefined && isSearch(choice.answers)) choice.answers.return?.();
}
