import { isVar, type Term } from "@ebl/logic";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import type { Body, Literal, Values } from "./body.ts";
import type { Found } from "./found.ts";
import type { Inquiry } from "./inquiry.ts";

/** A call that a walk made. Through `before`, it is also the path that led to it. */
export class Call {
  /** Set if it held. */
  found: Found | undefined = undefined;
  /** Which call of the search it was. */
  number = 0;
  /** Which call had last begun when it gave its answer. */
  answered = 0;
  /** The variables from this age on were made for it. */
  age = 0;
  /** While the walk may come back to it for another answer or branch: the call to go back to after it. */
  choice: Call | undefined = undefined;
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
    let length = 0;
    for (let call: Call | undefined = this; call !== undefined; call = call.before) length++;
    const path = new Array<Call>(length);
    for (let call: Call | undefined = this; call !== undefined; call = call.before) path[--length] = call;
    return path;
  }

  /** Whether it gave a value to a variable of a later call. */
  feeds({ literal }: Call): boolean {
    const { slots } = this.literal;
    for (let index = 0; this.found !== undefined && index < slots.length; index++)
      if (isVar(this.values[slots[index]] ?? 0) && literal.slots.includes(slots[index])) return true;
    return false;
  }

  /** The same call, for another answer. */
  again(): Call {
    const call = new Call(this.literal, this.goal, this.values, this.before);
    call.number = this.number;
    call.age = this.age;
    return call;
  }
}

/**
 * Runs one body as the prover would, to see how far it gets. Only the control constructs are interpreted here: each
 * goal between them goes to `answer`.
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

  /** The call's first answer. */
  protected abstract answer(call: Call): Found | undefined;
  /** Hears of a call that has no answer at all. */
  protected abstract failed(call: Call): void;
  /** Hears that a path has come to a literal, or with none to the end. True ends the walk. */
  protected abstract reached(literal: Literal | undefined, met: Call | undefined): boolean;

  protected answered(_call: Call): void {}

  /** Follows every path from the start, if the goal matches the head, and says whether `reached` ended the walk. */
  follow(goal: Term, entersConstructs = true): boolean {
    const values = this.inquiry.workspace.enter(this.body, goal);
    return values !== undefined && this.run(this.body.first, values, undefined, entersConstructs);
  }

  /** The same from a literal on. */
  run(start: Literal | undefined, given: Values, before: Call | undefined, entersConstructs = true): boolean {
    const { workspace } = this.inquiry;
    let literal = start;
    let values = given;
    let met = before;
    // The latest call that may have more answers, or disjunction whose right side is yet to be tried.
    let choice: Call | undefined;
    try {
      while (!this.reached(literal, met)) {
        if (literal?.isCut && !literal.chooses) {
          if (this.heedsCuts) choice = close(choice);
          this.cut = true;
          met = new Call(literal, "!", values, met);
          literal = literal.next;
          continue;
        }
        if (literal?.entry !== undefined && entersConstructs) {
          if (literal.otherwise !== undefined) {
            const branch = new Call(literal, literal.source, values, met);
            branch.choice = choice;
            choice = branch;
          }
          literal = literal.entry;
          continue;
        }
        let call = literal && this.callAt(literal, values, met);
        let found = call && this.answer(call);
        if (call !== undefined && found === undefined) {
          this.failed(call);
          if (call.literal.hasElse) {
            met = call;
            values = call.values;
            literal = call.literal.otherwise;
            continue;
          }
        }
        while (found === undefined && choice?.found !== undefined) {
          const latest: Call = choice;
          choice = latest.choice;
          found = (latest.found as Found).next();
          if (found !== undefined) call = latest.again();
        }
        if (found === undefined || call === undefined) {
          if (choice === undefined) return false;
          met = choice.before;
          values = choice.values;
          literal = choice.literal.otherwise;
          choice = choice.choice;
          continue;
        }
        call.found = found;
        if (call.literal.commits) found.close();
        else if (found.rest !== undefined) {
          call.choice = choice;
          choice = call;
        }
        this.answered(call);
        if (found.goal !== call.goal) workspace.unify(call.goal, found.goal);
        values = workspace.settled(call.values, call.age);
        met = call;
        literal = call.literal.next;
      }
      return true;
    } finally {
      close(choice);
    }
  }

  private callAt(literal: Literal, known: Values, met: Call | undefined): Call {
    const { workspace } = this.inquiry;
    const { slots } = literal;
    const age = workspace.clock;
    let values = known;
    for (let index = 0; index < slots.length && values === known; index++)
      if (known[slots[index]] === undefined) values = known.slice();
    const call = new Call(literal, workspace.instance(literal.source, this.body.slots, values), values, met);
    call.age = age;
    return call;
  }
}

function close(latest: Call | undefined): undefined {
  for (let choice = latest; choice !== undefined; choice = choice.choice) choice.found?.close();
}
