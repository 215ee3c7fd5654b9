import { arityOf, type Callable, indicator, nameOf, type Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { namedPredicates } from "../builtins/predicates.ts";
import { recordOf } from "./record.ts";

/** The predicates that one file defines, and what that does to those of earlier files. */
export class FileDefinitions {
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

  has(head: Callable): boolean {
    return this.#defined.has(indicator(head));
  }

  declare(specs: Term): void {
    const { definitions } = recordOf(this.#theory);
    for (const [name, arity] of namedPredicates(specs)) {
      const key = `${name}/${arity}`;
      if (!definitions.has(key)) this.#declared.add(key);
    }
  }

  /** To be called before each run of one predicate's clauses. Returns a warning, if one is due. */
  begin(head: Callable, line: number, checksOrder: boolean): string | undefined {
    const theory = this.#theory;
    const file = this.#file;
    const key = indicator(head);
    const wasDefined = this.#defined.has(key);
    this.#defined.add(key);
    // The clauses of a case only add to the theory.
    if (theory.base) return undefined;
    const { definitions, modules } = recordOf(theory);
    const earlier = definitions.get(key);
    const isHere = earlier?.file === file;
    if (!wasDefined || !isHere) definitions.set(key, { file, line });
    if (!earlier) return undefined;
    const { multifile, discontiguous, dynamic } = theory.predicate(nameOf(head), arityOf(head)) ?? {};
    // SWI-Prolog replaces a predicate only where a file first mentions it, so a file that it loaded since stays.
    if (multifile || ((wasDefined || this.#declared.has(key)) && !isHere)) return undefined;
    if (wasDefined) {
      if (discontiguous || dynamic || !checksOrder || this.#scattered.has(key)) return undefined;
      this.#scattered.add(key);
      return `the clauses of ${key} are not together; declare it discontiguous if that is meant`;
    }
    if (earlier.file === undefined || file === undefined) return undefined;
    const place = `${earlier.file}:${earlier.line}`;
    if (!isHere && (modules.has(earlier.file) || modules.has(file)))
      throw new Error(
        `${key} is also defined at ${place}, and all modules share one set of names; rename one`,
      );
    const replaced = new Set<unknown>(theory.clauses(nameOf(head), arityOf(head)));
    recordOf(theory).items = recordOf(theory).items.filter((item) => !replaced.has(item));
    theory.wipe(nameOf(head), arityOf(head));
    return isHere ? undefined : `${key} replaces the one at ${place}; declare it multifile to keep both`;
  }
}
