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
  someSubterm,
  struct,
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

function callsOf(layer: Layer, definition: Definition): Call[] {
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

interface Visit {
  readonly procedure: Procedure;
  readonly calls: readonly Call[];
  readonly position: number;
  lowest: number;
  followed: number;
  writes: boolean;
  /** Set when its strongly connected component is finished. */
  mayLoop: boolean | undefined;
}

/** Finds the predicates whose loops can be cut short without changing what is true. */
export class LoopAnalysis {
  private readonly visits = new Map<Procedure, Visit>();

  constructor(
    private readonly layer: Layer,
    readonly version: number,
  ) {}

  /** Whether it is in a cycle of calls that are all positive, with no cut, and that reaches no side effect. */
  mayLoop(procedure: Procedure): boolean {
    return (this.visits.get(procedure) ?? this.explore(procedure)).mayLoop === true;
  }

  /** Tarjan's algorithm, without recursion. */
  private explore(start: Procedure): Visit {
    const open: Visit[] = [];
    const root = this.enter(start, open);
    for (const path = [root]; path.length > 0; ) {
      const visit = path.at(-1) as Visit;
      if (visit.followed === visit.calls.length) {
        path.pop();
        if (visit.lowest === visit.position) judge(open.splice(visit.position));
        continue;
      }
      const { procedure } = visit.calls[visit.followed];
      const callee = this.visits.get(procedure);
      if (callee === undefined) {
        path.push(this.enter(procedure, open));
        continue;
      }
      visit.followed++;
      visit.writes ||= callee.writes;
      if (callee.mayLoop === undefined) visit.lowest = Math.min(visit.lowest, callee.lowest);
    }
    return root;
  }

  private enter(procedure: Procedure, open: Visit[]): Visit {
    const definition = this.layer.resolve(procedure);
    const calls = definition ? callsOf(this.layer, definition) : [];
    const { purityOf } = this.layer.program.system;
    const writes =
      (definition?.kind === "host" && definition.builtin?.purity === "writes") ||
      calls.some(
        (call) => !this.layer.usersDefinition(call.procedure) && purityOf(withArity(call)) === "writes",
      );
    const position = open.length;
    const visit = { procedure, calls, position, lowest: position, followed: 0, writes, mayLoop: undefined };
    this.visits.set(procedure, visit);
    open.push(visit);
    return visit;
  }
}

/** A closure stands for the goal that it will become. */
function withArity({ goal, procedure: { name, arity } }: Call): Callable {
  const args = argumentsOf(goal);
  return args.length === arity ? goal : struct(name, ...args, ...new Array(arity - args.length).fill(NIL));
}

function judge(component: readonly Visit[]): void {
  const members = new Set(component.map((visit) => visit.procedure));
  const calls = component.flatMap((visit) => visit.calls);
  const recursive = calls.filter((call) => members.has(call.procedure));
  const writes = component.some((visit) => visit.writes);
  const isPure =
    !writes && recursive.every((call) => call.positive) && !calls.some((call) => call.goal === "!");
  const descends = component.length === 1 && shrinksAnArgument(component[0].procedure, recursive);
  for (const visit of component) {
    visit.writes = writes;
    visit.mayLoop = recursive.length > 0 && isPure && !descends;
  }
}

/** Recursion on a part of one argument, as over a list, ends by itself and need not be watched. */
function shrinksAnArgument({ arity }: Procedure, recursive: readonly Call[]): boolean {
  const shrinks = ({ clause, goal }: Call, index: number): boolean => {
    const whole = deref(argumentsOf(clause.head as Callable)[index]);
    const part = deref(argumentsOf(goal)[index] ?? 0);
    const isPart = (subterm: Term): boolean => subterm === part && typeof part === "object";
    return isCompound(whole) && whole !== part && someSubterm(whole, isPart);
  };
  return Array.from({ length: arity }).some((_, index) => recursive.every((call) => shrinks(call, index)));
}
