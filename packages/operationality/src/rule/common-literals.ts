import { hasFunctor, termVariables, type Var } from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { UNREPEATABLE } from "../program/program.ts";
import type { BodyLiteral, SimplifiedRule } from "../simplification/place.ts";
import { sharedVariables } from "../terms.ts";

/** A rule's literals, with those that several of its sub-decisions share set apart. */
export interface CommonLiterals {
  /** The shared tests come first, in the top clause. The `functions` are left out. */
  readonly literals: readonly BodyLiteral[];
  /** For a value that depends only on the inputs, the literal that gives it. Each clause that needs it has a copy. */
  readonly functions: ReadonlyMap<Var, BodyLiteral>;
}

/**
 * Sets apart each `reused` literal that is a test or a function of the rule's inputs. Left in the first sub-decision
 * that has it, it would hide that two are alike, and its value would be passed from helper to helper.
 */
export function commonLiterals(
  root: ExplanationNode,
  { head, literals }: SimplifiedRule,
  reused: ReadonlySet<ExplanationNode>,
): CommonLiterals {
  const { program, effects } = root.predicate;
  const functions = new Map<Var, BodyLiteral>();
  const start =
    literals.findIndex(({ goal, origin }) => origin === root && hasFunctor(goal, "ground", 1)) + 1;
  if (start === 0 || effects & UNREPEATABLE) return { literals, functions };
  const goals = literals.map(({ goal }) => goal);
  const shared = sharedVariables(head, goals).map((variables) => new Set(variables));
  const known = new Set(shared[start - 1]);
  const earlier = new Set(termVariables([head, ...goals.slice(0, start)]));
  const top = literals.slice(0, start);
  const staying: number[] = [];
  for (let place = start; place < literals.length; place++) {
    const { goal, origin } = literals[place];
    const inputs = shared[place].intersection(earlier);
    const outputs = shared[place].difference(earlier);
    const ground = new Set(known);
    const isCommon =
      reused.has(origin) &&
      inputs.isSubsetOf(known) &&
      program.analysis.isDeterministic(goal, ground) &&
      outputs.isSubsetOf(ground) &&
      // A test of its inputs alone may be what keeps it from an error.
      !staying.some((other) => shared[other].size > 0 && shared[other].isSubsetOf(inputs));
    if (!isCommon) staying.push(place);
    else if (outputs.size === 0) top.push({ goal, origin: root });
    for (const each of outputs) {
      earlier.add(each);
      if (!isCommon) continue;
      known.add(each);
      functions.set(each, literals[place]);
    }
  }
  return { literals: [...top, ...staying.map((place) => literals[place])], functions };
}
