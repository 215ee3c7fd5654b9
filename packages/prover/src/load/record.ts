import type { Compound, Term } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { ownState, setOwnState } from "../layer-state.ts";
import { linkGoal } from "../link/linker.ts";
import { moduleTables } from "../modules/table.ts";
import type { Clause, Place } from "../types.ts";
import { describeModules } from "./imports.ts";

/** A directive that ran while a theory was loading. */
export interface Directive extends Place {
  readonly goal: Term;
}

/** It is linked when it is asked for, since stored names can change as more is loaded. */
interface WrittenDirective extends Directive {
  readonly module: string;
}

/** What has been loaded into one layer. */
export interface LoadRecord {
  /** Each file, with the module that loaded it. */
  readonly files: Map<string, string>;
  /** Where each predicate's first clause stands. */
  readonly definitions: Map<string, Place>;
  /** The clauses that were read and the directives that ran, in order. */
  items: (Clause | WrittenDirective)[];
  /** The lines of literals that stand below the start of their clause. */
  readonly lines: Map<Compound, number>;
}

const RECORD = "loads";

const recordIfAny = (theory: TheoryApi): LoadRecord | undefined => ownState(theory, RECORD);

export const recordOf = (theory: TheoryApi): LoadRecord =>
  recordIfAny(theory) ??
  setOwnState(theory, RECORD, { files: new Map(), definitions: new Map(), items: [], lines: new Map() });

/** Whether a file of this name has been loaded into the theory, or into one below it. */
export function isLoaded(theory: TheoryApi, file: string): boolean {
  return recordIfAny(theory)?.files.has(file) || (theory.base !== undefined && isLoaded(theory.base, file));
}

function itemsOf(theory: TheoryApi, withCases: boolean): (Clause | Directive)[] {
  const layers = [theory];
  for (const { base } of layers) if (base) layers.push(base);
  const kept = layers.filter((layer) => withCases || layer.origin !== "case");
  const table = moduleTables.read(theory);
  const items = kept
    .toReversed()
    .flatMap((layer) => recordOf(layer).items)
    .map((item) => {
      if (!("goal" in item)) return table.current(item);
      return { goal: linkGoal(theory, item.goal, item.module), file: item.file, line: item.line };
    });
  const modules = describeModules(kept[0]);
  return modules === undefined ? items : [{ goal: modules }, ...items];
}

/**
 * The directives that ran, in order. Those that load files give way to the files' own, except for libraries. Those
 * about modules give way to one that comes first, and says who imports what.
 */
export const directivesOf = (theory: TheoryApi): Directive[] =>
  itemsOf(theory, true).filter((item) => "goal" in item);

/** What was loaded, but for cases, in order. It has the clauses that have since been retracted too. */
export const loadOrderOf = (theory: TheoryApi): (Clause | Directive)[] => itemsOf(theory, false);

/** The line of a literal in a loaded clause's body, if it is not the line where the clause starts. */
export function lineOf(theory: TheoryApi, literal: Term): number | undefined {
  return recordIfAny(theory)?.lines.get(literal as Compound) ?? (theory.base && lineOf(theory.base, literal));
}
