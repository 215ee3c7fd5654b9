import { EblError, type Term, type Var } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { analysisOf, keyOf } from "@ebl/prover/internal";
import type { ArgumentTypes } from "./argument-types.ts";
import { foldName, isTypo, ownName } from "./names.ts";
import type { CasePredicate } from "./predicates.ts";

/**
 * A likely slip in a name. Where a fact is missing a goal just fails, so the case would be decided wrongly and
 * nobody would know.
 */
interface Slip {
  /** The field that a record has by mistake. Undefined for a slip in the rules or in the goal. */
  readonly field: string | undefined;
  /** A record that has a field for this predicate shows that there was no slip. */
  readonly predicate: CasePredicate | undefined;
  readonly message: string;
}

/** Finds misspelt names, in the records' fields and in the rules' calls. */
export class Slips {
  readonly #found: Slip[] = [];
  readonly #reached: readonly CasePredicate[];
  /** The tables of facts about keys that the theory keeps to itself, by their folded names. */
  readonly #ownTables = new Map<string, string>();

  constructor(
    theory: Theory,
    goal: Term,
    caseVariable: Var | undefined,
    predicates: readonly CasePredicate[],
    types: ArgumentTypes,
  ) {
    this.#reached = predicates.filter(({ reached }) => reached);
    const own = theory.predicates().filter(({ kind }) => kind === "user");
    const asked = analysisOf(theory).callsIn(goal);
    for (const predicate of this.#reached) {
      const { name, arity } = predicate;
      if (theory.predicate(name, arity) !== undefined) continue;
      const meant = own.find((each) => each.name === name || isTypo(each.name, name));
      if (!meant && !asked.some(({ callee }) => callee && keyOf(callee) === keyOf(predicate))) continue;
      const advice = `${meant ? `Did you mean ${keyOf(meant)}? ` : ""}If it is a fact that some cases lack, declare it dynamic`;
      const message = `the rules do not define ${keyOf(predicate)}, and no field supplies it. ${advice}`;
      this.#found.push({ field: undefined, predicate, message });
    }
    for (const each of own) {
      if (
        !each.isCase &&
        !each.hasRules &&
        caseVariable &&
        types.reaches(caseVariable, each.name, each.arity)
      )
        this.#ownTables.set(foldName(ownName(each.name)), keyOf(each));
    }
  }

  get isEmpty(): boolean {
    return this.#found.length === 0;
  }

  /** Notes a field that gives no facts, and that no option names. */
  addUnread(field: string): void {
    const table = this.#ownTables.get(foldName(field));
    const predicate = table ? undefined : this.#reached.find(({ name }) => isTypo(field, ownName(name)));
    const cause = table
      ? `since they have facts of their own for ${table}. Declare it dynamic`
      : predicate && `and no field supplies ${keyOf(predicate)}. Rename it`;
    if (cause === undefined) return;
    const message = `the rules never read the field "${field}", ${cause}, or name the field in the \`ignore\` option`;
    this.#found.push({ field, predicate, message });
  }

  /** Throws if a record with these fields shows a slip. `supplied` has the predicates that the fields give facts to. */
  check(fields: readonly string[], supplied: readonly CasePredicate[]): void {
    for (const { field, predicate, message } of this.#found) {
      if ((field === undefined || fields.includes(field)) && !(predicate && supplied.includes(predicate)))
        throw new EblError("bad-record", message, { field });
    }
  }
}
