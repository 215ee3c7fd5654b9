import { argumentsOf, type Callable, isCallable, isGround, type Var } from "@ebl/logic";
import type { Node } from "./explanation.ts";
import { collectVariables } from "./terms.ts";

/**
 * Which arguments of a node are bound at its call. They pass from left to right through each clause: a variable
 * is bound if a bound argument of the head has it, or an earlier goal does.
 */
export function boundArguments(node: Node): readonly boolean[] {
  const unknown: Node[] = [];
  for (let at: Node | undefined = node; at !== undefined && at.modes === undefined; at = at.parent) {
    unknown.push(at);
  }
  for (const at of unknown.reverse()) {
    if (at.modes !== undefined) continue;
    let owner = at.parent;
    while (owner?.role === "control") owner = owner.parent;
    if (owner?.template !== undefined) passThrough(owner);
    at.modes ??= groundIn(at.parent === undefined ? (at.structure.goal as Callable) : (at.goal as Callable));
  }
  return node.modes ?? [];
}

const groundIn = (goal: Callable): boolean[] => argumentsOf(goal).map(isGround);

function passThrough(step: Node): void {
  const bound = new Set<Var>();
  argumentsOf(step.template?.head as Callable).forEach((arg, index) => {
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
