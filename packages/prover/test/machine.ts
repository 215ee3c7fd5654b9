import { isCyclic, writeTerm } from "@ebl/logic";
import { Theory } from "../src/index.ts";
import { system } from "../src/system.ts";

/** The two ways to run a predicate, as the number of calls after which it gets generated code. */
export const MODES = { interpreted: Number.POSITIVE_INFINITY, generated: 1 };

export function withHotCalls(hotCalls, work) {
  const usual = system.hotCalls;
  Object.assign(system, { hotCalls });
  try {
    return work();
  } finally {
    Object.assign(system, { hotCalls: usual });
  }
}

/** The term with its variables named by their order, so that variants read the same. */
export function show(term) {
  if (isCyclic(term)) throw new Error("the term is cyclic");
  const names = new Map();
  const variableName = (variable) =>
    names.get(variable) ?? names.set(variable, `_${names.size}`).get(variable);
  return writeTerm(term, { variableName });
}

export const load = (text) => new Theory().load(text, { file: "rules.pl" });

export const answers = (theory, goal, options = {}) =>
  Array.from(theory.query(goal, {}, options), (answer) => show(answer.goal));

export const outline = (proof, depth = 0) => [
  `${"  ".repeat(depth)}${proof.kind} ${show(proof.goal)}`,
  ...proof.children.flatMap((child) => outline(child, depth + 1)),
];
