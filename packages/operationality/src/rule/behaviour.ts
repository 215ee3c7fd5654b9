import { argumentsOf, type Callable, deref, hasFunctor, isCallable, type Term, type Var } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { type Behaviour, BY_MODE, givesNumber } from "../builtins.ts";
import { isIfThen } from "../control.ts";
import type { Definition } from "../definition.ts";
import type { Program } from "../program.ts";
import { collectVariables } from "../terms.ts";
import { isKnownGround } from "./store.ts";

const MOST_CLAUSES = 1000;
const DEEPEST_CALL = 24;

/**
 * What a call does, given which of its arguments are ground. `first_day(+Year, -Day)` may then be known to have
 * one ground answer, so that a rule needs neither a `once` around it nor a second call.
 */
export function behaviourOf(program: Program, goal: Term, definition: Definition): Behaviour {
  if (!dependsOnMode(definition) || !isCallable(goal)) return definition.behaviour;
  return inMode(program, definition, argumentsOf(goal).map(isKnownGround), 0);
}

/** Nothing is assumed from what a table of facts now holds: it stays in the rule, and may well change. */
const dependsOnMode = (definition: Definition): boolean =>
  definition.isBuiltIn
    ? definition.hasModes
    : definition.hasRules && !definition.isCase && !definition.declared?.tabled;

function inMode(
  program: Program,
  definition: Definition,
  ground: readonly boolean[],
  depth: number,
): Behaviour {
  const { behaviour, behaviours } = definition;
  if (!dependsOnMode(definition) || depth > DEEPEST_CALL) return behaviour;
  const mode = ground.map((isBound) => (isBound ? "+" : "?")).join("");
  if (definition.isBuiltIn) {
    const isFunction = BY_MODE.get(definition.indicator)?.test(mode);
    return isFunction ? { ...behaviour, deterministic: true, grounds: true } : behaviour;
  }
  const known = behaviours.get(mode);
  if (known !== undefined) return known;
  // A recursive call finds this, and assumes nothing.
  behaviours.set(mode, behaviour);
  if (definition.clauses.length > MOST_CLAUSES) return behaviour;
  const found = ofRules(program, definition, ground, depth);
  behaviours.set(mode, { ...behaviour, ...found });
  return behaviours.get(mode) as Behaviour;
}

type Findings = Pick<Behaviour, "deterministic" | "grounds">;

function ofRules(
  program: Program,
  { clauses }: Definition,
  ground: readonly boolean[],
  depth: number,
): Findings {
  let deterministic = true;
  let grounds = true;
  for (const clause of clauses) {
    const { head, goals } = program.template(clause);
    const args = argumentsOf(head as Callable);
    const known = new Set(args.flatMap((arg, at) => (ground[at] ? slotsIn(arg) : [])));
    const isSingle = follow(program, goals, known, depth + 1);
    deterministic &&= isSingle && (goals.includes("!") || clause === clauses.at(-1));
    grounds &&= slotsIn(head).every((slot) => known.has(slot));
  }
  return { deterministic, grounds };
}

const slotsIn = (term: Term): Var[] => collectVariables(term, []);

/** Adds the variables that the goals leave ground to `known`, and says whether they have at most one answer. */
function follow(program: Program, goals: readonly Term[], known: Set<Var>, depth: number): boolean {
  if (depth > DEEPEST_CALL) return false;
  const isKnown = (term: Term): boolean => slotsIn(term).every((slot) => known.has(slot));
  let isSingle = true;
  for (const goal of goals) {
    let grounded: Term = "true";
    if (goal === "!") {
      isSingle = true;
    } else if (hasFunctor(goal, ";", 2)) {
      const left = deref(goal.arg0);
      const [first, second] = [new Set(known), new Set(known)];
      if (isIfThen(left)) follow(program, childGoals(left.arg0), first, depth + 1);
      const isLeftSingle = follow(program, childGoals(isIfThen(left) ? left.arg1 : left), first, depth + 1);
      const isRightSingle = follow(program, childGoals(goal.arg1), second, depth + 1);
      isSingle &&= hasFunctor(left, "->", 2) && isLeftSingle && isRightSingle;
      for (const slot of first) if (second.has(slot)) known.add(slot);
    } else if (hasFunctor(goal, "=", 2)) {
      if (isKnown(goal.arg0) || isKnown(goal.arg1)) grounded = goal;
    } else if (isCallable(goal)) {
      const behaviour = inMode(program, program.definitionOf(goal), argumentsOf(goal).map(isKnown), depth);
      isSingle &&= behaviour.deterministic;
      if (behaviour.grounds) grounded = goal;
      else if (behaviour.binds === "last" && givesNumber(goal)) grounded = argumentsOf(goal)[2];
    }
    for (const slot of slotsIn(grounded)) known.add(slot);
  }
  return isSingle;
}
