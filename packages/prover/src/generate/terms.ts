import { COMPOUND, type Term, VAR } from "@ebl/logic";
import { intern } from "@ebl/logic/internal";
import { CONSTANT, FIRST, SLOT, STRUCTURE, type Template, VOID } from "../compile/template.ts";
import { isBoxed } from "../runtime/tags.ts";
import type { Writer } from "./source.ts";

/* These spell out what `variableAt`, `compoundOf`, `deref` and `bind` do, since the engine inlines only so much. */

const FRESH = `{ tag: ${VAR}, ref: undefined, name: undefined, age: m.clock++ }`;

/** See `isBoxed`. */
export const isObject = (term: string): string =>
  `(typeof ${term} !== "number" && typeof ${term} !== "string")`;

export const field = (term: string, index: number): string =>
  index < 3 ? `${term}.arg${index}` : `${term}.rest[${index - 3}]`;

export const constant = (out: Writer, term: Term): string =>
  out.unit.constant(typeof term === "string" ? intern(term) : term);

/** For a term known to be a compound. */
export const hasFunctor = (out: Writer, term: string, { name, args }: Template): string =>
  `${term}.name === ${constant(out, name)} && ${term}.arity === ${args.length}`;

export function derefInPlace(out: Writer, local: string): void {
  out.line(
    `while (${isObject(local)} && ${local}.tag === ${VAR} && (ref = ${local}.ref) !== undefined) ${local} = ref;`,
  );
}

/** Dereferences into a new local: backtracking may need the original again. */
export function deref(out: Writer, expression: string): string {
  const local = out.temporary(expression);
  derefInPlace(out, local);
  return local;
}

function bind(out: Writer, variable: string, value: string): void {
  out.line(`${variable}.ref = ${value};`);
  out.line(`if (${variable}.age < m.boundary) m.trail[m.trailTop++] = ${variable};`);
}

/** An expression for the term. It fills the slots of new variables, so it must be evaluated once, and in order. */
export function build(out: Writer, template: Template): string {
  switch (template.kind) {
    case CONSTANT:
      return constant(out, template.value);
    case SLOT:
      return out.slot(template.slot);
    case FIRST:
      return `(${out.slot(template.slot)} = ${FRESH})`;
    case VOID:
      return FRESH;
    default: {
      const args = template.args.map((arg) => build(out, arg));
      const [arg0, arg1 = "0", arg2 = "0"] = args;
      const rest = args.length > 3 ? `[${args.slice(3).join(", ")}]` : "undefined";
      const functor = `tag: ${COMPOUND}, name: ${constant(out, template.name)}, arity: ${args.length}`;
      return `{ ${functor}, arg0: ${arg0}, arg1: ${arg1}, arg2: ${arg2}, rest: ${rest} }`;
    }
  }
}

/** Builds a term, and dereferences it if it may need that. */
export function buildValue(out: Writer, template: Template): string {
  return template.kind === SLOT ? deref(out, out.slot(template.slot)) : out.temporary(build(out, template));
}

export const isPrimitive = (template: Template): boolean =>
  template.kind === CONSTANT && !isBoxed(template.value);

/** Unifies a template with the value of an expression, or runs the statement `fail`. */
export function match(out: Writer, template: Template, expression: string, fail: string): void {
  if (template.kind === FIRST) {
    out.line(`${out.slot(template.slot)} = ${expression};`);
  } else if (template.kind === STRUCTURE) {
    matchStructure(out, template, deref(out, expression), fail);
  } else if (isPrimitive(template)) {
    const term = deref(out, expression);
    out.line(`if (${isObject(term)}) { if (${term}.tag !== ${VAR}) ${fail}`);
    bind(out, term, build(out, template));
    out.line(`} else if (${term} !== ${build(out, template)}) ${fail}`);
  } else if (template.kind !== VOID) {
    unify(out, expression, build(out, template), fail);
  }
}

/** Matches an argument that clause selection has dereferenced, and found to be unbound or of the right functor. */
export function matchSelected(out: Writer, template: Template, term: string, fail: string): void {
  if (template.kind === STRUCTURE) {
    out.line(`if (${term}.tag === ${COMPOUND}) {`);
    matchArguments(out, template, term, fail);
    out.line("} else {");
  } else if (isPrimitive(template)) {
    out.line(`if (${isObject(term)}) {`);
  } else {
    match(out, template, term, fail);
    return;
  }
  bind(out, term, build(out, template));
  out.line("}");
}

function matchStructure(out: Writer, template: Template, term: string, fail: string): void {
  out.line(`if (!(${isObject(term)})) ${fail}`);
  out.line(`if (${term}.tag === ${VAR}) {`);
  bind(out, term, build(out, template));
  out.line(`} else if (${term}.tag === ${COMPOUND} && ${hasFunctor(out, term, template)}) {`);
  matchArguments(out, template, term, fail);
  out.line(`} else ${fail}`);
}

function matchArguments(out: Writer, { args }: Template, term: string, fail: string): void {
  for (const [index, arg] of args.entries()) match(out, arg, field(term, index), fail);
}

/** The target is most often an unbound output, and the value most often not a variable. */
export function unify(out: Writer, targetExpression: string, valueExpression: string, fail: string): void {
  const target = deref(out, targetExpression);
  const value = deref(out, valueExpression);
  const isVariable = (term: string): string => `${isObject(term)} && ${term}.tag === ${VAR}`;
  out.line(`if (${isVariable(target)} && !(${isVariable(value)})) {`);
  bind(out, target, value);
  out.line(`} else if (!m.unify(${target}, ${value})) ${fail}`);
}
