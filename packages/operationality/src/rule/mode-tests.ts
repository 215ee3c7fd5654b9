import {
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  isAtomic,
  isGround,
  isVar,
  list,
  nameOf,
  struct,
  type Term,
} from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { Program } from "../program/program.ts";
import type { SimplifiedRule } from "../simplification/simplify.ts";
import type { Mode } from "../symbolic/mode.ts";
import { SymbolicVar } from "../symbolic/variable.ts";
import { binary, unary } from "../terms.ts";

/**
 * A rule that takes its inputs to be ground, with tests that they are. Unifying the head could make an argument look
 * ground that was not, so whatever the head would bind comes after the tests.
 */
export function withModeTests(
  { head, literals }: SimplifiedRule,
  mode: Mode,
  origin: ExplanationNode,
): SimplifiedRule {
  const { signs, groups } = mode;
  const inputs: Term[] = [];
  const identities: Term[] = [];
  const equations: Term[] = [];
  const args = argumentsOf(head).map(deref);
  const parameters = args.map((arg, index) => {
    const isInput = signs[index] === "+";
    const isPlain = isVar(arg) && args.indexOf(arg) === index;
    const mayAliasInput = groups.some((group, at) => group === groups[index] && signs[at] === "+");
    const parameter = isPlain || (!mayAliasInput && isAtomic(arg)) ? arg : new SymbolicVar(0, undefined);
    if (isInput && isGround(arg)) return identities.push(binary("==", parameter, arg)) && parameter;
    if (isInput) inputs.push(parameter);
    if (parameter !== arg) equations.push(binary("=", parameter, arg));
    return parameter;
  });
  const ground = inputs.length === 0 ? [] : [unary("ground", inputs.length === 1 ? inputs[0] : list(inputs))];
  const tests = [...identities, ...ground, ...equations].map((goal) => ({ goal, origin }));
  return { head: struct(nameOf(head), ...parameters) as Callable, literals: [...tests, ...literals] };
}

/** How many goals a rule has, leaving aside those that test its mode or stand for a part of its head. */
export function weightOf(program: Program, { literals }: SimplifiedRule): number {
  const isAboutMode = (goal: Term): boolean =>
    hasFunctor(goal, "ground", 1) || hasFunctor(goal, "=", 2) || hasFunctor(goal, "==", 2);
  const goals = program.goalsIn(literals.map(({ goal }) => goal).filter((goal) => !isAboutMode(goal)));
  return goals.filter((goal) => !program.definitionOf(goal).takesGoals).length;
}
