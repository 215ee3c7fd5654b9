import type { Callable, Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { layered } from "../layer-state.ts";
import type { Clause } from "../types.ts";

/** A map that reads through to that of the layer below, and so is made in constant time. */
class Overlay<Value> {
  readonly #own = new Map<string, Value>();
  readonly #below: Overlay<Value> | undefined;

  constructor(below: Overlay<Value> | undefined) {
    this.#below = below;
  }

  get(key: string): Value | undefined {
    return this.#own.get(key) ?? this.#below?.get(key);
  }

  set(key: string, value: Value): void {
    this.#own.set(key, value);
  }

  /** This layer's own value, made if there is none. */
  own(key: string, make: () => Value): Value {
    return this.#own.getOrInsertComputed(key, make);
  }

  /** The key's value in each layer that has one. */
  all(key: string): Value[] {
    const own = this.#own.get(key);
    return [...(this.#below?.all(key) ?? []), ...(own === undefined ? [] : [own])];
  }

  toMap(): Map<string, Value> {
    return new Map([...(this.#below?.toMap() ?? []), ...this.#own]);
  }
}

/** What a name and an arity mean in one module. */
export interface Binding {
  readonly module: string;
  readonly name: string;
  readonly arity: number;
  /** The module that defines the predicate. */
  readonly home: string;
  /** The module that it was imported from. */
  readonly from?: string;
  /** It was imported with all of a module's exports, so a definition may take its place. */
  readonly isWeak?: boolean;
}

/** What a theory knows of its modules. Keys are `module:name/arity`, unless they say otherwise. */
class ModuleTable {
  /** False until a clause can mean anything but what it says. A theory with no modules pays for none of this. */
  isActive: boolean;
  /** Whether `user` has its own `not/1` or the like, which a goal that is only known at run time may name. */
  hasOwnConstructs: boolean;
  /** This layer's, by name alone: linking asks for each goal, and a longer key would have to be built and hashed. */
  readonly #bindings = new Map<string, Binding[]>();
  /** The marks of `meta_predicate`. */
  readonly marks: Overlay<readonly string[]>;
  /** By module: its predicate indicators and operators. */
  readonly exports: Overlay<readonly Term[]>;
  /** By file: the module that it declares. */
  readonly files: Overlay<string>;
  /** By `name/arity` as it is written: the `name/arity` of each predicate whose rules mention it. */
  readonly callers: Overlay<Set<string>>;
  /** The `name/arity` of each predicate whose rules must be linked again. */
  readonly stale: Set<string> = new Set();
  /** Whether `callers` has the rules that were loaded before the table became active. */
  isIndexed: boolean;
  /** The clause that took the place of each one that was rewritten. */
  readonly successors: WeakMap<Clause, Clause> = new WeakMap();
  readonly #below: ModuleTable | undefined;

  constructor(below?: ModuleTable) {
    this.#below = below;
    this.isActive = below?.isActive ?? false;
    this.hasOwnConstructs = below?.hasOwnConstructs ?? false;
    this.isIndexed = below?.isIndexed ?? false;
    this.marks = new Overlay(below?.marks);
    this.exports = new Overlay(below?.exports);
    this.files = new Overlay(below?.files);
    this.callers = new Overlay(below?.callers);
  }

  /** The clause as it is now stored. */
  current(clause: Clause): Clause {
    let latest = this.#below?.current(clause) ?? clause;
    while (this.successors.has(latest)) latest = this.successors.get(latest) as Clause;
    return latest;
  }

  binding(module: string, name: string, arity: number): Binding | undefined {
    if (!this.isActive) return undefined;
    const own = this.#bindings.get(name)?.findLast((each) => each.module === module && each.arity === arity);
    return own ?? this.#below?.binding(module, name, arity);
  }

  /** Those that are in force, oldest first. */
  get bindings(): Binding[] {
    const all = [this.#below?.bindings ?? [], ...this.#bindings.values()].flat();
    return all.filter((each) => this.binding(each.module, each.name, each.arity) === each);
  }

  bind(binding: Binding): void {
    this.#bindings.getOrInsert(binding.name, []).push(binding);
    this.noteChange(binding.name, binding.arity);
  }

  /** To be called when a name may have come to mean something else, in any module. */
  noteChange(name: string, arity: number): void {
    this.isActive = true;
    for (const callers of this.callers.all(`${name}/${arity}`))
      for (const caller of callers) this.stale.add(caller);
  }
}

export const moduleTables = layered(
  "modules",
  () => new ModuleTable(),
  (below) => new ModuleTable(below),
);

/** A clause as it was written. Its body may be in another module than its head, as in `m:p :- q`. */
export interface WrittenClause {
  readonly module: string;
  readonly head: Callable;
  readonly context: string;
  readonly body: Term;
}

const makeSources = (): WeakMap<object, WrittenClause> => new WeakMap();

/** A layer's copy of a clause shares its body. */
const identityOf = (clause: Clause): object => (typeof clause.body === "object" ? clause.body : clause);

/** How a stored rule was written, unless that is how it is stored. */
export const writtenClauseOf = (theory: TheoryApi, clause: Clause): WrittenClause | undefined =>
  theory.state(makeSources, "sources").get(identityOf(clause));

export function keepWritten(theory: TheoryApi, clause: Clause, written: WrittenClause | undefined): void {
  if (written !== undefined) theory.state(makeSources, "sources").set(identityOf(clause), written);
}

/** Stores a predicate's clauses anew, under the name `to`. Returns each old clause with its new one. */
export function rewrite(
  theory: TheoryApi,
  name: string,
  arity: number,
  to: string,
  edit: (clause: Clause) => Term,
): Map<Clause, Clause> {
  const replaced = theory.rewrite(name, arity, to, edit);
  for (const [before, after] of replaced) {
    moduleTables.change(theory).successors.set(before, after);
    keepWritten(theory, after, writtenClauseOf(theory, before));
  }
  return replaced;
}
