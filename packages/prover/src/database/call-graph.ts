import {
  argumentsOf,
  type Callable,
  CONS,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  NIL,
  nameOf,
  type Term,
} from "@ebl/logic";
import { clausesOf, hasRules, type Layer } from "./layer.ts";
import type { Definition, Procedure } from "./procedure.ts";
import type { StoredClause } from "./stored-clause.ts";

/** One place where a clause calls a predicate. */
export interface Call {
  readonly clause: StoredClause;
  readonly goal: Callable;
  readonly procedure: Procedure;
  /** Nothing around it depends on its failure, or on the order or number of its answers. */
  readonly positive: boolean;
}

function nonterminalsIn(source: Term): Term[] {
  const body = deref(source);
  if (isCompound(body) && [",", ";", "|", "->", "\\+"].includes(body.name))
    return argumentsOf(body).flatMap(nonterminalsIn);
  return isCallable(body) && ![NIL, CONS, "{}", "!"].includes(nameOf(body)) ? [body] : [];
}

/** The goals in a body, those given to other predicates included. A goal that is only a variable is unknown. */
function goalsIn(layer: Layer, body: Term): Omit<Call, "clause">[] {
  const { names, system } = layer.program;
  const calls = [];
  const pending = [{ term: body, added: 0, positive: true }];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { added, positive } = next;
    const goal = deref(next.term);
    if (!isCallable(goal)) continue;
    const args = argumentsOf(goal);
    if (hasFunctor(goal, ":", 2)) {
      pending.push({ ...next, term: goal.arg1 });
      continue;
    }
    const procedure = names.procedure(nameOf(goal), args.length + added);
    calls.push({ goal, procedure, positive });
    const modes = layer.usersDefinition(procedure)
      ? []
      : system.metaArguments(procedure.name, procedure.arity);
    const keepsSign = (index: number): boolean =>
      hasFunctor(goal, ",", 2) || hasFunctor(goal, ";", 2) || (hasFunctor(goal, "->", 2) && index === 1);
    for (let index = args.length - 1; index >= 0; index--) {
      const mode = modes?.[index];
      const inner = { term: args[index], added: 0, positive: positive && keepsSign(index) };
      if (mode === "//")
        pending.push(...nonterminalsIn(args[index]).map((term) => ({ ...inner, term, added: 2 })));
      else if (mode !== undefined) pending.push({ ...inner, added: mode === "^" ? 0 : mode });
    }
  }
  return calls;
}

export function callsOf(layer: Layer, definition: Definition): Call[] {
  const user = definition.kind === "user" && hasRules(definition);
  const rules = user ? clausesOf(definition).filter((clause) => clause.body !== "true") : [];
  return rules.flatMap((clause) => goalsIn(layer, clause.body).map((call) => ({ ...call, clause })));
}

/** The procedures that a goal may call, itself included. */
export function reachable(layer: Layer, goal: Term): Set<Procedure> {
  const found = new Set(goalsIn(layer, goal).map((call) => call.procedure));
  for (const procedure of found) {
    const definition = layer.usersDefinition(procedure);
    for (const call of definition ? callsOf(layer, definition) : []) found.add(call.procedure);
  }
  return found;
}
