import { list, struct, type Term, variable } from "@ebl/logic";
import { caseRuleMarks, Effect, goalOfCall, keyOf } from "@ebl/prover/internal";
import type { Definition } from "../program/program.ts";

/** What a rule needs of its theory, and so what loading it may do there. */
export interface Reliance {
  readonly reliesOn: readonly string[];
  readonly loading: "replaces" | "adds" | "joins" | "apart";
}

const MAY_REACH_ANY = Effect.UNKNOWN_GOAL | Effect.READS_CLAUSES;

export function relianceOf(root: Definition, body: readonly Term[]): Reliance {
  const { program } = root;
  const goals = program.goalsIn(body);
  const called = program.closureOf(goals);
  const mayReachAny =
    root.effects & MAY_REACH_ANY && body.some((goal) => program.effectsOf(goal) & MAY_REACH_ANY);
  if (mayReachAny) called.add(root);
  const reliesOn = Array.from(called, ({ indicator }) => indicator);
  if (root.declared?.multifile) return { reliesOn, loading: "joins" };
  if (!called.has(root)) return { reliesOn, loading: "replaces" };
  const { recursiveCalls, members } = program.analysis.componentOf(root);
  const cycle = new Set(members.map(keyOf));
  const plain = new Set(body.filter((goal) => cycle.has(program.definitionOf(goal).indicator)));
  const isForAnswers =
    !mayReachAny &&
    recursiveCalls.every(({ positive, ordered }) => positive && !ordered) &&
    !program.closureOf(goals.filter((goal) => !plain.has(goal))).has(root);
  return { reliesOn, loading: isForAnswers ? "adds" : "apart" };
}

/** The fact by which ebl refuses a case whose rules do more than learning allowed for, as by throwing. */
export function learnedFact(root: Definition): Term {
  const { program } = root;
  const indicatorOf = ({ name, arity }: Definition): Term => struct("/", name, arity);
  // Loading the rule may replace the clauses that make these calls.
  const called = new Set(
    program.analysis.callsOf(root).map((call) => program.definitionOf(goalOfCall(call))),
  );
  const call = program.definitionOf(variable());
  const reached = new Set([...root.closure].filter(({ isBuiltIn }) => !isBuiltIn));
  if (root.effects & Effect.UNKNOWN_GOAL) reached.add(call);
  const entries = [...reached].flatMap((each) => {
    const marks = each === call ? caseRuleMarks(program.theory, call) : each.caseMarks;
    if (marks.length > 0) return struct("-", indicatorOf(each), list(marks));
    return each === call || (called.has(each) && each !== root) ? indicatorOf(each) : [];
  });
  return struct("ebl_learned", indicatorOf(root), list(entries));
}
