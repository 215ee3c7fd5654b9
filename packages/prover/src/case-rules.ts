import {
  argumentsOf,
  arityOf,
  type Callable,
  conjunction,
  EblError,
  isGround,
  nameOf,
  struct,
  subsumes,
  type Term,
  variantKey,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { type Analysis, analysisOf } from "./analysis/analysis.ts";
import type { PredicateName } from "./analysis/calls.ts";
import { CHANGES_STATE, Effect, READS_WORLD, SIDE_EFFECTS } from "./analysis/effects.ts";
import { answersOf } from "./answers-of.ts";
import type { TheoryApi } from "./builtin.ts";
import { isPrologError } from "./errors.ts";
import { keyOf } from "./indicator.ts";
import { type LearnedClause, learnedClausesOf, withoutLearned } from "./load/learned-rules.ts";
import { type LayeredTheory, scratchLayer } from "./scratch-layer.ts";
import { showTerm } from "./settings.ts";
import type { SolveOptions } from "./types.ts";

/*
 * A learned rule takes the rules of a case to be logical, as facts are. A case's rule that cuts, throws, acts or tests
 * what is bound seldom makes it wrong, but can. So on such a case, the theory's own clauses confirm each answer.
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

const predicateOf = ({ clause: { head } }: LearnedClause): PredicateName => ({
  name: nameOf(head as Callable),
  arity: arityOf(head as Callable),
});

/** What a learned rule, or the theory in its place, may call. `call/1` stands for the goals that a case names in its data. */
interface Reach {
  readonly predicates: readonly PredicateName[];
  /** What the goals that the theory itself names may do, if it calls any. Learning has allowed for that. */
  readonly named: readonly Mark[] | undefined;
}

function reachOf(learned: LearnedClause, rules: TheoryApi): Reach {
  const analysis = analysisOf(rules);
  const own = predicateOf(learned);
  const goal = conjunction([
    mostGeneral({ ...own, name: learned.standsFor ?? own.name }),
    ...[learned.clause, ...learned.replaced].map(({ body }) => body),
  ]);
  const callsData = analysis.effectsOf(goal, Effect.UNKNOWN_GOAL) !== 0;
  const predicates = callsData ? rules.predicates() : [];
  return {
    predicates: [...analysis.reachable(goal).filter((each) => !analysis.propertiesOf(each)), ...predicates],
    named: callsData ? caseRuleMarks(rules, CALL) : undefined,
  };
}

const makeReaches = (): WeakMap<Analysis, WeakMap<LearnedClause, Reach>> => new WeakMap();

/** A learned rule that a case may have made wrong, and the predicate by which it may have. */
export interface Doubt {
  readonly rule: PredicateName;
  readonly cause: PredicateName;
  readonly mark: Mark;
}

/** The doubts that a case raises. Most cases have no rules, and need hardly a look. */
export function doubtsAbout(theory: TheoryApi, hasRules: boolean): Doubt[] {
  let rules = theory;
  while (rules.origin === "case" && rules.base !== undefined) rules = rules.base;
  const known = theory.state(makeReaches).getOrInsertComputed(analysisOf(rules), () => new WeakMap());
  return learnedClausesOf(theory).flatMap((learned) => {
    const { predicates, named } = known.getOrInsertComputed(learned, () => reachOf(learned, rules));
    for (const cause of [...(hasRules ? predicates : []), ...(named ? [CALL] : [])]) {
      const mark = caseRuleMarks(theory, cause).find((each) => cause !== CALL || !named?.includes(each));
      if (mark !== undefined) return { rule: predicateOf(learned), cause, mark };
    }
    return [];
  });
}

/** The theory as it would be without its learned rules, for a run that leaves no trace. */
function asBefore(theory: LayeredTheory): TheoryApi {
  const layer = scratchLayer(theory).layer("theory");
  for (const learned of learnedClausesOf(theory)) {
    const { name, arity } = predicateOf(learned);
    const clauses = withoutLearned(theory, theory.clauses(name, arity));
    layer.wipe(name, arity);
    for (const { head, body } of clauses) layer.add(struct(":-", head, body));
  }
  for (const learned of learnedClausesOf(theory)) {
    if (learned.standsFor === undefined) continue;
    const head = mostGeneral(predicateOf(learned));
    layer.add(struct(":-", head, struct(learned.standsFor, ...argumentsOf(head))));
  }
  return layer;
}

/** Where a goal changes the case or reads the host, so many of the theory's answers are found before it runs. */
const MOST_AHEAD = 10_000;

/** A function that throws unless the theory too gives an answer of the goal. Undefined if no doubt bears on the goal. */
export function confirmerOf(
  theory: LayeredTheory,
  doubts: readonly Doubt[],
  goal: Term,
  options: SolveOptions,
): ((answer: Term) => void) | undefined {
  const analysis = analysisOf(theory);
  const reached = new Set(analysis.reachable(goal).map(keyOf));
  const callsData = analysis.effectsOf(goal, Effect.UNKNOWN_GOAL) !== 0;
  const doubt = doubts.find(({ rule }) => callsData || reached.has(keyOf(rule)));
  if (doubt === undefined) return undefined;
  const before = asBefore(theory);
  const isAhead = analysisOf(before).effectsOf(goal, CHANGES_STATE | Effect.READS_HOST) !== 0;
  const all = answersOf(before, goal, { ...options, proofs: false }, isPrologError);
  const unseen = isAhead ? all.take(MOST_AHEAD).toArray().values() : all;
  const seen = new Set<string>();
  const withVariables: Term[] = [];
  return (answer) => {
    const key = variantKey(answer);
    while (!seen.has(key) && !withVariables.some((each) => subsumes(each, answer))) {
      const { value } = unseen.next();
      if (value === undefined) throw unconfirmed(doubt, showTerm(theory, answer));
      seen.add(variantKey(value));
      if (!isGround(value)) withVariables.push(value);
    }
  };
}

function unconfirmed({ rule, cause, mark }: Doubt, answer: string): EblError {
  const predicate = keyOf(cause);
  const culprit = cause === CALL ? "names a goal" : `has a rule for ${predicate}`;
  return new EblError(
    "unforeseen-case",
    `the rule learned for ${keyOf(rule)} leads to ${answer}, which no theory loaded before it confirms: the case ${culprit} that ${MEANINGS[mark]}. Run this case with the theory alone, or learn from it`,
    { predicate },
  );
}
