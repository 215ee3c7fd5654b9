import { COMPOUND, deref, NIL, type Term, VAR } from "@ebl/logic";
import { COMPARE, type Goal } from "../compile/goal.ts";
import { CONSTANT, SLOT, type Template } from "../compile/template.ts";
import { indicatorOf, type Procedure } from "../database/procedure.ts";
import { runDeterministic } from "../machine/interpreter.ts";
import type { Machine } from "../machine/machine.ts";
import type { Writer } from "./source.ts";
import { build, buildValue, deref as emitDeref, isObject } from "./terms.ts";

const OPERATORS = new Map([
  ["<", "<"],
  [">", ">"],
  ["=<", "<="],
  [">=", ">="],
  ["=:=", "==="],
  ["=\\=", "!=="],
]);

const TYPE_TESTS = new Map<string, (term: string) => string>([
  ["var/1", (term) => `${isObject(term)} && ${term}.tag === ${VAR}`],
  ["nonvar/1", (term) => `!(${isObject(term)} && ${term}.tag === ${VAR})`],
  ["compound/1", (term) => `${isObject(term)} && ${term}.tag === ${COMPOUND}`],
  ["atomic/1", (term) => `!(${isObject(term)}) || (${term}.tag !== ${VAR} && ${term}.tag !== ${COMPOUND})`],
  ["integer/1", (term) => `typeof ${term} === "number" || typeof ${term} === "bigint"`],
]);

/** Arithmetic on small integers: `value` is right if every one of `conditions`, evaluated in order, holds. */
export class IntegerCode {
  private readonly conditions: string[] = [];

  constructor(
    private readonly out: Writer,
    private readonly valueOfSlot = (slot: number): string | undefined => out.slot(slot),
  ) {}

  get applies(): string {
    return this.conditions.join(" && ") || "true";
  }

  /** Undefined if the expression can never be one on small integers. */
  value(template: Template): string | undefined {
    const { kind, operation, name } = template;
    if (kind === CONSTANT && typeof template.value === "number")
      return this.out.unit.constant(template.value);
    if (kind === SLOT) return this.operand(this.valueOfSlot(template.slot));
    const operands = operation ? template.args.map((arg) => this.value(arg)) : [undefined];
    if (operands.includes(undefined)) return undefined;
    const result = this.out.temporary();
    if (operands.length === 2 && (name === "+" || name === "-" || name === "*")) {
      const sum = name === "*" ? `${operands.join(" * ")} + 0` : operands.join(name === "+" ? " + " : " - ");
      this.conditions.push(
        `(${result} = ${sum}) <= ${Number.MAX_SAFE_INTEGER}`,
        `${result} >= ${Number.MIN_SAFE_INTEGER}`,
      );
    } else {
      this.conditions.push(
        `(${result} = ${this.out.unit.constant(operation)}(${operands.join(", ")})) === ${result}`,
      );
    }
    return result;
  }

  comparison({ args, procedure }: Goal): string | undefined {
    const [left, right] = args.map((arg) => this.value(arg));
    return left && right && `${left} ${OPERATORS.get((procedure as Procedure).name)} ${right}`;
  }

  private operand(expression: string | undefined): string | undefined {
    if (expression === undefined) return undefined;
    const local = emitDeref(this.out, expression);
    this.conditions.push(`typeof ${local} === "number"`);
    return local;
  }
}

function generally(out: Writer, goal: Goal, args: readonly string[]): string {
  return `${out.unit.constant(runDeterministic)}(m, ${out.unit.constant(goal)}, [${args.join(", ")}])`;
}

/** An expression for whether a comparison or a test holds. */
export function test(out: Writer, goal: Goal): string {
  if (goal.kind === COMPARE) {
    const integers = new IntegerCode(out);
    const quick = integers.comparison(goal);
    const args = goal.args.map((arg) => build(out, arg));
    return quick
      ? `${integers.applies} ? ${quick} : ${generally(out, goal, args)}`
      : generally(out, goal, args);
  }
  const indicator = indicatorOf(goal.procedure as Procedure);
  const args = goal.args.map((arg) => buildValue(out, arg));
  const [left, right] = args;
  const general = generally(out, goal, args);
  const either = `${isObject(left)} || ${isObject(right)}`;
  const both = `${isObject(left)} && ${isObject(right)}`;
  if (indicator === "==/2") return `${both} ? ${general} : ${left} === ${right}`;
  if (indicator === "\\==/2") return `${both} ? ${general} : ${left} !== ${right}`;
  if (indicator === "\\=/2") return `${either} ? ${general} : ${left} !== ${right}`;
  if (indicator === "number/1")
    return `typeof ${left} !== "string" && (typeof ${left} === "number" || ${general})`;
  if (indicator === "atom/1") return `typeof ${left} === "string" && ${left} !== ${out.unit.constant(NIL)}`;
  return TYPE_TESTS.get(indicator)?.(left) ?? general;
}

function evaluateGenerally(machine: Machine, goal: Goal, expression: Term): Term {
  const result = machine.fresh();
  runDeterministic(machine, goal, [result, expression]);
  return deref(result);
}

/** A local with the value of the right side of an `is`. */
export function evaluation(out: Writer, goal: Goal): string {
  const integers = new IntegerCode(out);
  const quick = integers.value(goal.args[1]);
  const { unit } = out;
  const general = `${unit.constant(evaluateGenerally)}(m, ${unit.constant(goal)}, ${build(out, goal.args[1])})`;
  return out.temporary(quick ? `${integers.applies} ? ${quick} : ${general}` : general);
}
