import { intern, mapVariables, type Term, type Var, variableAt } from "@ebl/logic";
import { type Clause, childGoals } from "@ebl/prover";
import { hasCut, splitAtCut, stopOf, withExplicitCalls } from "./control.ts";
import { type Pattern, patternOf } from "./pattern.ts";

/** A clause made ready for replay. The `age` of each of its variables is that variable's slot in a frame. */
export interface Template {
  readonly clause: Clause;
  readonly head: Term;
  readonly body: Term;
  readonly goals: readonly Term[];
  readonly headPattern: Pattern;
  readonly goalPatterns: readonly Pattern[];
  /** How often each slot occurs in the clause. */
  readonly occurrences: readonly number[];
  /** The index of the last goal that is a cut or has one inside, or -1. */
  readonly lastCut: number;
  /** The body, split at its first cut. Undefined if it has a cut inside a branch. */
  readonly parts: ReturnType<typeof splitAtCut>;
  /** Succeeds when the body reaches a cut or a `throw`, if it has one. */
  readonly stop: Term | undefined;
}

export function templateOf(clause: Clause): Template {
  const slots = new Map<Var, Var>();
  const occurrences: number[] = [];
  const toSlot = (original: Var): Var => {
    const slot = slots.get(original) ?? variableAt(slots.size, original.name && intern(original.name));
    slots.set(original, slot);
    occurrences[slot.age] = (occurrences[slot.age] ?? 0) + 1;
    return slot;
  };
  const head = mapVariables(clause.head, toSlot);
  const body = withExplicitCalls(mapVariables(clause.body, toSlot));
  const goals = childGoals(body);
  return {
    clause,
    head,
    body,
    goals,
    headPattern: patternOf(head),
    goalPatterns: goals.map((goal) => patternOf(goal)),
    occurrences,
    lastCut: goals.findLastIndex(hasCut),
    parts: splitAtCut(body),
    stop: stopOf(body),
  };
}
