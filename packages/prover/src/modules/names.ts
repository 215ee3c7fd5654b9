import {
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  isAtom,
  isVar,
  type Operators,
  struct,
  type Term,
} from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { isoError } from "../errors.ts";
import { operators } from "../settings.ts";
import { type Binding, moduleTables, rewrite } from "./table.ts";

/*
 * The database has one set of names. A predicate that `user` defines or imports is stored under its plain name, and
 * any other as `module:name`. Clauses are linked to these stored names as they load, so that proving, explaining and
 * learning need know nothing of modules. The writer shows a stored name as the qualified term that it stands for.
 */

export const USER = "user";

/** SWI-Prolog's modules for the predicates that every theory comes with. */
const LIBRARY_MODULES = new Set(
  `system lists pairs apply yall sort ordsets assoc heaps aggregate solution_sequences error option random date
  gensym occurs strings dcg_basics backcomp debug pcre json`.split(/\s+/),
);

/** Constructs that are known by their names everywhere, but that a program may define. Its own are always qualified. */
const CONSTRUCTS = new Map([
  ["not", 1],
  ["tnot", 1],
  ["ignore", 1],
  ["forall", 2],
  ["^", 2],
  ["*->", 2],
]);
const MOST_STANDARD_CALL_ARITY = 8;

export const isConstructName = (name: string, arity: number): boolean =>
  CONSTRUCTS.get(name) === arity || (name === "call" && arity > MOST_STANDARD_CALL_ARITY);

/** No real term has more prefixes than this, but a cyclic one does. */
export const MOST_PREFIXES = 100_000;

/** The innermost `Module:` before a term, or else `context`, and the term without any. */
export function stripModule(source: Term, context: string = USER): [module: string, plain: Term] {
  let module = context;
  let plain = deref(source);
  for (let count = 0; count < MOST_PREFIXES && hasFunctor(plain, ":", 2); count++) {
    const qualifier = deref(plain.arg0);
    if (!isAtom(qualifier)) break;
    module = qualifier;
    plain = deref(plain.arg1);
  }
  return [module, plain];
}

/** The same, where the module must be known. */
export function stripKnownModule(source: Term, context: string = USER): [module: string, plain: Term] {
  const stripped = stripModule(source, context);
  const [, plain] = stripped;
  if (!hasFunctor(plain, ":", 2)) return stripped;
  const qualifier = deref(plain.arg0);
  throw isoError(isVar(qualifier) ? "instantiation_error" : struct("type_error", "module", qualifier));
}

/** The library's name for an alias such as `lists:append`, which reaches it past a theory's own `append`. */
export function aliasedName(stored: string): string | undefined {
  const colon = stored.indexOf(":");
  return colon > 0 && LIBRARY_MODULES.has(stored.slice(0, colon)) ? stored.slice(colon + 1) : undefined;
}

const FEW_NAMES = 4096;

/** Makes a stored name, and tells the writer of it. A closure is written with fewer arguments than its predicate has. */
export function qualifiedName(theory: TheoryApi, module: string, name: string, arity: number): string {
  const stored = `${module}:${name}`;
  const key = `${stored}/${arity}`;
  if (operators.read(theory).qualified?.has(key)) return stored;
  const table = operators.change(theory);
  table.qualified ??= new Map();
  if (table.qualified.size >= 2 * moduleTables.read(theory).namesInUse + FEW_NAMES)
    forgetUnused(theory, table.qualified);
  table.qualified.set(key, [module, name]);
  return stored;
}

/** A service may call `Module:Goal` with new names for ever. So whenever they have doubled, those that mean nothing go. */
function forgetUnused(theory: TheoryApi, names: NonNullable<Operators["qualified"]>): void {
  const table = moduleTables.change(theory);
  for (const [key, [module, name]] of names) {
    const isUsed = table.binds(module, name) || (isLibrary(theory, module) && theory.provides(name));
    if (!isUsed && !table.isMentioned(`${module}:${name}`)) names.delete(key);
  }
  table.namesInUse = names.size;
}

/** The module and the name that a stored name stands for. */
export const partsOfName = (theory: TheoryApi, stored: string, arity: number): readonly [string, string] =>
  operators.read(theory).qualified?.get(`${stored}/${arity}`) ?? [USER, stored];

/** Whether the theory has given this stored name clauses, a declaration or a host function. */
export function isTheorys(theory: TheoryApi, name: string, arity: number): boolean {
  const kind = theory.predicate(name, arity)?.kind;
  return kind === "user" || kind === "host";
}

