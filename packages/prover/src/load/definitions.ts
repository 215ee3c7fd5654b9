import { arityOf, EblError, nameOf, type Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { namedPredicates } from "../builtins/predicates.ts";
import { bindName, claimName, isLibrary, partsOfName, storedName, USER } from "../modules/names.ts";
import { moduleTables, type WrittenClause } from "../modules/table.ts";
import type { Clause } from "../types.ts";
import type { Displaced } from "./learned-rules.ts";
import { recordOf } from "./record.ts";

/** A predicate by the module that defines it. Unlike its stored name, this never changes. */
function keyOf(theory: TheoryApi, module: string, name: string, arity: number): string {
  const home = moduleTables.read(theory).binding(module, name, arity)?.home ?? module;
  return `${home === USER ? "" : `${home}:`}${name}/${arity}`;
}

/** The predicates that one file defines, and what that does to those of earlier files. */
export class FileDefinitions implements Displaced {
  /** These two tell of the latest run of clauses. */
  replaced: readonly Clause[] = [];
  hidden: string | undefined;
  readonly #theory: TheoryApi;
  readonly #file: string | undefined;
  readonly #defined = new Set<string>();
  /** The predicates that this file declared before any file had clauses for them. */
  readonly #declared = new Set<string>();
  readonly #scattered = new Set<string>();

  constructor(theory: TheoryApi, file: string | undefined) {
    this.#theory = theory;
    this.#file = file;
  }

  has({ module, head }: WrittenClause): boolean {
    return this.#defined.has(keyOf(this.#theory, module, nameOf(head), arityOf(head)));
  }

  /** Takes indicators with stored names. */
  declare(specs: Term): void {
    const { definitions } = recordOf(this.#theory);
    for (const [name, arity] of namedPredicates(specs)) {
      const key = keyOf(this.#theory, ...partsOfName(this.#theory, name, arity), arity);
      if (!definitions.has(key)) this.#declared.add(key);
    }
  }

  /** To be called before a clause. A module's own predicate takes the place of an imported one. */
  overrideImport(module: string, name: string, arity: number): string | undefined {
    const theory = this.#theory;
    const binding = moduleTables.read(theory).binding(module, name, arity);
    this.hidden = undefined;
    if (binding === undefined || binding.home === module) return undefined;
    // The clauses of a case only add to the theory.
    if (isLibrary(theory, binding.home) ? binding.isWeak : theory.base) return undefined;
    const predicate = `${name}/${arity}`;
    if (!binding.isWeak) {
      const message = `${predicate} is imported from ${binding.home} by name, so ${module} cannot define it too`;
      throw new EblError("import-clash", message, { predicate });
    }
    bindName(theory, { module, name, arity, home: module });
    this.hidden = storedName(theory, binding.home, name, arity);
    return `this ${predicate} hides the one imported from ${binding.home}; to add to that, write ${binding.home}:${name}`;
  }

  /** To be called before each run of one predicate's clauses. Returns a warning, if one is due. */
  begin({ module, head }: WrittenClause, line: number, checksOrder: boolean): string | undefined {
    const theory = this.#theory;
    const file = this.#file;
    const arity = arityOf(head);
    const stored = claimName(theory, module, nameOf(head), arity);
    const key = keyOf(theory, module, nameOf(head), arity);
    const wasDefined = this.#defined.has(key);
    this.#defined.add(key);
    this.replaced = [];
    // The clauses of a case only add to the theory.
    if (theory.base) return wasDefined ? undefined : this.#missedPrivate(stored, arity);
    const { definitions } = recordOf(theory);
    const earlier = definitions.get(key);
    const isHere = earlier?.file === file;
    if (!wasDefined || !isHere) definitions.set(key, { file, line });
    if (!earlier) return undefined;
    const { multifile, discontiguous, dynamic } = theory.predicate(stored, arity) ?? {};
    // SWI-Prolog replaces a predicate only where a file first mentions it, so a file that it loaded since stays.
    if (multifile || ((wasDefined || this.#declared.has(key)) && !isHere)) return undefined;
    if (wasDefined) {
      if (discontiguous || dynamic || !checksOrder || this.#scattered.has(key)) return undefined;
      this.#scattered.add(key);
      return `the clauses of ${key} are not together; declare it discontiguous if that is meant`;
    }
    if (earlier.file === undefined || file === undefined) return undefined;
    const place = `${earlier.file}:${earlier.line}`;
    this.replaced = theory.clauses(stored, arity);
    const replaced = new Set<unknown>(this.replaced);
    const table = moduleTables.read(theory);
    recordOf(theory).items = recordOf(theory).items.filter(
      (item) => "goal" in item || !replaced.has(table.current(item)),
    );
    theory.wipe(stored, arity);
    return isHere ? undefined : `${key} replaces the one at ${place}; declare it multifile to keep both`;
  }

  /** A case that gives `user` a predicate probably means one that a module keeps to itself. */
  #missedPrivate(name: string, arity: number): string | undefined {
    const theory = this.#theory;
    if (!moduleTables.read(theory).isActive || theory.predicate(name, arity) !== undefined) return undefined;
    const meant = theory
      .predicates()
      .find(
        (each) => each.isCase && each.arity === arity && partsOfName(theory, each.name, arity)[1] === name,
      );
    return (
      meant &&
      `${name}/${arity} is not the private ${meant.name}/${arity}; export that, or write ${meant.name}`
    );
  }
}
