import { argAt, type Compound, compoundOf, deref, hasFunctor, type Term } from "@ebl/logic";
import { CONSTANT, type Pattern, SLOT, STRUCTURE } from "../pattern.ts";
import type { Template } from "../template.ts";
import { binary, rewrite } from "../terms.ts";
import type { Defer, Store } from "./store.ts";
import { isUnknown } from "./unknown.ts";

/** The values of a clause's variables in one use of it, by slot. */
export type Frame = (Term | undefined)[];

/** A part of a template with its slots filled from the frame, where empty ones get fresh variables. */
export const instantiate = (store: Store, term: Term, frame: Frame): Term =>
  rewrite(term, ({ age, name }) => valueOfSlot(store, age, name, frame));

/** The same for a pattern, which is quicker. */
export const build = (store: Store, pattern: Pattern, frame: Frame): Term =>
  pattern.kind === SLOT
    ? valueOfSlot(store, pattern.slot, pattern.name, frame)
    : buildTerm(store, pattern, frame);

function buildTerm(store: Store, { kind, term, name, args }: Pattern, frame: Frame): Term {
  if (kind !== STRUCTURE) return kind === CONSTANT ? term : instantiate(store, term, frame);
  const arity = args.length;
  return compoundOf(
    name as string,
    arity,
    build(store, args[0], frame),
    arity > 1 ? build(store, args[1], frame) : 0,
    arity > 2 ? build(store, args[2], frame) : 0,
    arity > 3 ? buildAll(store, args.slice(3), frame) : undefined,
  );
}

const buildAll = (store: Store, patterns: readonly Pattern[], frame: Frame): Term[] =>
  patterns.map((pattern) => build(store, pattern, frame));

function valueOfSlot(store: Store, slot: number, name: string | undefined, frame: Frame): Term {
  let value = frame[slot];
  if (value === undefined) frame[slot] = value = store.fresh(name);
  return value;
}

/** Fills the frame from a goal. What is more than naming a part of the goal is passed to `equate`. */
export function matchHead(store: Store, { args }: Pattern, goal: Term, frame: Frame, equate: Defer): void {
  for (let index = 0; index < args.length; index++) {
    const pattern = args[index];
    const value = deref(argAt(goal as Compound, index));
    if (pattern.kind === SLOT && frame[pattern.slot] === undefined) {
      frame[pattern.slot] = value;
      if (isUnknown(value)) value.offerName(pattern.name);
    } else if (pattern.kind === STRUCTURE && hasFunctor(value, pattern.name as string, pattern.args.length)) {
      matchHead(store, pattern, value, frame, equate);
    } else if (pattern.kind !== CONSTANT || pattern.term !== value) {
      equate(value, build(store, pattern, frame));
    }
  }
}

/** Fills the frame from a goal, and gives the equations under which the goal matches the clause's head. */
export function headEquations(store: Store, { headPattern }: Template, goal: Term, frame: Frame): Term[] {
  const equations: Term[] = [];
  matchHead(store, headPattern, goal, frame, (left, right) => equations.push(binary("=", left, right)));
  return equations;
}
