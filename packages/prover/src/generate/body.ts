import type { Goal } from "../compile/goal.ts";
import * as kinds from "../compile/goal.ts";
import { FIRST, VOID } from "../compile/template.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import type { StoredClause } from "../database/stored-clause.ts";
import { beginInline, collect, conclude, finishInline, isRepeatable } from "../machine/builtin-call.ts";
import { call } from "../machine/call.ts";
import { LEFT, RIGHT } from "../runtime/log.ts";
import { FAILED, PROVED, SUSPENDED } from "../runtime/status.ts";
import { backtrack, failure, type LocalChoice } from "./choices.ts";
import { writeLookUp } from "./facts.ts";
import type { Flow } from "./flow.ts";
import { type Unit, Writer } from "./source.ts";
import { build, buildValue, match, unify } from "./terms.ts";
import { evaluation, test } from "./tests.ts";

/** A clause, and what its code needs to know of the unit. */
export interface ClausePlan {
  readonly unit: Unit;
  readonly clause: StoredClause;
  readonly flow: Flow;
  readonly owner: Definition;
  /** The definition that a call can rely on, if there is one. */
  link(procedure: Procedure): Definition | undefined;
  isTable(procedure: Procedure): boolean;
  /** The functions that start in the middle of the body. */
  readonly functions: Map<Goal, Map<string, string>>;
}

/** A resumption holds only this many calls, so that a body's code does not grow with its square. */
const CALLS_IN_A_RESUMPTION = 2;

/** Writes the goals of a clause into one function: its predicate's, or one that resumes it. */
export class BodyWriter {
  /** The barriers set in this function, since which no choice can have reached the heap. Each has the number of local choices that a cut to it leaves. */
  private readonly localBarriers = new Map<number, number>();
  private calls = 0;
  readonly out: Writer;
  private readonly plan: ClausePlan;
  /** In the predicate's own function: starts it again with these arguments. */
  private readonly loop: ((args: readonly string[]) => string) | undefined;

  constructor(out: Writer, plan: ClausePlan, loop?: (args: readonly string[]) => string) {
    this.out = out;
    this.plan = plan;
    this.loop = loop;
    if (loop) this.localBarriers.set(plan.owner.procedure.arity, 0);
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
    } else if (goal.kind === kinds.CALL && this.plan.isTable(goal.procedure as Procedure)) {
      writeLookUp(this, goal, choices);
    } else if (goal.kind === kinds.CALL || goal.kind === kinds.FORALL) {
      this.call(goal, choices);
    } else if (goal.kind === kinds.CUT) {
      const barrier = out.slot(goal.slot);
      out.line(this.localBarriers.has(goal.slot) ? `m.boundary = ${barrier};` : `m.cut(${barrier});`);
      this.write(goal.next, choices.slice(0, this.localBarriers.get(goal.slot) ?? 0));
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
    } else if (goal.kind === kinds.BEGIN_AGGREGATE) {
      const args = [
        ...[goal.procedure, goal.site].map((each) => out.unit.constant(each)),
        ...goal.args.map((arg) => buildValue(out, arg)),
      ];
      out.line(`${out.slot(goal.slot)} = ${out.unit.constant(beginInline)}(m, ${args.join(", ")});`);
      out.line(`if (${out.slot(goal.slot)} === undefined) ${fail}`);
    } else if (goal.kind === kinds.COLLECT) {
      out.line(`${out.unit.constant(collect)}(m, d, ${out.slot(goal.slot)});`);
    } else if (goal.kind === kinds.FINISH_AGGREGATE) {
      out.line(`if (!${out.unit.constant(finishInline)}(m, ${out.slot(goal.slot)})) ${fail}`);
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
  leave(status: string, choices: readonly LocalChoice[]): void {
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

  call(goal: Goal, choices: readonly LocalChoice[]): void {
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
    this.goOn(next, choices);
  }

  /** Writes what follows a call. */
  goOn(next: Goal | undefined, choices: readonly LocalChoice[]): void {
    if (this.loop || next?.next === undefined || ++this.calls < CALLS_IN_A_RESUMPTION)
      this.write(next, choices);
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
    out.line(`m.running = ${procedure}; m.builtinCalls++;`);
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
    };
    this.localBarriers.set(goal.slot, choices.length).set(goal.slot + 1, choices.length + 1);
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

  live(goal: Goal | undefined): string[] {
    return this.plan.flow.liveAt(goal).map((slot) => this.out.slot(slot));
  }

  private resumption(goal: Goal): string {
    return this.functionFor("from here", goal, this.live(goal), (body) => body.write(goal, [], true));
  }

  private alternative(goal: Goal): string {
    return this.functionFor("right branch", goal, this.live(goal.right), (body) => {
      body.side(goal, RIGHT, []);
      if (goal.isNegative) body.out.mark("isNegative", true);
    });
  }

  /** The name of the function that plays a role for a goal. It is written when first asked for. */
  functionFor(
    role: string,
    goal: Goal,
    parameters: readonly string[],
    fill: (body: BodyWriter) => void,
  ): string {
    const { unit, clause, functions } = this.plan;
    const byRole = functions.getOrInsertComputed(goal, () => new Map());
    const known = byRole.get(role);
    if (known !== undefined) return known;
    const out = new Writer(unit, unit.reserve(), parameters);
    byRole.set(role, out.name);
    fill(new BodyWriter(out, this.plan));
    // A runaway's frames name their clause through this.
    if (clause.origin !== "library") out.mark("clause", clause);
    out.finish();
    return out.name;
  }
}
