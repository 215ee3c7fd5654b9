import {
  argAt,
  type Callable,
  type Compound,
  copyTerm,
  deref,
  hasFunctor,
  isCallable,
  isNumber,
  mapVariables,
  type Rule,
  someSubterm,
  type Term,
  termVariables,
  unify,
  type Var,
  variant,
} from "@ebl/logic";
import { boundOf, foldArithmetic, isWithin } from "@ebl/operationality/internal";
import type { Clause, Theory } from "@ebl/prover";
import { branchesOf, type Call, derivations, type Move, resolveWith } from "./derivations.ts";
import { Effort } from "./effort.ts";
import { Knowledge } from "./knowledge.ts";
import { Lemmas } from "./lemmas.ts";

/** A literal of the rule whose body is assumed. */
interface Assumption {
  /** With a Skolem constant for each variable. */
  readonly goal: Term;
  /** For a goal that calls others, such as a negation: as it is called, with its unbound variables. */
  readonly called: Term | undefined;
}

const SKOLEM = "\0skolem";
const BASE_EFFORT = 5000;
const EFFORT_PER_LITERAL = 40;

const isSkolem = (term: Term): boolean => typeof term === "string" && term.startsWith(SKOLEM);

function skolemize({ head, body }: Rule, { program }: Knowledge): { head: Term; assumptions: Assumption[] } {
  const constants = new Map<Var, Term>();
  const constant = (each: Var): Term => constants.getOrInsert(each, SKOLEM + constants.size);
  const soFar = (goal: Term): Term => copyTerm(mapVariables(goal, (each) => constants.get(each) ?? each));
  const assume = (goal: Callable): Assumption => {
    const { takesGoals, behaviour } = program.definitionOf(goal);
    if (!takesGoals) return { goal: mapVariables(goal, constant), called: undefined };
    const called = soFar(goal);
    if (behaviour.binds !== "nothing")
      termVariables(behaviour.binds === "last" ? argAt(goal as Compound, 2) : goal).forEach(constant);
    return { goal: soFar(goal), called };
  };
  return { head: mapVariables(head, constant), assumptions: body.map(deref).filter(isCallable).map(assume) };
}

/** What is not assumed is unknown, never false: so only a goal that is the same in every case may be run. */
function openWorld(
  knowledge: Knowledge,
  literals: readonly Assumption[],
  effort: Effort,
  barred?: ReadonlySet<Clause>,
): (call: Call) => Generator<Move<Assumption>> {
  const { theory, program } = knowledge;
  // Learned rules are simplified, so the check has to see through what the simplifier does to arithmetic.
  const fold = (goal: Term): Callable =>
    program.definitionOf(goal).isArithmetic
      ? foldArithmetic(theory, goal as Compound, isNumber)
      : (goal as Callable);
  const assumptions = literals.map(({ goal, called }, index) => ({ goal: fold(goal), called, index }));
  const lemmas = new Lemmas(assumptions);
  // Related rules have their literals in much the same order, so the look-up starts after the last one used.
  const starts = [0];
  function* inTurn(goal: Callable, start: number): Generator<(typeof assumptions)[number]> {
    yield* lemmas.matching(goal, start);
    yield* lemmas.matching(goal, 0, start);
  }
  return function* (call) {
    const { trail, position } = call;
    const goal = fold(call.goal);
    for (const lemma of inTurn(goal, starts[position])) {
      if (!effort.spend()) return;
      const fits = lemma.called === undefined || variant(goal, lemma.called);
      starts[position + 1] = lemma.index + 1;
      if (fits && unify(copyIfOpen(lemma), goal, trail)) yield { kind: "lemma", lemma };
    }
    starts[position + 1] = starts[position];
    const isKnown =
      hasFunctor(goal, "=", 2) ||
      hasFunctor(goal, "ground", 1) ||
      (!someSubterm(goal, isSkolem) && knowledge.isClosed(goal));
    if (isKnown) return yield* knowledge.run(call, effort);
    const bound = boundOf(goal);
    if (bound !== undefined) {
      effort.spend(assumptions.length >> 4);
      const lemma = assumptions.find((each) => isWithin(boundOf(each.goal), bound));
      if (lemma !== undefined) yield { kind: "lemma", lemma };
    }
    yield* branchesOf(goal) ?? [];
    if (!knowledge.isUsers(goal) || call.loops()) return;
    for (const clause of knowledge.implicationsFor(goal)) {
      if (!effort.spend()) return;
      const move = !barred?.has(clause) && resolveWith(clause, call);
      if (move) yield move;
    }
  };
}

/** Skolemizes `other`, assumes its body, and derives the body of `rule` for the same head. */
export function implies(knowledge: Knowledge, other: Rule, rule: Rule, whole?: Effort): boolean {
  const { head, assumptions } = skolemize(other, knowledge);
  const renaming = new Map<Var, Term>();
  if (!unify(copyTerm(rule.head, renaming), head, [])) return false;
  const goals = rule.body.map((literal) => copyTerm(literal, renaming));
  const derive = (ordered: readonly Term[]): boolean | undefined => {
    const effort = new Effort(BASE_EFFORT + EFFORT_PER_LITERAL * (other.body.length + goals.length), whole);
    const [derivation] = derivations(ordered, openWorld(knowledge, assumptions, effort), effort);
    return derivation !== undefined || (effort.exhausted ? undefined : false);
  };
  // Many like literals can swamp the search before the arithmetic tells them apart. From the result back, they cannot.
  const isOrderFree = (goal: Term): boolean =>
    isCallable(goal) && (knowledge.isUsers(goal) || knowledge.program.definitionOf(goal).isArithmetic);
  return derive(goals) ?? (goals.every(isOrderFree) && derive(goals.toReversed()) === true);
}

/** The ways to derive a rule's head from its body for any values of its variables, without the barred clauses. */
export function* rederivations(
  knowledge: Knowledge,
  rule: Rule,
  barred: ReadonlySet<Clause>,
  effort: Effort,
): Generator<readonly Move<unknown>[]> {
  if (!effort.spend(rule.body.length)) return;
  const { head, assumptions } = skolemize(rule, knowledge);
  for (const moves of derivations(
    [head],
    openWorld(knowledge, assumptions, effort, barred),
    effort,
    (goal) => goal === head,
  )) {
    if (moves[0].kind === "clause") yield moves;
  }
}

const copyIfOpen = ({ goal, called }: Assumption): Term => (called === undefined ? goal : copyTerm(goal));

/**
 * Whether `rule` applies wherever `other` does, by the theory's own clauses and for any case. The search has a
 * budget, so false means "not shown".
 */
export function isAtLeastAsGeneral(theory: Theory, rule: Rule, other: Rule): boolean {
  return implies(new Knowledge(theory), other, rule);
}
