import { argumentsOf, type Callable, isCallable, isGround, type Term, type Var } from "@ebl/logic";
import type { PreparedClause } from "../program/clause.ts";
import type { Definition } from "../program/program.ts";
import { collectVariables } from "../terms.ts";

/** What this file needs of a node of an explanation. */
interface Called {
  readonly goal: Term;
  readonly source: Term | undefined;
  readonly role: string;
  readonly predicate: Definition;
  readonly prepared: PreparedClause | undefined;
  readonly parent: Called | undefined;
  readonly children: readonly Called[];
  modes: readonly boolean[] | undefined;
}

/**
 * Which arguments of a node are bound at its call. They pass from left to right through each clause: a variable
 * is bound if a bound argument of the head has it, or an earlier goal does.
 */
export function boundArguments(node: Called, asked: Term): readonly boolean[] {
  const waiting: Called[] = [];
  for (let at: Called | undefined = node; at !== undefined && at.modes === undefined; at = at.parent) {
    waiting.push(at);
  }
  for (const at of waiting.reverse()) {
    if (at.modes !== undefined) continue;
    let owner = at.parent;
    while (owner?.role === "control") owner = owner.parent;
    if (owner?.prepared !== undefined) passThrough(owner);
    at.modes ??= argumentsOf((at.parent === undefined ? asked : at.goal) as Callable).map(isGround);
  }
  return node.modes ?? [];
}

function passThrough(step: Called): void {
  const bound = new Set<Var>();
  argumentsOf(step.prepared?.head as Callable).forEach((arg, index) => {
    if (step.modes?.[index]) for (const slot of collectVariables(arg, [])) bound.add(slot);
  });
  const pending = step.children.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const { source, parent, predicate } = node;
    if (source !== undefined && isCallable(source)) {
      node.modes = argumentsOf(source).map((arg) =>
        collectVariables(arg, []).every((slot) => bound.has(slot)),
      );
    } else {
      // A closure's own arguments are as bound as the closure, and `call/N` supplies the rest.
      const [closure = false, ...added] = parent?.modes ?? [];
      const own = Math.max(0, predicate.arity - added.length);
      node.modes = [...new Array<boolean>(own).fill(closure), ...added].slice(0, predicate.arity);
    }
    const isLookedThrough =
      node.role === "control" && node.children.every((child) => child.source !== undefined);
    if (node.role === "control") for (const child of node.children.toReversed()) pending.push(child);
    if (source === undefined || isLookedThrough || predicate.behaviour.binds === "nothing") continue;
    const outputs =
      predicate.behaviour.binds === "last" ? argumentsOf(source as Callable).slice(-1) : [source];
    for (const output of outputs) for (const slot of collectVariables(output, [])) bound.add(slot);
  }
}
