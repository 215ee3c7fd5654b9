import {
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  compound,
  conjunction,
  deref,
  hasFunctor,
  indicator,
  isCompound,
  isVar,
  nameOf,
  occurrences,
  struct,
  type Term,
  variable,
  variant,
} from "@ebl/logic";
import { callsIn } from "../analysis/calls.ts";
import { declaredGoalArguments } from "../analysis/declarations.ts";
import type { TheoryApi } from "../builtin.ts";
import { asCallable } from "../builtins/check.ts";
import { predicateOf } from "../indicator.ts";
import { claimName, isConstructName, partsOfName, stripKnownModule, USER } from "../modules/names.ts";
import { keepWritten, moduleTables, rewrite, type WrittenClause, writtenClauseOf } from "../modules/table.ts";
import type { Clause } from "../types.ts";
import { hasModule, isQualifying, Linker, type OnRenamed, withParts } from "./linker.ts";

export function takeApart(clause: Term, around: string): WrittenClause {
  const term = deref(clause);
  // Most of what is asserted and retracted is plain facts.
  if (isCompound(term) && term.name !== ":" && term.name !== ":-")
    return { module: around, head: term, context: around, body: "true" };
  const [context, plain] = stripKnownModule(term, around);
  const isRule = hasFunctor(plain, ":-", 2);
  const [module, head] = isRule ? stripKnownModule(plain.arg0, context) : [context, plain];
  return { module, head: asCallable(head), context, body: isRule ? deref(plain.arg1) : "true" };
}

/** How often each variable of a body is called, or handed to a built-in that calls it. */
function calledVariables(theory: TheoryApi, body: Term): Map<Term, number> {
  const counts = new Map<Term, number>();
  const calls = callsIn(body, (predicate) => declaredGoalArguments(theory, predicate));
  for (const { term } of calls) if (isVar(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/**
 * A meta-predicate sees each goal argument as `Module:Goal`, but a caller in `user` leaves the module out. A clause
 * that does more with such an argument than call it puts the module back first.
 */
function qualifyArguments(
  theory: TheoryApi,
  { head, body }: WrittenClause,
  marks: readonly string[],
): Term[][] {
  const called = calledVariables(theory, body);
  const uses = occurrences([head, body]);
  const first: Term[] = [];
  const args = argumentsOf(head).map((written, index) => {
    const arg = deref(written);
    if (!isQualifying(marks[index])) return arg;
    if (isVar(arg) && uses.get(arg) === (called.get(arg) ?? 0) + 1) return arg;
    const [given, module, plain] = [variable("Given"), variable("Module"), variable("Plain")];
    first.push(struct("strip_module", given, module, plain), struct("=", arg, struct(":", module, plain)));
    return given;
  });
  return [args, first];
}

/** The clause to store. */
function linkClause(theory: TheoryApi, written: WrittenClause, onRenamed?: OnRenamed): Compound {
  const { module, head, context, body } = written;
  const name = claimName(theory, module, nameOf(head), arityOf(head));
  const table = moduleTables.read(theory);
  const home = table.binding(module, nameOf(head), arityOf(head))?.home ?? module;
  const marks = table.marksOf(home, nameOf(head), arityOf(head));
  const [args, first] = marks ? qualifyArguments(theory, written, marks) : [argumentsOf(head), []];
  const storedHead = withParts(head, name, args);
  if (body === "true") return compound(":-", [storedHead, conjunction(first)]);

  const linker = new Linker(theory, onRenamed);
  if (marks)
    linker.qualified = new Set(
      argumentsOf(head)
        .filter((_, at) => isQualifying(marks[at]))
        .map(deref),
    );
  const goal = linker.goal(body, context);
  const linked = first.length === 0 ? goal : conjunction([...first, goal]);
  const changed = moduleTables.change(theory);
  // If the theory later defines a `time/1` of its own, say, what was linked as a goal is data after all.
  changed.isActive ||= linked !== body;
  const caller = indicator(storedHead);
  for (const each of linker.mentioned) changed.noteMention(each, caller);
  return compound(":-", [storedHead, linked]);
}

const sourceOf = (written: WrittenClause, stored: Clause): WrittenClause | undefined =>
  stored.body === "true" || (stored.body === written.body && written.context === USER) ? undefined : written;

/** Links a clause that was written in a module, and has `store` store it. Call `settle` before anything runs. */
export function addClause(
  theory: TheoryApi,
  written: WrittenClause,
  store: (clause: Term) => Clause,
  onRenamed?: OnRenamed,
): Clause {
  const { module, head, context, body } = written;
  const isPlain = module === USER && context === USER && !moduleTables.read(theory).isActive;
  if (isPlain && !isConstructName(nameOf(head), arityOf(head)) && (body === "true" || !hasModule(body)))
    return store(body === "true" && !hasFunctor(head, ":-", 2) ? head : compound(":-", [head, body]));
  const stored = store(linkClause(theory, written, onRenamed));
  keepWritten(theory, stored, sourceOf(written, stored));
  return stored;
}

function relink(theory: TheoryApi, name: string, arity: number, onRenamed?: OnRenamed): void {
  const [module, plain] = partsOfName(theory, name, arity);
  const changes = new Map<Clause, [written: WrittenClause, linked: Term]>();
  for (const clause of theory.clauses(name, arity)) {
    if (clause.body === "true") continue;
    const head = struct(plain, ...argumentsOf(clause.head as Callable));
    const written = writtenClauseOf(theory, clause) ?? { module, head, context: USER, body: clause.body };
    const { arg0, arg1 } = linkClause(theory, written, onRenamed);
    const linked = struct(":-", struct(name, ...argumentsOf(arg0 as Callable)), arg1);
    if (!variant(linked, struct(":-", clause.head, clause.body))) changes.set(clause, [written, linked]);
  }
  if (changes.size === 0) return;
  const edit = (clause: Clause): Term => changes.get(clause)?.[1] ?? struct(":-", clause.head, clause.body);
  for (const [before, after] of rewrite(theory, name, arity, name, edit))
    keepWritten(theory, after, changes.get(before)?.[0]);
}

/** Links again the rules that mention a name whose meaning has changed, such as one that a module defines later. */
export function settle(theory: TheoryApi, onRenamed?: OnRenamed): void {
  const known = moduleTables.read(theory);
  if (!known.isActive || (known.isIndexed && known.stale.size === 0)) return;
  const table = moduleTables.change(theory);
  if (!table.isIndexed) {
    table.isIndexed = true;
    for (const { name, arity, hasRules } of theory.predicates())
      if (hasRules) table.stale.add(`${name}/${arity}`);
  }
  for (const key of table.stale) {
    table.stale.delete(key);
    const { name, arity } = predicateOf(key);
    relink(theory, name, arity, onRenamed);
  }
}

/** To be called when a program, and not a text, has given `user` a predicate, which may hide one of the library's. */
export function settleAfterDefining(theory: TheoryApi, name: string): void {
  if (!moduleTables.read(theory).isActive || !theory.provides(name)) return;
  moduleTables.change(theory).noteChange(name);
  settle(theory);
}
