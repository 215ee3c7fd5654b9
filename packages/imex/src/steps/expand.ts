import {
  argumentsOf,
  type Callable,
  nameOf,
  type Rule,
  resolve,
  struct,
  type Term,
  termVariables,
  unifiable,
  unify,
  variable,
} from "@ebl/logic";
import type { ExplanationNode } from "@ebl/operationality";
import type { Clause, Proof } from "@ebl/prover";
import type { Guide } from "../justification.ts";
import { branchesOf, type Call, derivations, type Move, resolveWith } from "../search/derivations.ts";
import type { Effort } from "../search/effort.ts";
import { rederivations } from "../search/generality.ts";
import type { Knowledge } from "../search/knowledge.ts";

type Derivation = readonly Move<ExplanationNode>[];
type Moves = Generator<Move<ExplanationNode>>;

/** A step to be proved again, and what that may use. */
export interface Task {
  readonly step: ExplanationNode;
  /** The step's own clause, and those already expanded there. */
  readonly barred: ReadonlySet<Clause>;
  /** The step's recorded justification, if it has one. */
  readonly guide: Guide | undefined;
  readonly effort: Effort;
  /** The nodes below the step that might unify with a goal, its own antecedents first. */
  lemmasFor(goal: Callable): Iterable<ExplanationNode>;
  /** The step's generalized conclusion, with the generalized nodes below it as its body. */
  generalized(): Rule;
  /** A node's proof, with the expansions made so far. */
  proofOf(node: ExplanationNode): Proof;
}

/** Another derivation of a step's conclusion. */
export interface Expansion {
  readonly proof: Proof;
  /** Its uses of clauses, in preorder. */
  readonly steps: readonly Proof[];
  /** The nodes of the old derivation that it rests on, by their proofs. */
  readonly lemmas: ReadonlyMap<Proof, ExplanationNode>;
  /** It was read from a recorded justification. */
  readonly justified: boolean;
  /** It has a negation, an aggregate or a condition, which a learned rule may spell in another way. */
  readonly hasControl: boolean;
}

function* lemmaMoves({ goal, trail }: Call, task: Task): Moves {
  for (const lemma of task.lemmasFor(goal)) {
    if (!task.effort.spend()) return;
    if (unify(goal, lemma.goal, trail)) yield { kind: "lemma", lemma };
  }
}

/** Built-ins and negations are run on the whole example: with its facts hidden, every negation would hold. */
function builtinMoves(call: Call, task: Task, knowledge: Knowledge): Moves {
  return knowledge.isRepeatable(call.goal) ? knowledge.run(call, task.effort) : lemmaMoves(call, task);
}

function* searchedMoves(call: Call, task: Task, knowledge: Knowledge): Moves {
  if (!knowledge.isUsers(call.goal))
    return yield* branchesOf(call.goal) ?? builtinMoves(call, task, knowledge);
  yield* lemmaMoves(call, task);
  const clauses = knowledge.clausesFor(call.goal);
  if (clauses.length === 0 || call.loops()) return;
  for (const clause of clauses) {
    if (!task.effort.spend()) return;
    const move = !task.barred.has(clause) && resolveWith(clause, call);
    if (move) yield move;
  }
}

function* guidedMoves(call: Call, guide: Guide, task: Task, knowledge: Knowledge): Moves {
  const move = guide[call.position];
  if (move === "left" || move === "right") {
    yield* branchesOf(call.goal)?.filter(({ kind }) => kind === move) ?? [];
  } else if (typeof move === "object") {
    const resolved = !task.barred.has(move) && resolveWith(move, call);
    if (resolved) yield resolved;
  } else if (!knowledge.isUsers(call.goal)) {
    yield* builtinMoves(call, task, knowledge);
  } else {
    yield* lemmaMoves(call, task);
    // A literal on constants alone was folded away when the rule was learned.
    if (knowledge.isClosed(call.goal)) yield* knowledge.run(call, task.effort);
  }
}

function isEmpty(found: Iterable<Derivation>): boolean {
  const [first] = found;
  return first === undefined;
}

