import {
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  isCompound,
  isGround,
  isVar,
  list,
  nameOf,
  struct,
  type Term,
} from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { Effect } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { SizeLimit } from "../regression/size.ts";
import { variablesIn } from "../symbolic/store.ts";
import { SymbolicVar } from "../symbolic/variable.ts";
import { binary, clash, isNegation, unary } from "../terms.ts";
import { modeOf, type Reading, readOff } from "./read.ts";
import { unspecializedSteps } from "./whole-steps.ts";

/** Guards can make a rule long, though few literals stand on its boundary. */
const LONGEST_UNTESTED = 40;

/**
 * A rule that is right however it is called. A long one tests that its inputs are ground, and then relies on that. A short
 * one takes nothing for granted, unless the test makes it shorter or more general.
 */
export function forAnyMode(boundary: Boundary, limit: SizeLimit): Reading {
  const { root } = boundary.explanation;
  const mode = modeOf(boundary.explanation, "inputs");
  const whole = limit.isLongReading ? unspecializedSteps(boundary) : [];
  // The answers of a logical goal do not turn on what is bound at the call.
  if (!mode.signs.includes("+") || !(root.predicate.effects & Effect.NONLOGICAL))
    return readOff(boundary, mode, limit, true, whole);
  if (limit.isLong) return withModeTests(readOff(boundary, mode, limit, true, whole), root);
  const untested = readOff(boundary, { ...mode, assumes: "nothing" }, limit, true);
  const isShort = untested.literals.length <= LONGEST_UNTESTED;
  if (isShort && !mayGainByInputs(untested)) return untested;
  const tested = readOff(boundary, mode, limit, true);
  const isAsGeneral = untested.draft.earlyCommitments <= tested.draft.earlyCommitments;
  return isShort && isAsGeneral && weightOf(untested) <= weightOf(tested)
    ? untested
    : withModeTests(tested, root);
}

/** Ground inputs can spare a rule an early commitment, decide a test of them, or show that a literal repeats another. */
function mayGainByInputs({ head, literals, draft }: Reading): boolean {
  const { predicate, signs } = draft.mode;
  const inputs: Term[] = variablesIn(list(argumentsOf(head).filter((_, index) => signs[index] === "+")));
  const isTestOfInput = (goal: Term): boolean => {
    const { isBuiltIn, isArithmetic } = predicate.program.definitionOf(goal);
    return isBuiltIn && !isArithmetic && isCompound(goal) && inputs.includes(deref(goal.arg0));
  };
  const goals = literals.map(({ goal }) => goal);
  return (
    draft.earlyCommitments > 0 ||
    goals.some((goal) => childGoals(isNegation(goal) ? goal.arg0 : goal).some(isTestOfInput)) ||
    goals.some((goal, place) => goals.some((other, at) => at < place && !clash(goal, other)))
  );
}

/** How many goals a rule has, leaving aside those that test its mode or stand for a part of its head. */
function weightOf({ literals, draft }: Reading): number {
  const { program } = draft.mode.predicate;
  const isAboutMode = (goal: Term): boolean =>
    hasFunctor(goal, "ground", 1) || hasFunctor(goal, "=", 2) || hasFunctor(goal, "==", 2);
  const goals = program.goalsIn(literals.map(({ goal }) => goal).filter((goal) => !isAboutMode(goal)));
  return goals.filter((goal) => !program.definitionOf(goal).takesGoals).length;
}

/**
 * A rule that takes its inputs to be ground, with tests that they are. Unifying the head could make an argument look
 * ground that was not, so whatever the head would bind comes after the tests.
 */
function withModeTests({ head, literals, draft, findings }: Reading, origin: ExplanationNode): Reading {
  const inputs: Term[] = [];
  const identities: Term[] = [];
  const equations: Term[] = [];
  const args = argumentsOf(head).map(deref);
  const parameters = args.map((arg, index) => {
    const isInput = draft.mode.signs[index] === "+";
    const parameter = isVar(arg) && args.indexOf(arg) === index ? arg : new SymbolicVar(0, undefined);
    if (isInput && isGround(arg)) return identities.push(binary("==", parameter, arg)) && parameter;
    if (isInput) inputs.push(parameter);
    if (parameter !== arg) equations.push(binary("=", parameter, arg));
    return parameter;
  });
  const ground = inputs.length === 0 ? [] : [unary("ground", inputs.length === 1 ? inputs[0] : list(inputs))];
  const tests = [...identities, ...ground, ...equations].map((goal) => ({ goal, origin }));
  return {
    head: struct(nameOf(head), ...parameters) as Callable,
    literals: [...tests, ...literals],
    draft,
    findings,
    testsInputs: true,
  };
}
