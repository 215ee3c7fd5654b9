import {
  arityOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCallable,
  isVar,
  nameOf,
  struct,
  type Term,
} from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { calledBy } from "../program/control.ts";
import type { Draft } from "./draft.ts";

/** Where the case supplies a closure, the rule is for closures of the same predicate as the example's. */
export function revealClosure(draft: Draft, node: ExplanationNode, caller: Term): void {
  const closure = calledBy(caller);
  const [only, ...others] = node.children;
  if (!isVar(closure) || only === undefined || others.length > 0) return;
  const { goal } = only;
  if (!isCallable(goal) || only.predicate.declared?.kind === "control") return;
  const added = nameOf(caller as Callable) === "call" ? arityOf(caller as Callable) - 1 : 0;
  const args = Array.from({ length: arityOf(goal) - added }, () => draft.store.fresh());
  // A goal in a module has another name than the predicate that it calls.
  const given = hasFunctor(deref(node.goal), ":", 2) ? deref(node.goal) : deref((node.goal as Compound).arg0);
  if (!hasFunctor(given, ":", 2)) draft.unify(closure, struct(nameOf(goal), ...args));
}
