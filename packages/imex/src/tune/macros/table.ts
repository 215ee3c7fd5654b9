import { type Callable, compound, isAtomic, isCompound, isGround, type Term, variantKey } from "@ebl/logic";
import { mostGeneral, roomAfter } from "@ebl/logic/internal";
import type { OriginalTheory } from "../original.ts";
import type { MacroSet, Usage } from "../plan.ts";
import type { Runner } from "../runner.ts";
import { argumentsIn } from "../workload.ts";

/** A table may have this many rows for each clause of the theory, and at least `LEAST_ROWS`. */
const ROWS_PER_CLAUSE = 10;
const LEAST_ROWS = 1000;
const INFERENCES_PER_ROW = 20;
/** Larger answers are those of a generator, such as that of all lists. */
const MOST_COMPOUNDS = 32;
const NONE: readonly never[] = [];

const isRow = (answer: Term): boolean =>
  !isCompound(answer) || (roomAfter(answer, MOST_COMPOUNDS) >= 0 && isGround(answer));

/**
 * Macros for all calls at once, or for none if there are too many. In pure Prolog, a call's answers are those of the
 * most general call that match it, in the same order and with the same repeats.
 */
export function learnTable(original: OriginalTheory, runner: Runner, usage: Usage): MacroSet {
  const { name, arity, mode } = usage;
  const most = Math.max(LEAST_ROWS, ROWS_PER_CLAUSE * original.size);
  let isWhole = true;
  const { solutions, error } = runner.run(original.theory, mostGeneral(usage), {
    answers: most,
    steps: most * INFERENCES_PER_ROW,
    until(answer) {
      isWhole = isRow(answer);
      return !isWhole;
    },
  });
  const rows =
    isWhole && !error && solutions.length < most ? solutions.map(({ goal }) => goal as Callable) : [];
  const byInputs = Map.groupBy(rows, (row) => {
    const inputs = argumentsIn(row, mode, "+");
    return inputs.every(isAtomic) ? variantKey(compound("", inputs)) : undefined;
  });
  byInputs.delete(undefined);
  const macros = Array.from(byInputs.values(), (answers) => ({
    call: answers[0],
    answers,
    lines: NONE,
    builtFrom: NONE,
    level: 1,
  }));
  return { kind: "table", name, arity, mode, macros };
}
