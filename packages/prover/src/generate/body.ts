import type { Goal } from "../compile/goal.ts";
import * as kinds from "../compile/goal.ts";
import { FIRST, VOID } from "../compile/template.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import type { StoredClause } from "../database/stored-clause.ts";
import { conclude, isRepeatable } from "../machine/builtin-call.ts";
import { call } from "../machine/interpreter.ts";
import { LEFT, RIGHT } from "../machine/log.ts";
import { FAILED, PROVED, SUSPENDED } from "../machine/machine.ts";
import type { Flow } from "./flow.ts";
import { type Unit, Writer } from "./source.ts";
import { build, buildValue, match, unify } from "./terms.ts";
import { evaluation, test } from "./tests.ts";

/** A choice that lives in the locals of the function being written. Each field is an expression. */
export interface LocalChoice {
  /** Breaking out of the block with this label backtracks to the choice. */
  readonly label: string;
  readonly age: string;
  readonly barrier: string;
  readonly trailTop: string;
  readonly logTop: string;
  /** The step that takes the other alternative, with its arguments. */
  alternative(): string;
  /** A cut to this slot, or to a lower one, drops it. */
  readonly slot: number;
}

/** A clause, and what its code needs to know of the unit. */
export interface ClausePlan {
  readonly unit: Unit;
  readonly clause: StoredClause;
  readonly flow: Flow;
  readonly owner: Definition;
  /** The definition that a call can rely on, if there is one. */
  link(procedure: Procedure): Definition | undefined;
  /** The functions that start in the middle of the body. */
  readonly resumptions: Map<Goal, string>;
  readonly alternatives: Map<Goal, string>;
}

export const failure = (choices: readonly LocalChoice[]): string =>
  choices.length > 0 ? `break ${choices.at(-1)?.label};` : `return ${FAILED};`;

export function backtrack(out: Writer, choice: LocalChoice): void {
  out.line(`m.boundary = ${choice.barrier};`);
  out.line(`if (m.trailTop !== ${choice.trailTop}) m.undo(${choice.trailTop});`);
  if (out.unit.recording) out.line(`m.logTop = ${choice.logTop};`);
}

/** Writes the goals of a clause into one function: its predicate's, or one that resumes it. */
export class BodyWriter {
  /** The barriers set in this function, since which no choice can have reached the heap. */
  private readonly localBarriers = new Set<number>();

  constructor(
    private readonly out: Writer,
    private readonly plan: ClausePlan,
    /** In the predicate's own function: starts it again with these arguments. */
    private readonly loop?: (args: readonly string[]) => string,
  ) {
    if (loop) this.localBarriers.add(0);
  }

  /** Every path through the code returns, loops, or breaks to one of the choices. */
  write(goal: Goal | undefined, choices: readonly LocalChoice[], isStart = false): void {
    const { out } = this;
    const fail = failure(choices);
    if (goal === undefined) {
      this.leave(`${PROVED}`, choices);
    } else if (!isStart && this.plan.flow.isJoin(goal)) {
      this.jump(goal, choices);
    } else if (goal.kind === kinds.FAIL) {
      out.line(fail);
    } else if (goal.kind === kinds.CHOICE) {
      this.choice(goal, choices);
    } else if (goal.kind === kinds.BRANCH) {
      this.branch(goal, choices);
    } else if (goal.kind === kinds.FORALL && !out.unit.recording) {
      this.write(goal.left, choices);
    } else if (goal.kind === kinds.CALL || goal.kind === kinds.FORALL) {
      this.call(goal, choices);
    } else if (goal.kind === kinds.CUT) {
      const barrier = out.slot(goal.slot);
      out.line(this.localBarriers.has(goal.slot) ? `m.boundary = ${barrier};` : `m.cut(${barrier});`);
      this.write(
        goal.next,
        choices.filter((choice) => choice.slot < goal.slot),
      );
    } else {
      this.inline(goal, fail);
      this.write(goal.next, choices);
    }
  }

  private inline(goal: Goal, fail: string): void {
    const { out } = this;
    const [left, right] = goal.args;
    if (goal.kind === kinds.FRESH) {
      for (const variable of goal.args) out.line(`${build(out, variable)};`);
    } else if (goal.kind === kinds.UNIFY) {
      match(out, right, out.temporary(build(out, left)), fail);
    } else if (goal.kind !== kinds.IS) {
      out.line(`if (!(${test(out, goal)})) ${fail}`);
    } else if (left.kind === FIRST || left.kind === VOID) {
      // The expression may mention the variable too, which is an error to report.
      if (left.kind === FIRST) out.line(`${out.slot(left.slot)} = ${out.unit.constant(left.value)};`);
      match(out, left, evaluation(out, goal), fail);
    } else {
      const target = out.temporary(build(out, left));
      unify(out, target, evaluation(out, goal), fail);
    }
  }

  /** Returns a status, after moving to the heap the choices that are still open. */
  private leave(status: string, choices: readonly LocalChoice[]): void {
    const { out } = this;
    out.line(`status = ${status};`);
    for (const { label, age, barrier, trailTop, logTop, alternative } of choices.toReversed()) {
      out.line(`if (m.boundary === ${age}) { if (status === ${FAILED}) break ${label};`);
      out.line(
        `m.boundary = ${barrier}; status = m.orElse(${age}, ${trailTop}, ${logTop}, ${alternative()}); }`,
      );
    }
    out.line("return status;");
  }

