import {
  argsOf,
  arityOf,
  CONS,
  type Compound,
  conjunction,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isVar,
  NIL,
  nameOf,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { applied, type IfThenElse, ifThenElse, isConnective, isIfThen } from "@ebl/logic/internal";
import { childGoals, type ProofKind, type Theory } from "@ebl/prover";
import { analysisOf, qualifiedCallee } from "@ebl/prover/internal";
import { binary } from "../terms.ts";

/** Control constructs nested deeper than this are left as they stand, which bounds all recursion over them. */
export const DEEPEST = 200;

/** Whether one of a body's goals passes the test. A cut in a condition is local to it, so those count only if `everywhere`. */
function someGoal(body: Term, test: (goal: Term) => boolean, everywhere = false): boolean {
  if (!isConnective(deref(body))) return test(deref(body));
  const pending = [body];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const goal = deref(next);
    if (isIfThen(goal) && !everywhere) pending.push(goal.arg1);
    else if (isConnective(goal)) pending.push(goal.arg0, goal.arg1);
    else if (test(goal)) return true;
  }
  return false;
}

const isCut = (goal: Term): boolean => goal === "!";
/** A cut keeps Prolog from ever trying the later alternatives, and so does a goal that does nothing but throw. */
export const isStop = (goal: Term): boolean => goal === "!" || hasFunctor(goal, "throw", 1);

export const hasStop = (body: Term): boolean => someGoal(body, isStop);
export const hasCut = (body: Term): boolean => someGoal(body, isCut);

/** Whether the control structure has a variable in the place of a goal. */
export const hasUnknownGoal = (body: Term): boolean => someGoal(body, isVar, true);

/** The body with a change made to each of its goals; in conditions too, if `everywhere`. */
function mapGoals(body: Term, change: (goal: Term) => Term, everywhere: boolean, depth = 0): Term {
  const goal = deref(body);
  if (!isConnective(goal)) return change(goal);
  if (depth > DEEPEST) return goal;
  const inner = (part: Term): Term => mapGoals(part, change, everywhere, depth + 1);
  if (goal.name === ",") return conjunction(childGoals(goal).map(inner));
  return binary(goal.name, isIfThen(goal) && !everywhere ? goal.arg0 : inner(goal.arg0), inner(goal.arg1));
}

/** A clause's body as Prolog runs it: a variable goal is a `call/1`, whatever it is later bound to. */
export function withExplicitCalls(body: Term): Term {
  if (!hasUnknownGoal(body)) return body;
  return mapGoals(body, (goal) => (isVar(goal) ? struct("call", goal) : goal), true);
}

/** The ways through a body that meet no cut and no `throw`. */
export const withoutStops = (body: Term): Term =>
  mapGoals(body, (goal) => (isStop(goal) ? "fail" : goal), false);

/** A goal that succeeds whenever running the body reaches a cut or a `throw`. Undefined if it has neither. */
export function stopOf(body: Term, depth = 0): Term | undefined {
  const goal = deref(body);
  if (!hasStop(goal)) return undefined;
  if (!isConnective(goal) || depth > DEEPEST) return "true";
  const inner = (part: Term): Term => stopOf(part, depth + 1) ?? "fail";
  if (isIfThen(goal)) return binary(goal.name, goal.arg0, inner(goal.arg1));
  if (goal.name === ";") {
    const choice = ifThenElse(goal);
    if (choice === undefined) return either(inner(goal.arg0), inner(goal.arg1));
    return binary(";", binary(choice.arrow, choice.condition, inner(choice.consequent)), inner(goal.arg1));
  }
  const goals = childGoals(goal);
  const first = goals.findIndex(hasStop);
  const before = goals.slice(0, first);
  if (isStop(goals[first])) return conjunction(before);
  const later = stopOf(conjunction(goals.slice(first + 1)), depth + 1);
  const here = inner(goals[first]);
  const stop = later === undefined ? here : either(here, binary(",", withoutStops(goals[first]), later));
  return conjunction([...before, stop]);
}

/** A disjunction that cannot be mistaken for an if-then-else. */
export function either(left: Term, right: Term): Term {
  return binary(";", isIfThen(deref(left)) ? binary(";", left, "fail") : left, right);
}

/** A body as the goals before its first cut and a cut-free goal for the rest. Undefined if a cut is nested. */
export function splitAtCut(body: Term): { condition: Term | undefined; rest: Term } | undefined {
  const segments: Term[][] = [[]];
  for (const goal of childGoals(body)) {
    if (goal === "!") segments.push([]);
    else if (hasCut(goal)) return undefined;
    else segments[segments.length - 1].push(goal);
  }
  if (segments.length === 1) return { condition: undefined, rest: body };
  const [condition, ...later] = segments.map(conjunction);
  const rest = later.map((goal, index) => (index < later.length - 1 ? struct("once", goal) : goal));
  return { condition, rest: conjunction(rest) };
}

const GRAMMAR_CONTROL = new Set([",", ";", "|", "->", "*->", "\\+", "{}", "!", "call", ":", NIL, CONS]);

const isNonterminal = (body: Term): boolean => isCallable(body) && !GRAMMAR_CONTROL.has(nameOf(body));

/** Whether this is `phrase/2` or `phrase/3` with a plain nonterminal, which makes it a `call/3`. */
export function isPlainPhrase(goal: Term): boolean {
  return (hasFunctor(goal, "phrase", 2) || hasFunctor(goal, "phrase", 3)) && isNonterminal(deref(goal.arg0));
}

/**
 * The goal that `call/N`, `once`, `ignore`, `catch`, `phrase`, `^` or `:` runs. A goal in a module is unknown, and so
 * a variable, unless the theory is given and the module only chooses the predicate.
 */
export function calledBy(caller: Term, theory?: Theory): Term {
  const goal = deref(caller);
  if (!isCompound(goal) || goal.name === ",") return goal;
  if (goal.name === ":" || (goal.name === "call" && hasFunctor(deref(goal.arg0), ":", 2))) {
    const callee = theory && qualifiedCallee(theory, goal);
    if (callee === undefined || !isCallable(callee) || isConnective(callee)) return variable();
    const predicate = { name: nameOf(callee), arity: arityOf(callee) };
    return analysisOf(theory as Theory).goalArguments(predicate) ? variable() : callee;
  }
  if (goal.name === "call") return applied(goal.arg0, argsOf(goal).slice(1));
  if (goal.name === "phrase") {
    return isPlainPhrase(goal)
      ? struct("call", goal.arg0, goal.arg1, goal.arity === 2 ? NIL : goal.arg2)
      : variable();
  }
  return deref(goal.name === "^" ? goal.arg1 : goal.arg0);
}

export const isBranch = (kind: ProofKind): boolean =>
  kind === "left" || kind === "right" || kind === "then" || kind === "else";

/** The goals that the children of a branching step prove. The first `conditions` of them are its `If`. */
export function branchOf(kind: ProofKind, goal: Compound): { goals: Term[]; conditions: number } {
  if (kind !== "then") return { goals: childGoals(kind === "left" ? goal.arg0 : goal.arg1), conditions: 0 };
  const { condition, consequent } = ifThenElse(goal) as IfThenElse;
  const conditions = childGoals(condition);
  return { goals: [...conditions, ...childGoals(consequent)], conditions: conditions.length };
}