/** A theory may have a module of its own with the name of one of the library's. */
export const isLibrary = (theory: TheoryApi, module: string): boolean =>
  LIBRARY_MODULES.has(module) && moduleTables.read(theory).exports.get(module) === undefined;

/** The stored name of the predicate that `home` defines. */
export function storedName(theory: TheoryApi, home: string, name: string, arity: number): string {
  const table = moduleTables.read(theory);
  const own = table.binding(home, name, arity);
  const isPlain =
    own === undefined && isLibrary(theory, home)
      ? !isTheorys(theory, name, arity)
      : (table.binding(USER, name, arity)?.home ?? USER) === home && !isConstructName(name, arity);
  return isPlain ? name : (own?.qualified ?? qualifiedName(theory, home, name, arity));
}

/** The module whose predicate a call in `module` reaches: its own, one that it imports, or else that of `user`. */
export function homeOf(theory: TheoryApi, module: string, name: string, arity: number): string | undefined {
  const table = moduleTables.read(theory);
  const own = table.binding(module, name, arity)?.home;
  return own ?? (isLibrary(theory, module) ? module : table.binding(USER, name, arity)?.home);
}

/** The stored name that a call in `module` reaches. */
export function calledName(theory: TheoryApi, module: string, name: string, arity: number): string {
  const home = homeOf(theory, module, name, arity);
  return home === undefined ? name : storedName(theory, home, name, arity);
}

/** The stored name of what `module` defines or imports, or would define. It inherits nothing from `user`. */
export function localName(theory: TheoryApi, module: string, name: string, arity: number): string {
  const home = moduleTables.read(theory).binding(module, name, arity)?.home;
  if (home !== undefined) return storedName(theory, home, name, arity);
  return module === USER || isProtected(theory, name, arity)
    ? name
    : qualifiedName(theory, module, name, arity);
}

/** Whether no module may define the predicate, as for those of the ISO standard. */
export function isProtected(theory: TheoryApi, name: string, arity: number): boolean {
  const kind = theory.provides(name) ? theory.predicate(name, arity)?.kind : undefined;
  return (kind === "builtin" || kind === "control") && !isConstructName(name, arity);
}

/** Like `localName`, for a predicate that is about to get a clause or a declaration. */
export function claimName(theory: TheoryApi, module: string, name: string, arity: number): string {
  const known = moduleTables.read(theory);
  const binding = known.binding(module, name, arity);
  if (binding !== undefined && !(binding.isWeak && isLibrary(theory, binding.home)))
    return localName(theory, module, name, arity);
  if (module === USER && !isConstructName(name, arity)) {
    // A module that imported the library's predicate of this name must keep it.
    if (known.isActive && theory.provides(name) && !isTheorys(theory, name, arity))
      moduleTables.change(theory).noteChange(name);
    return name;
  }
  if (isProtected(theory, name, arity)) return name;
  bindName(theory, { module, name, arity, home: module });
  return storedName(theory, module, name, arity);
}

/** Makes a name in `module` mean the predicate of `home`. One that `user` so gains or loses changes its stored name. */
export function bindName(theory: TheoryApi, binding: Binding): void {
  const { module, name, arity, home, from, isWeak } = binding;
  const table = moduleTables.change(theory);
  if (module !== USER) {
    const qualified = home === module ? qualifiedName(theory, home, name, arity) : undefined;
    table.bind({ module, name, arity, home, from, isWeak, qualified });
    return;
  }
  const homes = [table.binding(USER, name, arity)?.home ?? USER, home].filter((each) => each !== USER);
  const before = homes.map((each) => storedName(theory, each, name, arity));
  table.bind({ module, name, arity, home, from, isWeak, qualified: undefined });
  table.hasOwnConstructs ||= isConstructName(name, arity);
  for (const [index, each] of homes.entries()) {
    const after = storedName(theory, each, name, arity);
    if (after === before[index] || !isTheorys(theory, before[index], arity)) continue;
    rewrite(theory, before[index], arity, after, ({ head, body }) =>
      struct(":-", struct(after, ...argumentsOf(head as Callable)), body),
    );
    table.stale.add(`${after}/${arity}`);
  }
}

/** Whether `module` has a predicate of its own with this name, with clauses or a declaration. */
export function definesLocally(theory: TheoryApi, module: string, name: string, arity: number): boolean {
  const home = moduleTables.read(theory).binding(module, name, arity)?.home ?? module;
  return home === module && isTheorys(theory, localName(theory, module, name, arity), arity);
}