function guideOf(moves: readonly Move<unknown>[]): Guide {
  return moves.map((move) =>
    "subgoals" in move ? (move.clause ?? (move.kind as "left" | "right")) : "given",
  );
}

/**
 * The search starts from the step's conclusion, but the theory calls the step before its outputs are known.
 * Arithmetic, negations and tests of instantiation can tell, so the derivation must work that way too.
 */
function worksAsCalled(moves: Derivation, task: Task, knowledge: Knowledge): boolean {
  const { step, effort } = task;
  const isLogical = (move: Move<ExplanationNode>): boolean =>
    move.kind === "lemma" ? !move.lemma.predicate.procedural : move.kind !== "run";
  if (moves.every(isLogical) || step.bound.every(Boolean)) return true;
  const goal = step.goal as Callable;
  const called = struct(
    nameOf(goal),
    ...argumentsOf(goal).map((arg, index) => (step.bound[index] ? arg : variable())),
  );
  const guide = guideOf(moves);
  for (const _ of derivations([called], (call) => guidedMoves(call, guide, task, knowledge), effort)) {
    if (unifiable(called, goal)) return true;
  }
  return false;
}

function assemble(moves: Derivation, task: Task, justified: boolean): Expansion {
  const steps: Proof[] = [];
  const lemmas = new Map<Proof, ExplanationNode>();
  const built: Proof[] = [];
  for (const move of moves.toReversed()) {
    if (move.kind === "lemma") {
      built.push(task.proofOf(move.lemma));
      lemmas.set(task.proofOf(move.lemma), move.lemma);
    } else if (move.kind === "run") {
      built.push(move.proof.kind === "negation" ? move.proof : { ...move.proof, goal: resolve(move.goal) });
    } else {
      const children = move.subgoals.map(() => built.pop() as Proof);
      const goal: Term = move === moves[0] ? task.step.proof.goal : resolve(move.goal);
      const proof = { kind: move.kind, goal, clause: move.clause, children };
      built.push(proof);
      if (move.kind === "clause") steps.push(proof);
    }
  }
  const hasControl = moves.some((move) => move.kind === "run" && move.proof.kind !== "builtin");
  return { proof: built[0], steps: steps.reverse(), lemmas, justified, hasControl };
}

/**
 * The derivations of a step's conclusion without its rule, from the theory and the nodes below the step, and none
 * of the example's other facts. A recorded justification comes first, and needs no search.
 */
export function* expansionsOf(given: Task, knowledge: Knowledge): Generator<Expansion> {
  const { step, guide, effort } = given;
  let task = given;
  const follow = (moves: Guide): Iterable<Derivation> =>
    derivations([step.goal], (call) => guidedMoves(call, moves, task, knowledge), effort);
  const search = (): Iterable<Derivation> =>
    derivations(
      [step.goal],
      (call) => searchedMoves(call, task, knowledge),
      effort,
      (goal) => goal === step.goal,
    );
  // Most steps end here, before any work that grows with their goals or their proofs.
  if (guide === undefined && isEmpty(search())) return;

  // What the old proof left unbound must stay so, or its nodes would not fit the new ones.
  const unbound = new Set(termVariables(step.goal));
  task = {
    ...given,
    *lemmasFor(goal) {
      for (const lemma of given.lemmasFor(goal)) {
        for (const each of termVariables(lemma.goal)) unbound.add(each);
        yield lemma;
      }
    },
  };
  function* usable(found: Iterable<Derivation>, justified: boolean): Generator<Expansion> {
    for (const moves of found) {
      const isInstance = [...unbound].some(({ ref }) => ref !== undefined);
      if (!isInstance && (justified || worksAsCalled(moves, task, knowledge)))
        yield assemble(moves, task, justified);
    }
  }
  if (guide !== undefined) yield* usable(follow(guide), true);
  yield* usable(search(), false);
  // Those were refused, perhaps for a subgoal that took a rule too special. Such a rule fails on Skolem constants.
  for (const general of rederivations(knowledge, task.generalized(), task.barred, effort)) {
    yield* usable(follow(guideOf(general)), false);
  }
}
