import {
  argsOf,
  deref,
  isCompound,
  isVar,
  occurrences,
  type Term,
  termVariables,
  type Var,
  variable,
} from "@ebl/logic";
import { type Operation, operationOf } from "../runtime/integers.ts";

/** A term that is used as it stands. */
export const CONSTANT = 0;
/** The first occurrence of a variable, which fills its slot. */
export const FIRST = 1;
/** A later occurrence. */
export const SLOT = 2;
/** A variable that occurs once. */
export const VOID = 3;
export const STRUCTURE = 4;
/** A subterm too deep to recur on. `args` stand for `variables`, which are those of `value`. */
export const DEEP = 5;

const MAX_NESTING = 24;
const NONE: readonly never[] = [];
/** Stands in `value` for any variable. */
const UNBOUND = variable();

/** A term of a clause, with its variables numbered. Every kind has this one shape, to keep the interpreter fast. */
export class Template {
  /** What a structure computes, if it is a function on small integers. */
  operation: Operation | undefined = undefined;
  args: readonly Template[] = NONE;
  name = "";
  variables: readonly Var[] = NONE;
  readonly kind: number;
  readonly value: Term;
  readonly slot: number;

  constructor(kind: number, value: Term, slot = 0) {
    this.kind = kind;
    this.value = value;
    this.slot = slot;
  }
}

export function subtermsOf(templates: readonly Template[]): Template[] {
  const all = [...templates];
  for (let index = 0; index < all.length; index++) for (const arg of all[index].args) all.push(arg);
  return all;
}

export const isRead = (slot: number, templates: readonly Template[]): boolean =>
  subtermsOf(templates).some((each) => each.kind === SLOT && each.slot === slot);

/** Makes the templates of one clause, in the order in which they will run. */
export class Templates {
  size = 0;
  /** The variables whose slots are filled by now. */
  readonly seen = new Set<Var>();
  private readonly seenInOrder: Var[] = [];
  readonly counts: Map<Var, number>;
  private readonly slots = new Map<Var, number>();

  constructor(terms: readonly Term[]) {
    this.counts = occurrences(terms);
  }

  of(source: Term, nesting = 0): Template {
    const term = deref(source);
    if (isVar(term)) return this.counts.get(term) === 1 ? new Template(VOID, UNBOUND) : this.ofVariable(term);
    if (!isCompound(term)) return new Template(CONSTANT, term);
    if (nesting === MAX_NESTING) return this.ofDeep(term);
    const args = this.ofAll(argsOf(term), nesting + 1);
    const template = new Template(args.every((arg) => arg.kind === CONSTANT) ? CONSTANT : STRUCTURE, term);
    template.name = term.name;
    template.args = args;
    template.operation = operationOf(term.name, term.arity);
    return template;
  }

  /** A call's arguments fill the first slots, so a variable that is first met as one stays there. The next slot is kept for the cut barrier. */
  ofHead(args: readonly Term[]): readonly Template[] {
    this.size = args.length + 1;
    return args.map((source, position) => {
      const arg = deref(source);
      if (isVar(arg) && !this.slots.has(arg)) this.slots.set(arg, position);
      return this.of(arg);
    });
  }

  /** The variables that one branch of a construct meets first are new again after it. */
  inBranch<Result>(compile: () => Result): Result {
    const before = this.seenInOrder.length;
    const result = compile();
    for (const variable of this.seenInOrder.splice(before)) this.seen.delete(variable);
    return result;
  }

  ofAll(terms: readonly Term[], nesting = 0): readonly Template[] {
    return terms.map((term) => this.of(term, nesting));
  }

  private ofVariable(variable: Var): Template {
    const kind = this.seen.has(variable) ? SLOT : FIRST;
    const slot = this.slots.get(variable) ?? this.size++;
    this.slots.set(variable, slot);
    if (kind === FIRST) this.seenInOrder.push(variable);
    this.seen.add(variable);
    return new Template(kind, UNBOUND, slot);
  }

  private ofDeep(term: Term): Template {
    const variables = termVariables(term);
    const template = new Template(variables.length === 0 ? CONSTANT : DEEP, term);
    template.variables = variables;
    template.args = variables.map((variable) => this.ofVariable(variable));
    return template;
  }
}
