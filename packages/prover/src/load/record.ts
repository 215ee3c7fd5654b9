import type { Compound, Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import type { Clause, Place } from "../types.ts";

/** A directive that ran while a theory was loading. */
export interface Directive extends Place {
  readonly goal: Term;
}

/** What has been loaded into one layer. */
interface LoadRecord {
  readonly files: Set<string>;
  readonly modules: Set<string>;
  /** Where each predicate's first clause stands. */
  readonly definitions: Map<string, Place>;
  /** The clauses that were read and the directives that ran, in order. */
  items: (Clause | Directive)[];
  /** The lines of literals that stand below the start of their clause. */
  readonly lines: Map<Compound, number>;
}

const makeRecords = (): WeakMap<TheoryApi, LoadRecord> => new WeakMap();

export function recordOf(theory: TheoryApi): LoadRecord {
  const records = theory.state(makeRecords, "loads");
  if (!records.has(theory)) {
    records.set(theory, {
      files: new Set(),
      modules: new Set(),
      definitions: new Map(),
      items: [],
      lines: new Map(),
    });
  }
  return records.get(theory) as LoadRecord;
}

/** Whether a file of this name has been loaded into the theory, or into one below it. */
export function isLoaded(theory: TheoryApi, file: string): boolean {
  return recordOf(theory).files.has(file) || (theory.base !== undefined && isLoaded(theory.base, file));
}

/** The directives that ran, in order. Those that load files give way to the files' own, except for libraries. */
export function directivesOf(theory: TheoryApi): Directive[] {
  const own = recordOf(theory).items.filter((item) => "goal" in item);
  return [...(theory.base ? directivesOf(theory.base) : []), ...own];
}

/** What was loaded, but for cases, in order. It has the clauses that have since been retracted too. */
export function loadOrderOf(theory: TheoryApi): (Clause | Directive)[] {
  const below = theory.base ? loadOrderOf(theory.base) : [];
  return theory.origin === "case" ? below : below.concat(recordOf(theory).items);
}

/** The line of a literal in a loaded clause's body, if it is not the line where the clause starts. */
export function lineOf(theory: TheoryApi, literal: Term): number | undefined {
  return recordOf(theory).lines.get(literal as Compound) ?? (theory.base && lineOf(theory.base, literal));
}
