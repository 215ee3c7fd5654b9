import {
  type Compound,
  deref,
  EblError,
  hasFunctor,
  isAtom,
  isGround,
  listItems,
  type Term,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { type Analysis, analysisOf } from "./analysis/analysis.ts";
import type { PredicateName } from "./analysis/calls.ts";
import { ALL_EFFECTS, CHANGES_STATE, Effect, READS_WORLD, SIDE_EFFECTS } from "./analysis/effects.ts";
import type { TheoryApi } from "./builtin.ts";
import { keyOf } from "./indicator.ts";
import type { Clause } from "./types.ts";

/*
 * A learned rule takes the rules of a case to be logical, as facts are. It is loaded with a fact such as
 * `ebl_learned(fee/2, [senior/1, enrolled/1, age/2-[throws]])`, which lists what its goal called, and so covers all that
 * those call in turn. The marks say what the example did there, so that learning allowed for it. `call/1` stands for the
 * goals that a case names in its data.
 */

const EFFECTS = { throws: Effect.THROWS, acts: SIDE_EFFECTS | READS_WORLD, tests: Effect.NONLOGICAL };

const MEANINGS = {
  cuts: "cuts away the theory's clauses",
  throws: "may throw",
  acts: "has a side effect or reads what may change",
  tests: "may have other answers when more is bound, as with a negation or var/1",
};

type Mark = keyof typeof MEANINGS;

const CALL = { name: "call", arity: 1 };

const marksOf = (effects: number): Mark[] =>
  Object.entries(EFFECTS).flatMap(([mark, bits]) => (effects & bits ? (mark as Mark) : []));

/** The ways in which the case's rules for a predicate are not logical. */
export function caseRuleMarks(theory: TheoryApi, { name, arity }: PredicateName): Mark[] {
  const analysis = analysisOf(theory);
  if (keyOf({ name, arity }) === keyOf(CALL))
    return marksOf(analysis.effectsOf(mostGeneral(CALL), Effect.THROWS | CHANGES_STATE));
  const clauses = theory.predicate(name, arity)?.hasRules ? theory.clauses(name, arity) : [];
  let effects = 0;
  let cuts = false;
  for (const { origin, head, body } of clauses) {
    if (origin !== "case" || body === "true") continue;
    // A ground head has one answer whatever the call binds.
    effects |= analysis.effectsOf(body) & ~(isGround(head) ? Effect.NONLOGICAL : 0);
    cuts ||= analysis.callsIn(body).some(({ term, positive }) => term === "!" && positive);
  }
  const isRival = cuts && clauses.some(({ origin }) => origin === "theory");
  return isRival ? ["cuts", ...marksOf(effects)] : marksOf(effects | (cuts ? Effect.NONLOGICAL : 0));
}

function predicateOf(term: Term): PredicateName[] {
  const indicator = deref(term);
  if (!hasFunctor(indicator, "/", 2)) return [];
  const [name, arity] = [deref(indicator.arg0), deref(indicator.arg1)];
  return isAtom(name) && typeof arity === "number" ? [{ name, arity }] : [];
}

/** What a learned rule allows for, by the key of each predicate that its goal could reach. */
type Foreseen = Map<string, { readonly predicate: PredicateName; readonly marks: Term[] }>;

function foreseenBy({ head }: Clause, rules: TheoryApi): Foreseen {
  const analysis = analysisOf(rules);
  const foreseen: Foreseen = new Map();
  const reach = (predicate: PredicateName, marks: Term[]) =>
    foreseen.getOrInsert(keyOf(predicate), { predicate, marks });
  const { arg0, arg1 } = head as Compound;
  for (const entry of [arg0, ...(listItems(arg1) ?? [])].map(deref)) {
    const isMarked = hasFunctor(entry, "-", 2);
    for (const listed of predicateOf(isMarked ? entry.arg0 : entry)) {
      if (analysis.effectsOfPredicate(listed, Effect.UNKNOWN_GOAL)) reach(CALL, caseRuleMarks(rules, CALL));
      for (const each of analysis.reachable(mostGeneral(listed))) {
        // The rule may stand for one clause of a predicate, and so never meet what a case's rule there throws or does.
        const allowed =
          entry === deref(arg0) && keyOf(each) === keyOf(listed) ? ALL_EFFECTS : Effect.NONLOGICAL;
        if (!analysis.propertiesOf(each)) reach(each, marksOf(analysis.effectsOfPredicate(each, allowed)));
      }
      if (isMarked) foreseen.get(keyOf(listed))?.marks.push(...(listItems(entry.arg1) ?? []));
    }
  }
  return foreseen;
}

const makeForeseen = (): WeakMap<Analysis, WeakMap<Clause, Foreseen>> => new WeakMap();

/** Throws if the case could make a learned rule that is loaded wrong. Most cases have no rules, and need hardly a look. */
export function refuseUnforeseen(theory: TheoryApi, hasRules: boolean): void {
  let rules = theory;
  while (rules.origin === "case" && rules.base !== undefined) rules = rules.base;
  const known = theory.state(makeForeseen).getOrInsertComputed(analysisOf(rules), () => new WeakMap());
  for (const fact of theory.clauses("ebl_learned", 2)) {
    const foreseen = known.getOrInsertComputed(fact, () => foreseenBy(fact, rules));
    for (const [key, { predicate, marks }] of hasRules || foreseen.has("call/1") ? foreseen : []) {
      const mark = caseRuleMarks(theory, predicate).find((each) => !marks.includes(each));
      if (mark === undefined) continue;
      const culprit = predicate === CALL ? "names a goal" : `has a rule for ${key}`;
      const goal = predicateOf((fact.head as Compound).arg0).map(keyOf);
      throw new EblError(
        "unforeseen-case",
        `the case ${culprit} that ${MEANINGS[mark]}, so the rule learned for ${goal} may be wrong for it. Run this case without the learned rule, or learn from it`,
        { predicate: key },
      );
    }
  }
}
