import type { Callable, Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { layered } from "../layer-state.ts";
import type { Clause } from "../types.ts";

const NONE: readonly never[] = [];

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

  /** This layer's own value. */
  own(key: string): Value | undefined {
    return this.#own.get(key);
  }

  /** The key's value in each layer that has one. */
  all(key: string): readonly Value[] {
    const own = this.#own.get(key);
    const lower = this.#below?.all(key) ?? NONE;
    return own === undefined ? lower : [...lower, own];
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
  /** `module:name`, for a module's own predicate. */
  readonly qualified?: string;
}

/**
 * What a theory knows of its modules. It finds a predicate by its name alone: linking asks about each goal, and a
 * longer key would have to be built and hashed.
 */
class ModuleTable {
  /** False until a clause can mean anything but what it says. A theory with no modules pays for none of this. */
  isActive: boolean;
  /** Whether `user` has its own `not/1` or the like, which a goal that is only known at run time may name. */
  hasOwnConstructs: boolean;
  /** This layer's. */
  readonly #bindings = new Map<string, Binding[]>();
  /** What `meta_predicate` has declared. */
  private readonly marks: Overlay<readonly { home: string; marks: readonly string[] }[]>;
  /** By module: its predicate indicators and operators. */
  readonly exports: Overlay<readonly Term[]>;
  /** By file: the module that it declares. */
  readonly files: Overlay<string>;
  /** By a name as it is written: the `name/arity` of each predicate whose rules mention it. Most have just one. */
  private readonly callers: Overlay<string | Set<string>>;
  /** The `name/arity` of each predicate whose rules must be linked again. */
  readonly stale: Set<string> = new Set();
  /** Whether the callers include the rules that were loaded before the table became active. */
  isIndexed: boolean;
  /** About how many qualified names are known to be in use. */
  namesInUse: number;
  /** The clause that took the place of each one that was rewritten. */
  readonly successors: WeakMap<Clause, Clause> = new WeakMap();
  readonly #below: ModuleTable | undefined;

  constructor(below?: ModuleTable) {
    this.#below = below;
    this.isActive = below?.isActive ?? false;
    this.hasOwnConstructs = below?.hasOwnConstructs ?? false;
    this.namesInUse = below?.namesInUse ?? 0;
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
    const own = this.#bindings.get(name) ?? NONE;
    for (let index = own.length - 1; index >= 0; index--)
      if (own[index].module === module && own[index].arity === arity) return own[index];
    return this.#below?.binding(module, name, arity);
  }

  /** Whether the module gives this name a meaning, with any arity. */
  binds(module: string, name: string): boolean {
    const isOwn = this.#bindings.get(name)?.some((each) => each.module === module);
    return isOwn || (this.#below?.binds(module, name) ?? false);
  }

  /** The marks of `meta_predicate` for a predicate that `home` defines. */
  marksOf(home: string, name: string, arity: number): readonly string[] | undefined {
    return this.marks.get(name)?.findLast((each) => each.home === home && each.marks.length === arity)?.marks;
  }

  mark(home: string, name: string, marks: readonly string[]): void {
    this.marks.set(name, [...(this.marks.get(name) ?? NONE), { home, marks }]);
  }

  /** Those that are in force, oldest first. */
  get bindings(): Binding[] {
    const all = [this.#below?.bindings ?? [], ...this.#bindings.values()].flat();
    return all.filter((each) => this.binding(each.module, each.name, each.arity) === each);
  }

  bind(binding: Binding): void {
    // An array that starts empty takes room for 17.
    if (!this.#bindings.get(binding.name)?.push(binding)) this.#bindings.set(binding.name, [binding]);
    if (binding.qualified !== undefined) this.namesInUse++;
    this.noteChange(binding.name);
  }

  /** To be called when a name may have come to mean something else, in any module. */
  noteChange(name: string): void {
    this.isActive = true;
    for (const callers of this.callers.all(name))
      for (const caller of typeof callers === "string" ? [callers] : callers) this.stale.add(caller);
  }

  noteMention(name: string, caller: string): void {
    const known = this.callers.own(name) ?? caller;
    if (typeof known !== "string") known.add(caller);
    else this.callers.set(name, known === caller ? caller : new Set([known, caller]));
  }

  isMentioned(name: string): boolean {
    return this.callers.get(name) !== undefined;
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
