import { COMPOUND, isCompound, VAR } from "@ebl/logic";
import type { CompiledClause } from "../compile/body.ts";
import { COMPARE, CUT, type Goal } from "../compile/goal.ts";
import { CONSTANT, FIRST, STRUCTURE, type Template } from "../compile/template.ts";
import type { Writer } from "./source.ts";
import { constant, deref, derefInPlace, field, hasFunctor, isObject, isPrimitive } from "./terms.ts";
import { IntegerCode } from "./tests.ts";

/* Clause selection leaves a bit in `candidates` for each clause that may match the arguments `a0`, `a1`... */

const isBound = ({ kind }: Template): boolean => kind === CONSTANT || kind === STRUCTURE;
const isStructure = (template: Template): boolean =>
  template.kind === STRUCTURE || (template.kind === CONSTANT && isCompound(template.value));

function maskOf(patterns: readonly Template[], keep: (pattern: Template) => boolean): number {
  return patterns.reduce((mask, pattern, index) => (keep(pattern) ? mask | (1 << index) : mask), 0);
}

/** An expression that gives the clauses whose condition holds, and in any case the open ones. */
function cases(conditions: readonly (string | undefined)[], open: number): string {
  const masks = new Map<string, number>();
  for (const [index, condition] of conditions.entries()) {
    if (condition !== undefined) masks.set(condition, (masks.get(condition) ?? open) | (1 << index));
  }
  return [...masks].reduceRight((rest, [condition, mask]) => `${condition} ? ${mask} : ${rest}`, `${open}`);
}

function selectByArgument(out: Writer, term: string, patterns: readonly Template[]): void {
  const open = maskOf(patterns, (pattern) => !isBound(pattern));
  const boxed = maskOf(patterns, (pattern) => !isStructure(pattern) && !isPrimitive(pattern));
  const structures = patterns.map((pattern) =>
    isStructure(pattern) ? hasFunctor(out, term, pattern) : undefined,
  );
  const primitives = patterns.map((pattern) =>
    isPrimitive(pattern) ? `${term} === ${constant(out, pattern.value)}` : undefined,
  );
  derefInPlace(out, term);
  out.line(`if (!(${isObject(term)})) candidates &= ${cases(primitives, open)};`);
  out.line(`else if (${term}.tag === ${COMPOUND}) candidates &= ${cases(structures, open)};`);
  out.line(`else if (${term}.tag !== ${VAR}) candidates &= ${boxed};`);
}

/** Where the head finds a variable, if that is an argument or directly inside one. */
function locate(out: Writer, head: readonly Template[], slot: number): string | undefined {
  const isIt = (template: Template): boolean => template.kind === FIRST && template.slot === slot;
  for (const [position, pattern] of head.entries()) {
    if (isIt(pattern)) return `a${position}`;
    const index = pattern.args.findIndex(isIt);
    if (index < 0) continue;
    const term = deref(out, `a${position}`);
    const fits = `${isObject(term)} && ${term}.tag === ${COMPOUND} && ${hasFunctor(out, term, pattern)}`;
    return `${fits} ? ${field(term, index)} : ""`;
  }
  return undefined;
}

/** Rules out a clause whose body starts with a comparison that is already false. */
function selectByGuard(out: Writer, { head, body }: CompiledClause, bit: number): void {
  if (body?.kind !== COMPARE) return;
  out.line(`if ((candidates & ${bit}) !== 0 && (candidates & ${bit - 1}) !== 0) {`);
  const integers = new IntegerCode(out, (slot) => locate(out, head, slot));
  const holds = integers.comparison(body);
  if (holds) out.line(`if (${integers.applies} && !(${holds})) candidates &= ${~bit};`);
  out.line("}");
}

function cuts(goal: Goal | undefined): boolean {
  return goal !== undefined && (goal.kind === CUT || cuts(goal.next));
}

/** Returns the position of the argument that is always looked at, if there is one. */
export function selectClauses(out: Writer, clauses: readonly CompiledClause[]): number | undefined {
  out.line(`candidates = ${2 ** clauses.length - 1};`);
  if (clauses.length === 1) return undefined;
  const columns = clauses[0].head.map((_, position) => clauses.map(({ head }) => head[position]));
  const telling = [...columns.keys()].filter((position) => columns[position].some(isBound));
  for (const position of telling) {
    out.line(position === telling[0] ? "{" : "if ((candidates & (candidates - 1)) !== 0) {");
    selectByArgument(out, `a${position}`, columns[position]);
    out.line("}");
  }
  // A guard is worth an early look only where an earlier clause would otherwise leave a choice point.
  const firstOpen = clauses.findIndex(({ body }) => !cuts(body));
  for (const [index, clause] of clauses.entries()) {
    if (firstOpen >= 0 && index > firstOpen) selectByGuard(out, clause, 1 << index);
  }
  return telling[0];
}