  private jump(goal: Goal, choices: readonly LocalChoice[]): void {
    this.leave(`${this.resumption(goal)}(${["m", "d + 1", ...this.live(goal)].join(", ")})`, choices);
  }

  private call(goal: Goal, choices: readonly LocalChoice[]): void {
    const { out, plan } = this;
    const { next } = goal;
    const callee = plan.link(goal.procedure as Procedure);
    const direct = callee && this.functionOf(callee);
    const args = goal.args.map((arg) => (direct ? out.temporary(build(out, arg)) : buildValue(out, arg)));
    if (goal.site && (!direct || callee.kind !== "user"))
      out.line(`m.site = ${out.unit.constant(goal.site)};`);
    const status = direct
      ? `${direct}(${["m", "d + 1", ...args, "0"].join(", ")})`
      : this.indirect(goal, callee, args);
    if (next === undefined) {
      const isOpen = choices.map((choice) => `m.boundary === ${choice.age}`).join(" || ") || "false";
      if (this.loop && callee === plan.owner) out.line(`if (!(${isOpen})) { ${this.loop(args)} }`);
      this.leave(status, choices);
      return;
    }
    out.line(`if ((status = ${status}) !== ${PROVED}) { if (status === ${FAILED}) ${failure(choices)}`);
    out.line(`m.andThen(${out.unit.deferred(this.resumption(next), this.live(next))});`);
    this.leave(`${SUSPENDED}`, choices);
    out.line("}");
    // A resumption holds the code up to one call, so that a body's code does not grow with its square.
    if (this.loop || next.next === undefined) this.write(next, choices);
    else this.jump(next, choices);
  }

  private functionOf(callee: Definition): string | undefined {
    const { unit } = this.out;
    const generated = unit.program.generatedFor(callee, unit.recording);
    return unit.names.get(callee) ?? (generated && unit.constant(generated.direct));
  }

  private indirect(goal: Goal, callee: Definition | undefined, args: readonly string[]): string {
    const { out } = this;
    const { unit } = out;
    const procedure = unit.constant(goal.procedure);
    const array = `[${args.join(", ")}]`;
    if (!callee?.builtin || !isRepeatable(callee.builtin))
      return `${unit.constant(call)}(m, d + 1, ${procedure}, ${array})`;
    out.line(`m.running = ${procedure};`);
    const result = out.temporary(`${unit.constant(callee.builtin)}.run(${["m", ...args].join(", ")})`);
    const concluded = `${unit.constant(conclude)}(m, ${unit.constant(callee)}, ${array}, ${result}, undefined)`;
    return `${result} === true ? ${PROVED} : ${result} === false ? ${FAILED} : ${concluded}`;
  }

  private choice(goal: Goal, choices: readonly LocalChoice[]): void {
    const { out } = this;
    const choice: LocalChoice = {
      label: out.label(),
      barrier: out.slot(goal.slot),
      age: out.slot(goal.slot + 1),
      trailTop: out.temporary("m.trailTop"),
      logTop: out.unit.recording ? out.temporary("m.logTop") : "0",
      alternative: () => out.unit.deferred(this.alternative(goal), this.live(goal.right)),
      slot: goal.slot,
    };
    this.localBarriers.add(goal.slot).add(goal.slot + 1);
    out.line(`${choice.barrier} = m.boundary; ${choice.age} = m.boundary = ++m.clock;`);
    out.line(`${choice.label}: {`);
    this.side(goal, LEFT, [...choices, choice]);
    out.line("}");
    backtrack(out, choice);
    this.side(goal, RIGHT, choices);
  }

  private branch(goal: Goal, choices: readonly LocalChoice[]): void {
    const { out } = this;
    const label = out.label();
    const logTop = out.unit.recording ? out.temporary("m.logTop") : undefined;
    out.line(`${label}: {`);
    this.record(goal, LEFT);
    for (const condition of goal.tests) this.inline(condition, `break ${label};`);
    this.write(goal.left, choices);
    out.line("}");
    if (logTop) out.line(`m.logTop = ${logTop};`);
    this.side(goal, RIGHT, choices);
  }

  private side(goal: Goal, side: number, choices: readonly LocalChoice[]): void {
    this.record(goal, side);
    this.write(side === LEFT ? goal.left : goal.right, choices);
  }

  private record(goal: Goal, side: number): void {
    if (this.out.unit.recording && goal.logged) this.out.line(`m.record(${side});`);
  }

  private live(goal: Goal | undefined): string[] {
    return this.plan.flow.liveAt(goal).map((slot) => this.out.slot(slot));
  }

  private resumption(goal: Goal): string {
    return this.functionFor(this.plan.resumptions, goal, goal, (body) => body.write(goal, [], true));
  }

  private alternative(goal: Goal): string {
    return this.functionFor(this.plan.alternatives, goal, goal.right, (body) => body.side(goal, RIGHT, []));
  }

  private functionFor(
    made: Map<Goal, string>,
    key: Goal,
    start: Goal | undefined,
    fill: (body: BodyWriter) => void,
  ): string {
    const { unit } = this.plan;
    const known = made.get(key);
    if (known !== undefined) return known;
    const out = new Writer(unit, unit.reserve(), this.live(start));
    made.set(key, out.name);
    fill(new BodyWriter(out, this.plan));
    // A runaway's frames name their clause through this.
    out.finish(key.site ? `${out.name}.site = ${unit.constant(key.site)};` : "");
    return out.name;
  }
}
