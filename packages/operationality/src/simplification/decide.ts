import {
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  copyTerm,
  deref,
  identical,
  isCallable,
  list,
  listItems,
  nameOf,
  someSubterm,
  type Term,
} from "@ebl/logic";
import { answersOf } from "@ebl/prover/internal";
import { type AnalysedProgram, type Definition, OPEN_ENDED } from "../program/program.ts";
import { isKnownGround, type Store, variablesIn } from "../symbolic/store.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { binary, clash } from "../terms.ts";

export const FOLDING = { budget: { steps: 20_000 } };
/** A larger value is better left to the goal that computes it. */
const LARGEST_VALUE = 64;

const truth = (holds: boolean | undefined): Term | undefined =>
  holds === undefined ? undefined : holds ? "true" : "fail";
const not = (holds: boolean | undefined): boolean | undefined => (holds === undefined ? undefined : !holds);

function isUnbound(term: Term): boolean | undefined {
  const value = deref(term);
  if (!isSymbolic(value) || value.isGround || value.isBound) return false;
  return value.isFresh || undefined;
}

function areIdentical({ arg0, arg1 }: Compound): boolean | undefined {
  if (identical(arg0, arg1)) return true;
  return isUnbound(arg0) || isUnbound(arg1) || clash(arg0, arg1) ? false : undefined;
}

/** A simpler goal that does the same as a built-in, given what is known of its arguments. */
export function decide(goal: Compound, { indicator }: Definition): Term | undefined {
  const first = deref(goal.arg0);
  switch (indicator) {
    case "var/1":
      return truth(isUnbound(first));
    case "nonvar/1":
      return truth(not(isUnbound(first)));
    case "ground/1":
      return variablesIn(first).some(({ isFresh }) => isFresh)
        ? "fail"
        : truth(isKnownGround(first) || undefined);
    case "==/2":
      return truth(areIdentical(goal)) ?? (isKnownGround(goal) ? binary("=", first, goal.arg1) : undefined);
    case "\\==/2":
      return truth(not(areIdentical(goal)));
    case "functor/3":
      if (!isCallable(first)) return undefined;
      return binary("=", list([goal.arg1, goal.arg2]), list([nameOf(first), arityOf(first)]));
    case "=../2":
      return isCallable(first)
        ? binary("=", goal.arg1, list([nameOf(first), ...argumentsOf(first)]))
        : undefined;
    case "append/3": {
      const items = listItems(first);
      return items && binary("=", goal.arg2, list(items, goal.arg1));
    }
    default:
      return undefined;
  }
}

/** Runs a goal that depends on nothing in the case. If it has one answer or none, gives a goal that says so. */
export function evaluate(
  program: AnalysedProgram,
  store: Store,
  goal: Callable,
  definition: Definition,
  variables: readonly SymbolicVar[],
): Term | undefined {
  const { logical } = definition.behaviour;
  if (
    !variables.every(({ isFresh, isOutput }) => isFresh || (logical && isOutput)) ||
    program.effectsOf(goal) & OPEN_ENDED
  )
    return undefined;
  // The standard order of variables is not the same from one run to the next.
  if (!logical && new Set(variables).size > 1) return undefined;
  const answers = answersOf(program.theory, copyTerm(goal), FOLDING).take(2).toArray();
  const [answer] = answers;
  if (answers.length === 0) return "fail";
  if (answer === undefined || answers.length > 1) return undefined;
  if (variables.length === 0) return "true";
  let size = 0;
  return someSubterm(answer, () => ++size > LARGEST_VALUE)
    ? undefined
    : binary("=", goal, store.import(answer));
}
