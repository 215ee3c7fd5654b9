import { argumentsOf, type Callable, conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { withoutStops } from "../control.ts";
import { Reach } from "../definition.ts";
import { noSoundRule } from "../errors.ts";
import type { Node } from "../explanation.ts";
import type { Template } from "../template.ts";
import { clash } from "../terms.ts";
import { type Frame, headEquations, instantiate } from "./frame.ts";
import { type Store, unknownsIn } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/** An earlier clause that could keep the theory from giving a step's answer, and a goal that says it does. */
export interface Rival {
  readonly template: Template;
  readonly goal: Term;
  /** The example is certain to satisfy the guard. */
  readonly isCertain: boolean;
}

/**
 * The rivals of a step's clause. An earlier clause is one if it reaches a cut. Where only the first answer counts,
 * it is one if it has any answer at all.
 */
export function rivalsOf(node: Node, goal: Callable, first: boolean): Rival[] {
  const { predicate, structure } = node;
  const { program } = structure;
  const chosen = node.template as Template;
  const needsAll = first || (structure.isStateful && node.parent === undefined);
  const position = predicate.positionOf(chosen.clause);
  const earlier = needsAll
    ? predicate.clauses.slice(0, position)
    : predicate.stopping.map(({ clause }) => clause);
  const rivals: Rival[] = [];
  for (const clause of earlier) {
    if (!needsAll && predicate.positionOf(clause) >= position) break;
    if (clause.origin !== "theory" || isExcluded(goal, clause.head as Callable, chosen)) continue;
    const template = program.template(clause);
    if (structure.isStateful && program.reachOf(template.body) & Reach.STATE) {
      rivals.push({ template, goal: rerun(template, predicate.indicator), isCertain: true });
      continue;
    }
    if (template.stop !== undefined)
      rivals.push({ template, goal: template.stop, isCertain: template.parts !== undefined });
    if (first && !template.goals.includes("!")) {
      rivals.push({ template, goal: withoutStops(template.body), isCertain: false });
    }
  }
  return rivals;
}

/** A goal with the side effects of an earlier clause, which succeeds if that clause reaches its cut. */
function rerun(template: Template, indicator: string): Term {
  const { parts } = template;
  if (parts !== undefined)
    return (
      parts.condition ??
      conjunction([...template.goals, ...(template.goals.at(-1) === "fail" ? [] : ["fail"])])
    );
  throw noSoundRule(indicator, "an earlier clause changes the theory's state and has a cut inside a branch");
}

/** Whether no goal that matches the chosen clause matches this head, as far as its ground arguments show. */
function isExcluded(goal: Callable, head: Callable, chosen: Template): boolean {
  const heads = argumentsOf(head);
  const chosenHeads = argumentsOf(chosen.head as Callable);
  return argumentsOf(goal).some((arg, index) => {
    const value = deref(arg);
    return clash(isUnknown(value) && value.isGround ? chosenHeads[index] : value, heads[index]);
  });
}

/** The arguments of a goal that would exclude some rival, if only they were known to be ground. */
export function selectorsOf(goal: Callable, chosen: Template, rivals: readonly Rival[]): Unknown[] {
  const chosenHeads = argumentsOf(chosen.head as Callable);
  return argumentsOf(goal)
    .map(deref)
    .filter((arg, index): arg is Unknown => {
      if (!isUnknown(arg) || arg.isFresh || arg.isGround) return false;
      return rivals.some(({ template }) =>
        clash(argumentsOf(template.head as Callable)[index], chosenHeads[index]),
      );
    });
}

/** The rival's goal for this call: its head unified with the call, then the rest. */
export function instantiateRival(store: Store, { template, goal: body }: Rival, goal: Term): Term {
  const frame: Frame = [];
  const equations = headEquations(store, template, goal, frame);
  const rest = instantiate(store, body, frame);
  // An output that nothing reads may be a whole accumulator, which is not to be copied at each step.
  const outputs = equations.map(freshLeftOf);
  const needed = new Set<Term>();
  const read = new Set(unknownsIn(rest));
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const [index, equation] of equations.entries()) {
      const output = outputs[index];
      const isIdle = output && !read.has(output) && outputs.indexOf(output) === outputs.lastIndexOf(output);
      if (isIdle || needed.has(equation)) continue;
      needed.add(equation);
      for (const unknown of unknownsIn(equation)) read.add(unknown);
      isGrowing = true;
    }
  }
  return conjunction([...equations.filter((equation) => needed.has(equation)), rest]);
}

function freshLeftOf(equation: Term): Unknown | undefined {
  const left = hasFunctor(equation, "=", 2) ? deref(equation.arg0) : 0;
  return isUnknown(left) && left.isFresh ? left : undefined;
}
