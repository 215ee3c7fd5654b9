import {
  conjunction,
  deref,
  EblError,
  hasFunctor,
  listItems,
  struct,
  type Term,
  unifiable,
} from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { asList, typeError } from "../builtins/check.ts";
import { namedPredicates } from "../builtins/predicates.ts";
import { predicateOf } from "../indicator.ts";
import { libraryExports } from "../library/index.ts";
import {
  bindName,
  claimName,
  definesLocally,
  isLibrary,
  isTheorys,
  partsOfName,
  storedName,
} from "../modules/names.ts";
import { type Binding, moduleTables } from "../modules/table.ts";

/** What `use_module/2` takes: all that a module exports, a list, or `except(List)`. An item may be `p/1 as q`. */
export interface ImportList {
  readonly into: string;
  readonly wanted: Term;
}

/** A name by which an imported predicate is known instead of its own. */
export interface Renaming {
  readonly name: string;
  readonly arity: number;
  readonly as: string;
}

export const isOperator = (item: Term): boolean => hasFunctor(item, "op", 3);

export const exportsOf = (theory: TheoryApi, module: string): readonly Term[] =>
  moduleTables.read(theory).exports.get(module) ?? [];

export function addExports(theory: TheoryApi, module: string, items: readonly Term[]): void {
  moduleTables.change(theory).exports.set(module, [...exportsOf(theory, module), ...items]);
  for (const item of items.filter((each) => !isOperator(each)))
    for (const [name, arity] of namedPredicates(item)) claimName(theory, module, name, arity);
}

/** Makes a predicate of `from` known in `into`. A weak import gives way to a definition, and a strong one forbids it. */
export function importPredicate(
  theory: TheoryApi,
  into: string,
  from: string,
  [name, arity]: readonly [string, number],
  isWeak: boolean,
): void {
  const table = moduleTables.read(theory);
  const home = table.binding(from, name, arity)?.home ?? from;
  const earlier = table.binding(into, name, arity);
  if (home === into || (earlier?.home === home && (isWeak || !earlier.isWeak))) return;
  const isRival = (other: Binding): boolean =>
    other.home !== into && other.home !== home && other.from !== from && !isLibrary(theory, other.home);
  const isDefined = definesLocally(theory, into, name, arity);
  if (isWeak && (isDefined || (earlier !== undefined && isLibrary(theory, home)))) return;
  if (isDefined || (earlier !== undefined && isRival(earlier))) {
    const holder = isDefined ? "defines its own" : `already imports it from ${earlier?.home}`;
    const predicate = `${name}/${arity}`;
    const remedy = `leave it out, as in use_module(File, except([${predicate}]))`;
    const message = `cannot import ${home}:${predicate} into ${into}, which ${holder}: ${remedy}`;
    throw new EblError("import-clash", message, { predicate });
  }
  bindName(theory, { module: into, name, arity, home, from, isWeak });
  // The modules that took this name from `into` before it was imported get what it now means.
  if (earlier?.home !== into) return;
  for (const binding of moduleTables.read(theory).bindings) {
    if (binding.home === into && binding.name === name && binding.arity === arity)
      bindName(theory, { ...binding, home });
  }
}

/** What an import list selects of a module's exports. */
export function selectImports(
  exported: readonly Term[],
  wanted: Term,
): { items: Term[]; renamings: Renaming[]; isWeak: boolean } {
  if (wanted === "all") return { items: [...exported], renamings: [], isWeak: true };
  const isExcept = hasFunctor(wanted, "except", 1);
  const listed = isExcept ? asList(deref(wanted.arg0)) : listItems(wanted);
  if (listed === undefined) throw typeError("import_specifier", wanted);
  const renamings = listed.flatMap((item) => {
    if (!hasFunctor(item, "as", 2)) return [];
    return namedPredicates(item.arg0).map(([name, arity]) => ({ name, arity, as: String(deref(item.arg1)) }));
  });
  const isListed = (item: Term): boolean =>
    listed.some((each) =>
      isOperator(item) || isOperator(each)
        ? unifiable(each, item)
        : String(namedPredicates(each)) === String(namedPredicates(item)),
    );
  if (isExcept) return { items: exported.filter((item) => !isListed(item)), renamings, isWeak: true };
  const predicates = listed.filter((item) => !isOperator(item) && !hasFunctor(item, "as", 2));
  const operators = exported.filter((item) => isOperator(item) && isListed(item));
  return { items: [...predicates, ...operators], renamings, isWeak: false };
}

/** What one of SWI-Prolog's libraries exports. */
export const exportsOfLibrary = (library: string): Term[] =>
  libraryExports(library)
    .map(predicateOf)
    .map(({ name, arity }) => struct("/", name, arity));

/** Says who imports what, and which predicates are meta-predicates. A theory that is written out as one file needs it. */
export function describeModules(theory: TheoryApi): Term | undefined {
  const table = moduleTables.read(theory);
  const goals: Term[] = [];
  const exported = new Set<string>();
  for (const { module, name, arity, home } of table.bindings) {
    const stored = storedName(theory, home, name, arity);
    if (!isTheorys(theory, stored, arity)) continue;
    const [owner] = partsOfName(theory, stored, arity);
    const marks = table.marksOf(module, name, arity);
    if (marks) goals.push(struct(":", owner, struct("meta_predicate", struct(name, ...marks.map(markTerm)))));
    if (owner === module) continue;
    const indicator = struct("/", name, arity);
    if (exported.size < exported.add(`${stored}/${arity}`).size)
      goals.push(struct(":", owner, struct("export", indicator)));
    goals.push(struct(":", module, struct("import", struct(":", owner, indicator))));
  }
  return goals.length > 0 ? conjunction(goals) : undefined;
}

const markTerm = (mark: string): Term => (/^\d$/.test(mark) ? Number(mark) : mark);
