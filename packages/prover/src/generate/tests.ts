import { COMPOUND, isNumber, NIL, VAR } from "@ebl/logic";
import { evaluate } from "../builtins/numbers/evaluate.ts";
import { BINARY, UNARY } from "../builtins/numbers/functions.ts";
import { compareValues } from "../builtins/numbers/operations.ts";
import { COMPARE, type Goal } from "../compile/goal.ts";
import { CONSTANT, FIRST, SLOT, subtermsOf, type Template } from "../compile/template.ts";
import type { Procedure } from "../database/procedure.ts";
import { runDeterministic } from "../machine/interpreter.ts";
import type { Writer } from "./source.ts";
import { build, buildValue, deref, isObject } from "./terms.ts";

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

/** That is an error for the general code to report. Till then its slot is empty. */
const hasNewVariable = (templates: readonly Template[]): boolean =>
  subtermsOf(templates).some(({ kind }) => kind === FIRST);

/** Arithmetic on small integers: `value` is right if every one of `conditions`, evaluated in order, holds. */
export class IntegerCode {
  private readonly conditions: string[] = [];
  private readonly out: Writer;
  private readonly valueOfSlot;

  constructor(out: Writer, valueOfSlot = (slot: number): string | undefined => out.slot(slot)) {
    this.out = out;
    this.valueOfSlot = valueOfSlot;
  }

  get applies(): string {
    return this.conditions.join(" && ") || "true";
  }

  /** Undefined if the expression can never be one on small integers. */
  value(template: Template): string | undefined {
    const { kind, operation, name } = template;
    if (kind === CONSTANT && typeof template.value === "number")
      return this.out.unit.constant(template.value);
    if (kind === SLOT) return this.operand(this.valueOfSlot(template.slot));
    if (hasNewVariable(template.args)) return undefined;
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
    if (hasNewVariable(args)) return undefined;
    const [left, right] = args.map((arg) => this.value(arg));
    return left && right && `${left} ${OPERATORS.get((procedure as Procedure).name)} ${right}`;
  }

  private operand(expression: string | undefined): string | undefined {
    if (expression === undefined) return undefined;
    const local = deref(this.out, expression);
    this.conditions.push(`typeof ${local} === "number"`);
    return local;
  }
}

function generally(
  { unit }: Writer,
  { procedure, site }: Goal,
  [left, right = "0"]: readonly string[],
): string {
  return `${unit.constant(runDeterministic)}(m, ${unit.constant(procedure)}, ${unit.constant(site)}, ${left}, ${right})`;
}

/** An expression for whether a comparison or a test holds. */
export function test(out: Writer, goal: Goal): string {
  if (goal.kind === COMPARE) return comparison(out, goal);
  const indicator = (goal.procedure as Procedure).indicator;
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

/** An expression for the value of any arithmetic, with its functions looked up beforehand. */
function anyNumber(out: Writer, template: Template): string {
  const { unit } = out;
  const { kind, name, args, value } = template;
  if (kind === CONSTANT && isNumber(value)) return unit.constant(value);
  const operation = [undefined, UNARY, BINARY][args.length]?.get(name);
  if (operation === undefined) return `${unit.constant(evaluate)}(m, ${build(out, template)})`;
  return `${unit.constant(operation)}(${args.map((arg) => anyNumber(out, arg)).join(", ")})`;
}

/** Evaluates an expression that may throw in the name of a goal. */
function blaming({ unit }: Writer, { site, procedure }: Goal, expression: string): string {
  return `(${site ? `m.site = ${unit.constant(site)}, ` : ""}m.running = ${unit.constant(procedure)}, ${expression})`;
}

function comparison(out: Writer, goal: Goal): string {
  const integers = new IntegerCode(out);
  const quick = integers.comparison(goal);
  const order = `${out.unit.constant(compareValues)}(${goal.args.map((arg) => anyNumber(out, arg)).join(", ")})`;
  const general = blaming(out, goal, `${order} ${OPERATORS.get((goal.procedure as Procedure).name)} 0`);
  return quick ? `${integers.applies} ? ${quick} : ${general}` : general;
}

/** A local with the value of the right side of an `is`. */
export function evaluation(out: Writer, goal: Goal): string {
  const integers = new IntegerCode(out);
  const quick = integers.value(goal.args[1]);
  const general = blaming(out, goal, anyNumber(out, goal.args[1]));
  return out.temporary(quick ? `${integers.applies} ? ${quick} : ${general}` : general);
}
