import {
  type Callable,
  copyTerm,
  deref,
  hasFunctor,
  isCallable,
  isGround,
  type Term,
  type Trail,
  undo,
  unify,
  type Var,
  variant,
  variantKey,
} from "@ebl/logic";
import { ifThenElse } from "@ebl/logic/internal";
import { type Clause, childGoals, type Proof } from "@ebl/prover";
import type { Effort } from "./effort.ts";

/** One way to deal with a goal. A derivation is a list of moves, in preorder. */
export type Move<Lemma> = { readonly kind: "lemma"; readonly lemma: Lemma } | Run | Opening;

/** The prover answered the goal. */
export interface Run {
  readonly kind: "run";
  readonly goal: Term;
  readonly proof: Proof;
}

export interface Opening {
  readonly kind: "clause" | "left" | "right";
  readonly goal: Term;
  readonly clause?: Clause;
  readonly subgoals: readonly Term[];
}

/** A goal, at the point where the search asks what can be done with it. */
export interface Call {
  readonly goal: Callable;
  /** The number of moves made before it. */
  readonly position: number;
  /** Moves bind variables here. The search unbinds them before it asks for the next move. */
  readonly trail: Trail;
  /** The goal-stack check: whether resolving the goal with clauses could start a loop. */
  loops(): boolean;
}

interface Pending {
  readonly goal: Term;
  readonly parent: Pending | undefined;
  readonly next: Pending | undefined;
  /** The keys of the answers that its latest call has given. */
  answers?: Set<string> | undefined;
}

/** A goal that has just been proved, and the goals above it of which it was the last subgoal. */
function* finishedBy(pending: Pending): Generator<Pending> {
  for (let at: Pending | undefined = pending; at !== undefined && at.next === pending.next; at = at.parent)
    yield at;
}

interface Choice<Lemma> {
  readonly moves: Iterator<Move<Lemma>>;
  readonly pending: Pending;
  readonly mark: number;
}

const DEEPEST = 64;
/** How often a goal with variables may repeat an ancestor, pass by pass. Left recursion needs the later passes. */
const REPEATS = [0, 2, 8];

function prepend(
  goals: readonly Term[],
  parent: Pending | undefined,
  rest: Pending | undefined,
): Pending | undefined {
  return goals.reduceRight((next: Pending | undefined, goal) => ({ goal, parent, next }), rest);
}

function repeatsOf({ goal, parent }: Pending): number {
  let depth = 0;
  let repeats = 0;
  for (let above = parent; above !== undefined; above = above.parent) {
    if (++depth > DEEPEST) return Infinity;
    if (variant(goal, above.goal)) repeats++;
  }
  return repeats > 0 && isGround(goal) ? Infinity : repeats;
}

/**
 * Depth-first search in which the caller says what may be done with each goal. Expansions and the generality check
 * cannot use the prover's search: it knows no lemmas, and takes what it cannot prove as false.
 * A second proof of a goal's answer is dropped, unless it is said to be useful: redundant rules give exponentially many.
 * Each derivation, and the bindings that it made, last only until the next is asked for.
 */
export function* derivations<Lemma>(
  goals: readonly Term[],
  movesFor: (call: Call) => Iterable<Move<Lemma>>,
  effort: Effort,
  isRepeatUseful: (goal: Term) => boolean = () => false,
): Generator<readonly Move<Lemma>[]> {
  const trail: Trail = [];
  const choices: Choice<Lemma>[] = [];
  const made: Move<Lemma>[] = [];
  let allowed = 0;
  let pruned = true;

  const choose = (pending: Pending): void => {
    const goal = deref(pending.goal);
    if (!isCallable(goal)) return;
    pending.answers = undefined;
    const loops = (): boolean => {
      const repeats = repeatsOf(pending);
      pruned ||= repeats > allowed && repeats < Infinity;
      return repeats > allowed;
    };
    const moves = movesFor({ goal, position: choices.length, trail, loops })[Symbol.iterator]();
    choices.push({ moves, pending, mark: trail.length });
  };

  const isRepeat = (pending: Pending): boolean => {
    for (const finished of finishedBy(pending)) {
      if (isRepeatUseful(finished.goal)) continue;
      const key = variantKey(finished.goal);
      effort.spend(key.length >> 6);
      finished.answers ??= new Set();
      if (finished.answers.has(key)) return true;
      finished.answers.add(key);
    }
    return false;
  };

  const first = prepend(goals, undefined, undefined);
  if (first === undefined) return yield made;
  try {
    for (allowed of REPEATS) {
      if (!pruned) return;
      pruned = false;
      choose(first);
      while (choices.length > 0) {
        if (!effort.spend()) return;
        const { moves, pending, mark } = choices[choices.length - 1];
        undo(trail, mark);
        const { done, value: move } = moves.next();
        if (done) {
          choices.pop();
          continue;
        }
        made.length = choices.length - 1;
        made.push(move);
        const rest = "subgoals" in move ? prepend(move.subgoals, pending, pending.next) : pending.next;
        if (rest === pending.next && isRepeat(pending)) continue;
        if (rest === undefined) yield made;
        else choose(rest);
      }
    }
  } finally {
    undo(trail);
  }
}

/** The move that resolves a goal with a clause, if its head unifies. */
export function resolveWith(clause: Clause, { goal, trail }: Call): Opening | undefined {
  const renaming = new Map<Var, Term>();
  if (!unify(copyTerm(clause.head, renaming), goal, trail)) return undefined;
  return { kind: "clause", goal, clause, subgoals: childGoals(copyTerm(clause.body, renaming)) };
}

/** The two moves of a disjunction. Undefined for any other goal, an if-then-else included. */
export function branchesOf(goal: Callable): Opening[] | undefined {
  if (!hasFunctor(goal, ";", 2) || ifThenElse(goal)) return undefined;
  return [
    { kind: "left", goal, subgoals: childGoals(goal.arg0) },
    { kind: "right", goal, subgoals: childGoals(goal.arg1) },
  ];
}
