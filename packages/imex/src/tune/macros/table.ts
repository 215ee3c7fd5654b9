import { type Callable, isAtomic, isVar, list, someSubterm, type Term, variantKey } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import type { OriginalTheory } from "../original.ts";
import type { MacroSet, Usage } from "../plan.ts";
import type { Runner } from "../runner.ts";
import { argumentsIn } from "../workload.ts";

/** A table may have this many rows for each clause of the theory, and at least `LEAST_ROWS`. */
const ROWS_PER_CLAUSE = 10;
const LEAST_ROWS = 1000;
const INFERENCES_PER_ROW = 20;
/** Larger answers are those of a generator, such as that of all lists. */
const MOST_SUBTERMS = 64;

function isRow(answer: Term): boolean {
  let size = 0;
  return !someSubterm(answer, (part) => isVar(part) || ++size > MOST_SUBTERMS);
}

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
  const byInputs = Map.groupBy(
    rows.filter((row) => argumentsIn(row, mode, "+").every(isAtomic)),
    (row) => variantKey(list(argumentsIn(row, mode, "+"))),
  );
  const macros = [...byInputs.values()].map((answers) => ({
    call: answers[0],
    answers,
    lines: [],
    builtFrom: [],
    level: 1,
  }));
  return { kind: "table", name, arity, mode, macros };
}
