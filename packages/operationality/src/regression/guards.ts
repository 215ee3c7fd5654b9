import { argumentsOf, type Callable, conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { CHANGES_STATE } from "@ebl/prover/internal";
import { noSoundRule } from "../errors.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { PreparedClause } from "../program/clause.ts";
import { hasStop, isStop, withoutStops } from "../program/control.ts";
import type { AnalysedProgram } from "../program/program.ts";
import { type Frame, headEquations, instantiate } from "../symbolic/frame.ts";
import { type Store, variablesIn } from "../symbolic/store.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { clash } from "../terms.ts";

/** An earlier clause that could keep the theory from giving a step's answer, and a goal that says it does. */
export interface Rival {
  readonly prepared: PreparedClause;
  readonly goal: Term;
  /** The example is certain to satisfy the guard. */
  readonly isCertain: boolean;
}

/**
 * The rivals of a step's clause. An earlier clause is one if it reaches a cut or throws. Where only the first answer counts,
 * it is one if it has any answer at all.
 */
export function rivalsOf(node: ExplanationNode, goal: Callable, first: boolean): Rival[] {
  const { predicate, explanation } = node;
  const { program } = explanation;
  const chosen = node.prepared as PreparedClause;
  const needsAll = first || (explanation.isStateful && node.parent === undefined);
  const position = predicate.positionOf(chosen.clause);
  const earlier = needsAll
    ? predicate.clauses.slice(0, position)
    : predicate.stopping.map(({ clause }) => clause);
  const rivals: Rival[] = [];
  for (const clause of earlier) {
    if (!needsAll && predicate.positionOf(clause) >= position) break;
    if (clause.origin !== "theory" || isExcluded(goal, clause.head as Callable, chosen)) continue;
    const prepared = program.prepared(clause);
    if (explanation.isStateful && program.effectsOf(prepared.body) & CHANGES_STATE) {
      rivals.push({ prepared, goal: rerun(prepared, predicate.indicator), isCertain: true });
      continue;
    }
    if (prepared.stop !== undefined)
      rivals.push({ prepared, goal: prepared.stop, isCertain: prepared.parts !== undefined });
    const throwing = predicate.mayThrow ? throwingPart(program, prepared.goals) : undefined;
    if (throwing !== undefined) rivals.push({ prepared, goal: throwing, isCertain: true });
    if (first && !prepared.goals.includes("!")) {
      rivals.push({ prepared, goal: withoutStops(prepared.body), isCertain: false });
    }
  }
  return rivals;
}

/**
 * A goal that has no answer, and raises whatever a helper among these goals raises on purpose. Undefined if none does,
 * or if the guard against their first cut or `throw` runs that helper anyway.
 */
export function throwingPart(program: AnalysedProgram, goals: readonly Term[]): Term | undefined {
  const stop = goals.findIndex(hasStop);
  if (stop >= 0 && isStop(goals[stop])) return undefined;
  const last = goals.findLastIndex((goal) => program.mayThrow(withoutStops(goal)));
  return last < 0 ? undefined : conjunction([...goals.slice(0, last + 1), "fail"]);
}

/** A goal with the side effects of an earlier clause, which succeeds if that clause reaches its cut. */
function rerun(prepared: PreparedClause, indicator: string): Term {
  const { parts } = prepared;
  if (parts !== undefined)
    return (
      parts.condition ??
      conjunction([...prepared.goals, ...(prepared.goals.at(-1) === "fail" ? [] : ["fail"])])
    );
  throw noSoundRule(indicator, "an earlier clause changes the theory's state and has a cut inside a branch");
}

/** Whether no goal that matches the chosen clause matches this head, as far as its ground arguments show. */
function isExcluded(goal: Callable, head: Callable, chosen: PreparedClause): boolean {
  const heads = argumentsOf(head);
  const chosenHeads = argumentsOf(chosen.head as Callable);
  return argumentsOf(goal).some((arg, index) => {
    const value = deref(arg);
    return clash(isSymbolic(value) && value.isGround ? chosenHeads[index] : value, heads[index]);
  });
}

/** The arguments of a goal that would exclude some rival, if only they were known to be ground. */
export function selectorsOf(goal: Callable, chosen: PreparedClause, rivals: readonly Rival[]): SymbolicVar[] {
  const chosenHeads = argumentsOf(chosen.head as Callable);
  return argumentsOf(goal)
    .map(deref)
    .filter((arg, index): arg is SymbolicVar => {
      if (!isSymbolic(arg) || arg.isUnboundInMode || arg.isGround) return false;
      return rivals.some(({ prepared }) =>
        clash(argumentsOf(prepared.head as Callable)[index], chosenHeads[index]),
      );
    });
}

/** The rival's goal for this call: its head unified with the call, then the rest. */
export function instantiateRival(
  program: AnalysedProgram,
  store: Store,
  { prepared, goal: body }: Rival,
  goal: Term,
): Term {
  const frame: Frame = [];
  const equations = headEquations(store, prepared, goal, frame);
  const rest = instantiate(store, body, frame);
  const outputs = equations.map(unboundLeftOf);
  const needed = new Set<Term>();
  const read = new Set(variablesIn(rest));
  /** If the caller binds an output after all, the guard without its equation must still rule out as much. */
  const mayHelpRest = (equation: Term): boolean => {
    const open = [...read].filter(({ isGround }) => !isGround);
    if (open.length === 0 || program.isLogical(rest)) return false;
    return variablesIn(equation).some((each) => open.some((other) => other.class === each.class));
  };
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    for (const [index, equation] of equations.entries()) {
      const output = outputs[index];
      // An output that nothing reads may be a whole accumulator, which is not to be copied at each step.
      const isIdle = output && !read.has(output) && outputs.indexOf(output) === outputs.lastIndexOf(output);
      if (needed.has(equation) || (isIdle && !(output.isOutput && mayHelpRest(equation)))) continue;
      needed.add(equation);
      for (const symbol of variablesIn(equation)) read.add(symbol);
      isGrowing = true;
    }
  }
  return conjunction([...equations.filter((equation) => needed.has(equation)), rest]);
}

function unboundLeftOf(equation: Term): SymbolicVar | undefined {
  const left = hasFunctor(equation, "=", 2) ? deref(equation.arg0) : 0;
  return isSymbolic(left) && left.isUnboundInMode ? left : undefined;
}
