import { argAt, type Compound, deref, substitute, type Term } from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";
import { CONSTANT, FIRST, SLOT, STRUCTURE, type Template, VOID } from "../compile/template.ts";
import type { Bindings } from "../runtime/bindings.ts";
import { minus, type Operation, plus } from "../runtime/integers.ts";
import { COMPOUND, VAR } from "../runtime/tags.ts";

/** The values of a running clause's variables, and its cut barriers. */
export type Slots = Term[];

/** An array of integers has another shape for the runtime, and one that turned up late would undo optimized code. */
export function newSlots(size: number): Slots {
  const slots = new Array<Term>(size);
  if (size > 0) slots[0] = "";
  return slots;
}

export function slotsFor(size: number, args: readonly Term[], arity: number): Slots {
  const slots = newSlots(size);
  for (let index = 0; index < arity; index++) slots[index] = args[index];
  return slots;
}

export function build(machine: Bindings, template: Template, slots: Slots): Term {
  switch (template.kind) {
    case SLOT:
      return slots[template.slot];
    case CONSTANT:
      return template.value;
    case FIRST: {
      const variable = machine.fresh();
      slots[template.slot] = variable;
      return variable;
    }
    case STRUCTURE:
      return buildStructure(machine, template, slots);
    case VOID:
      return machine.fresh();
    default:
      return buildDeep(machine, template, slots);
  }
}

/** `build`, with its commonest case small enough to be inlined. */
const buildArgument = (machine: Bindings, template: Template, slots: Slots): Term =>
  template.kind === SLOT ? slots[template.slot] : build(machine, template, slots);

function buildStructure(machine: Bindings, { name, args }: Template, slots: Slots): Term {
  const arity = args.length;
  return compoundOf(
    name,
    arity,
    buildArgument(machine, args[0], slots),
    arity > 1 ? buildArgument(machine, args[1], slots) : 0,
    arity > 2 ? buildArgument(machine, args[2], slots) : 0,
    arity > 3 ? buildAll(machine, args, slots, 3) : undefined,
  );
}

function buildDeep(machine: Bindings, { value, variables, args }: Template, slots: Slots): Term {
  const values = buildAll(machine, args, slots, 0);
  return substitute(value, new Map(variables.map((variable, index) => [variable, values[index]])));
}

/** Builds the templates from `start` on. The results are dereferenced. */
function buildAll(machine: Bindings, templates: readonly Template[], slots: Slots, start: number): Term[] {
  const terms = new Array<Term>(templates.length - start);
  for (let index = start; index < templates.length; index++) {
    const template = templates[index];
    terms[index - start] = deref(buildArgument(machine, template, slots));
  }
  return terms;
}

/** Unifies a template with a term, building only the parts that meet a variable. */
export function match(machine: Bindings, template: Template, source: Term, slots: Slots): boolean {
  switch (template.kind) {
    case FIRST:
      slots[template.slot] = source;
      return true;
    case VOID:
      return true;
    case STRUCTURE:
      return matchStructure(machine, template, deref(source), slots);
    default:
      return machine.unify(buildArgument(machine, template, slots), source);
  }
}

function matchStructure(machine: Bindings, template: Template, term: Term, slots: Slots): boolean {
  if (typeof term !== "object") return false;
  if (term.tag === VAR) {
    machine.bind(term, buildStructure(machine, template, slots));
    return true;
  }
  const { args } = template;
  if (term.tag !== COMPOUND || term.name !== template.name || term.arity !== args.length) return false;
  return matchArguments(machine, args, term, slots);
}

export function matchArguments(
  machine: Bindings,
  args: readonly Template[],
  term: Term,
  slots: Slots,
): boolean {
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    if (arg.kind === FIRST) slots[arg.slot] = argAt(term as Compound, index);
    else if (!match(machine, arg, argAt(term as Compound, index), slots)) return false;
  }
  return true;
}

/** Unifies the arguments of a term with those of a call. */
export function unifyArguments(machine: Bindings, term: Term, args: readonly Term[], arity: number): boolean {
  for (let index = 0; index < arity; index++) {
    if (!machine.unify(argAt(term as Compound, index), args[index])) return false;
  }
  return true;
}

/** The value of an expression on small integers, or NaN if it is anything else. */
export function evaluate(template: Template, slots: Slots): number {
  if (template.operation !== undefined) return operate(template.operation, template.args, slots);
  const value = template.kind === SLOT ? slots[template.slot] : template.value;
  if (typeof value === "number") return value;
  const bound = deref(value);
  return typeof bound === "number" ? bound : Number.NaN;
}

function operate(operation: Operation, args: readonly Template[], slots: Slots): number {
  const left = evaluate(args[0], slots);
  const right = args.length > 1 ? evaluate(args[1], slots) : 0;
  // Named, the commonest two can be inlined.
  if (operation === plus) return plus(left, right);
  return operation === minus ? minus(left, right) : operation(left, right);
}
