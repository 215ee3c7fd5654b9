import { conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { isIfThen } from "@ebl/logic/internal";
import { OBSERVABLE } from "../program/program.ts";
import { variablesIn } from "../symbolic/store.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { unary } from "../terms.ts";
import { type Branch, joinBranches, spineOf } from "./branches.ts";
import { inside, type Place, type Rewriter } from "./place.ts";

/** One clause or disjunct, made when its branch is entered so that its variables are local to that. */
export type Alternative = () => { condition: Term | undefined; arrow: "->" | "*->"; body: Term };

/** The branches of a disjunction or an if-then-else. */
export function alternativesIn(choice: Term): Alternative[] {
  return spineOf(choice).map((operand) => () => {
    if (!isIfThen(operand)) return { condition: undefined, arrow: "->", body: operand };
    return { condition: operand.arg0, arrow: operand.name, body: operand.arg1 };
  });
}

/** Simplifies a goal that has these alternatives, and leaves out those that fail or are never reached. */
export function addChoice(
  simplifier: Rewriter,
  goal: Term,
  alternatives: readonly Alternative[],
  out: Term[],
  place: Place,
): boolean {
  const { store, program } = simplifier;
  if (alternatives.length === 1) {
    const { condition, arrow, body } = alternatives[0]();
    const test = condition === undefined ? "true" : unary(arrow === "->" ? "once" : "call", condition);
    return simplifier.add(test, out, place) && simplifier.add(body, out, place);
  }
  const outer = [...new Set(variablesIn(goal))];
  const branches: Branch[] = [];
  let grounded = outer;
  for (const alternative of alternatives) {
    const branch = store.scoped(outer, () => {
      const made = simplifyBranch(simplifier, alternative, outer, place);
      if (made && made.body[0] !== "fail") grounded = grounded.filter(({ isGround }) => isGround);
      return made;
    });
    if (branch === undefined) continue;
    const isLast = branch.condition?.length === 0;
    branches.push(isLast ? { ...branch, condition: undefined } : branch);
    if (isLast) break;
  }
  const isIdle = ({ condition = [], body }: Branch): boolean =>
    body[0] === "fail" && !(program.effectsOf(conjunction(condition)) & OBSERVABLE);
  branches.length = branches.findLastIndex((branch) => !isIdle(branch)) + 1;
  if (branches.length === 0) return false;
  const literals = joinBranches(branches);
  const whole = conjunction(literals);
  store.see(variablesIn(whole), !program.isLogical(whole), false);
  for (const symbol of grounded) if (!symbol.isFresh) store.ground(symbol);
  for (const literal of literals) out.push(literal);
  if (branches.length === 1 || literals.length > 1) store.isUnsettled = true;
  return true;
}

function simplifyBranch(
  simplifier: Rewriter,
  alternative: Alternative,
  outer: readonly SymbolicVar[],
  place: Place,
): Branch | undefined {
  const { store } = simplifier;
  const { condition, arrow, body } = alternative();
  if (condition === undefined) {
    const literals = simplifier.body(body, place);
    return literals && { condition, arrow, body: literals };
  }
  const outputs = outer.filter(({ isFresh }) => isFresh);
  const start = store.clock + 1;
  const tests = simplifier.body(condition, inside(place, place.counted && arrow === "*->"));
  if (tests === undefined) return undefined;
  const occurrences = variablesIn(conjunction(tests));
  store.commit(occurrences, start);
  // Binding an output that the condition does not read is no part of the condition.
  const isResult = (test: Term): boolean => {
    const left = hasFunctor(test, "=", 2) ? deref(test.arg0) : 0;
    if (!isSymbolic(left) || !outputs.includes(left)) return false;
    return occurrences.indexOf(left) === occurrences.lastIndexOf(left);
  };
  const literals = simplifier.body(body, place);
  return {
    condition: tests.filter((test) => !isResult(test)),
    arrow,
    body: literals === undefined ? ["fail"] : [...tests.filter(isResult), ...literals],
  };
}
