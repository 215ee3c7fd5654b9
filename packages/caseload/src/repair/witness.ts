import {
  argumentsOf,
  type Callable,
  identical,
  indicator,
  nameOf,
  struct,
  type Term,
  variantKey,
} from "@ebl/logic";
import { isBudgetError, isPrologError, type Theory } from "@ebl/prover";
import type { Case, CaseMapping } from "../cases/mapping.ts";
import { goalText } from "../clauses.ts";
import { CaseRunner } from "../decide/runner.ts";
import type { Alternative } from "./result.ts";
import type { Revision } from "./revision.ts";
import { type Sample, spread, type Tester } from "./tester.ts";

const BASES = 4;
const DONORS = 60;
const MOST_TRIES = 600;

/** Cases like `base`, each with the facts of one predicate taken from another case, or left out. */
function* crossings(
  mapping: CaseMapping,
  base: Case,
  donors: readonly Case[],
): Generator<{ retract: Callable[]; assert: Callable[] }> {
  const own = Map.groupBy(base.facts, indicator);
  const seen = new Set(own.values().map((facts) => facts.map(variantKey).join()));
  for (const retract of own.values()) yield { retract, assert: [] };
  for (const { key, facts } of donors) {
    const moved = facts.map((fact) =>
      struct(
        nameOf(fact),
        ...argumentsOf(fact).map(
          (each, at): Term =>
            identical(each, mapping.termOfKey(key)) && (at === 0 || typeof key === "string")
              ? mapping.termOfKey(base.key)
              : each,
        ),
      ),
    );
    for (const [predicate, assert] of Map.groupBy(moved, indicator)) {
      const text = assert.map(variantKey).join();
      if (!seen.has(text)) yield { retract: own.get(predicate) ?? [], assert };
      seen.add(text);
    }
  }
}

/** Looks for a case on which two revisions differ, near the cases that they both mend. */
export function witnessOf(
  tester: Tester,
  chosen: Revision,
  alternative: Revision,
  mended: readonly Sample[],
): Alternative["witness"] {
  const { mapping, budget } = tester;
  const caseOf = ({ record, number }: Sample): Case => mapping.caseOf(record, number);
  const donors = spread(tester.samples, DONORS).map(caseOf);
  const runner = new CaseRunner(mapping, budget);
  const answer = (theory: Theory, made: Case): Term | undefined =>
    mapping.layerOf(made, theory).solve(mapping.goalOf(made.key), { budget }).first()?.goal;
  for (const base of spread(mended, BASES).map(caseOf)) {
    for (const { retract, assert } of crossings(mapping, base, donors).take(MOST_TRIES / BASES)) {
      const made = {
        key: base.key,
        facts: [...base.facts.filter((fact) => !retract.includes(fact)), ...assert],
      };
      try {
        const [one, other] = [chosen, alternative].map(({ theory }) => answer(theory, made));
        if (variantKey(one ?? 0) === variantKey(other ?? 0)) continue;
        const texts = (facts: readonly Term[]): string[] =>
          facts.map((fact) => goalText(mapping.theory, fact));
        runner.key = base.key;
        return {
          case: base.key,
          retract: texts(retract),
          assert: texts(assert),
          chosen: runner.outcomeOf(one),
          alternative: runner.outcomeOf(other),
        };
      } catch (error) {
        if (!isPrologError(error) && !isBudgetError(error)) throw error;
      }
    }
  }
  return undefined;
}
