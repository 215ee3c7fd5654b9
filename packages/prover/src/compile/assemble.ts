import { plus } from "../runtime/integers.ts";
import { LEFT, RIGHT } from "../runtime/log.ts";
import type { CompiledClause } from "./body.ts";
import type { EntryPoint, Page } from "./code.ts";
import * as ops from "./code.ts";
import type { Goal } from "./goal.ts";
import * as kinds from "./goal.ts";
import { CONSTANT, FIRST, isRead, SLOT, subtermsOf, type Template, VOID } from "./template.ts";

/** A run of goals still to be written. Each instruction in `from` jumps to it by the word at an offset. */
interface Branch {
  readonly first: Goal | undefined;
  readonly from: readonly (readonly [instruction: number, offset: number])[];
  readonly prologue: readonly number[];
}

const operandOf = (kind: number, number: number): number => (number << ops.KIND_BITS) | kind;
const side = (goal: Goal, which: number): number[] => (goal.logged ? [ops.SIDE, which] : []);

const WITH_SLOT: Readonly<Record<number, number>> = {
  [kinds.CUT]: ops.CUT,
  [kinds.COLLECT]: ops.COLLECT,
  [kinds.FINISH_AGGREGATE]: ops.FINISH_AGGREGATE,
  [kinds.SOFTEN]: ops.SOFTEN,
  [kinds.UNLESS_SOFTENED]: ops.UNLESS_SOFTENED,
};

class Assembler {
  readonly #words: number[] = [];
  readonly #branches: Branch[] = [];
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  clause({ head, body }: CompiledClause): number[] {
    const words = this.#words;
    for (const [slot, arg] of head.entries()) {
      if (arg.kind !== FIRST && arg.kind !== VOID)
        words.push(ops.UNIFY, operandOf(ops.READ, slot), this.#operand(arg));
    }
    const written = new Map<Goal, number>();
    this.#branches.push({ first: body, from: [], prologue: [] });
    for (const { first, from, prologue } of this.#branches) {
      for (const [instruction, offset] of from) words[instruction + offset] = words.length - instruction;
      words.push(...prologue);
      let goal = first;
      for (; goal !== undefined && !written.has(goal); goal = this.#goal(goal))
        written.set(goal, words.length);
      if (goal === undefined) words.push(ops.PROCEED);
      else words.push(ops.JUMP, (written.get(goal) as number) - words.length);
    }
    return words;
  }

  /** Returns the goal to write next. */
  #goal(goal: Goal): Goal | undefined {
    const words = this.#words;
    const start = words.length;
    const [left, right] = goal.args;
    switch (goal.kind) {
      case kinds.CHOICE:
        words.push(ops.CHOICE, goal.slot, 0, Number(goal.isNegative), ...side(goal, LEFT));
        this.#branches.push({ first: goal.right, from: [[start, 2]], prologue: side(goal, RIGHT) });
        return goal.left;
      case kinds.BRANCH:
        words.push(ops.MARK, ...side(goal, LEFT));
        this.#branches.push({
          first: goal.right,
          from: goal.tests.map((test) => [this.#test(test), ops.OPERANDS + 2]),
          prologue: [ops.REWIND, ...side(goal, RIGHT)],
        });
        return goal.left;
      case kinds.FORALL:
        words.push(ops.UNLESS_RECORDING, 0);
        this.#branches.push({ first: goal.left, from: [[start, 1]], prologue: [] });
        this.#literal(ops.CALL, goal, 0);
        break;
      case kinds.CALL:
        this.#literal(ops.CALL, goal, goal.inputs);
        break;
      case kinds.UNIFY:
        words.push(ops.UNIFY, this.#operand(left), this.#operand(right));
        break;
      case kinds.IS:
        // The expression may mention the left side's new variable, which is an error for the built-in to report.
        if (subtermsOf([left]).some(({ kind, slot }) => kind === FIRST && isRead(slot, [right])))
          words.push(ops.LOAD, ops.ANY);
        else this.#expression(right);
        this.#literal(ops.IS, goal, 0);
        break;
      case kinds.COMPARE:
      case kinds.TEST:
        this.#test(goal);
        break;
      case kinds.FRESH:
        for (const variable of goal.args) words.push(ops.FRESH, this.#operand(variable));
        break;
      case kinds.FAIL:
        words.push(ops.FAIL);
        return undefined;
      default:
        words.push(WITH_SLOT[goal.kind], goal.slot);
    }
    return goal.next;
  }

  #literal(opcode: number, { procedure, site, args }: Goal, detail: number): void {
    this.#words.push(
      opcode,
      this.#page.share(procedure),
      args.length,
      detail,
      site === undefined ? -1 : this.#page.ref(site),
    );
    for (const arg of args) this.#words.push(this.#operand(arg));
  }

  /** Returns where it starts. */
  #test(goal: Goal): number {
    const start = this.#words.length;
    if (goal.kind === kinds.COMPARE) this.#literal(ops.COMPARE, goal, goal.orders);
    else if (goal.kind === kinds.BEGIN_AGGREGATE) this.#literal(ops.BEGIN_AGGREGATE, goal, goal.slot);
    else this.#literal(ops.TEST, goal, ops.QUICK_TESTS.indexOf(goal.procedure?.name as string) + 1);
    if (goal.args.length === 1) this.#words.push(ops.INTEGER);
    this.#words.push(0);
    return start;
  }

  #expression(template: Template): void {
    const { operation, args } = template;
    if (operation === undefined) {
      this.#words.push(ops.LOAD, this.#operand(template));
      return;
    }
    this.#expression(args[0]);
    const right = args.length > 1 ? this.#operand(args[1]) : ops.INTEGER;
    if (operation === plus) this.#words.push(ops.ADD, right);
    else this.#words.push(ops.APPLY, right, this.#page.share(operation));
  }

  #operand(template: Template): number {
    const { kind, slot, value } = template;
    if (kind === SLOT) return operandOf(ops.READ, slot);
    if (kind === FIRST) return operandOf(ops.WRITE, slot);
    if (kind === VOID) return ops.ANY;
    if (kind === CONSTANT && typeof value === "string") return operandOf(ops.ATOM, this.#page.share(value));
    const isSmall = typeof value === "number" && operandOf(0, value) >> ops.KIND_BITS === value;
    return isSmall ? operandOf(ops.INTEGER, value) : operandOf(ops.TEMPLATE, this.#page.ref(template));
  }
}

/** Writes a clause's byte code onto a page. */
export function assemble(clause: CompiledClause, page: Page): EntryPoint {
  return { code: page, start: page.append(new Assembler(page).clause(clause)), size: clause.size };
}
