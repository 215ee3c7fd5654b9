import type { Term } from "@ebl/logic";
import { Effect, keyOf } from "@ebl/prover/internal";
import type { Definition } from "../program/program.ts";

/** What a rule needs of its theory, and so what loading it may do there. */
interface Reliance {
  readonly reliesOn: readonly string[];
  readonly loading: "replaces" | "adds" | "joins" | "apart";
}

const MAY_REACH_ANY = Effect.UNKNOWN_GOAL | Effect.READS_CLAUSES;

export function relianceOf(root: Definition, body: readonly Term[]): Reliance {
  const { program } = root;
  const called = program.closureOf(body);
  const mayReachAny =
    root.effects & MAY_REACH_ANY && body.some((goal) => program.effectsOf(goal) & MAY_REACH_ANY);
  if (mayReachAny) called.add(root);
  const reliesOn = [...called].map(({ indicator }) => indicator);
  if (root.declared?.multifile) return { reliesOn, loading: "joins" };
  if (!called.has(root)) return { reliesOn, loading: "replaces" };
  const { recursiveCalls, members } = program.analysis.componentOf(root);
  const cycle = new Set(members.map(keyOf));
  const plain = new Set(body.filter((goal) => cycle.has(program.definitionOf(goal).indicator)));
  const isForAnswers =
    !mayReachAny &&
    recursiveCalls.every(({ positive, ordered }) => positive && !ordered) &&
    !program.closureOf(body.filter((goal) => !plain.has(goal))).has(root);
  return { reliesOn, loading: isForAnswers ? "adds" : "apart" };
}
