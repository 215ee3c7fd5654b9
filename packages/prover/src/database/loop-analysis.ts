import {
  argumentsOf,
  type Callable,
  conjuncts,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  NIL,
  someSubterm,
  struct,
  type Term,
} from "@ebl/logic";
import { type Call, callsOf } from "./call-graph.ts";
import type { Layer } from "./layer.ts";
import type { Procedure } from "./procedure.ts";

interface Visit {
  readonly procedure: Procedure;
  readonly calls: readonly Call[];
  readonly position: number;
  lowest: number;
  followed: number;
  writes: boolean;
  /** Its strongly connected component is finished. */
  judged: boolean;
  cycle: ReadonlySet<Procedure> | undefined;
}

/** Finds the predicates whose loops can be cut short without changing what is true. */
export class LoopAnalysis {
  private readonly visits = new Map<Procedure, Visit>();
  private readonly layer: Layer;
  readonly version: number;

  constructor(layer: Layer, version: number) {
    this.layer = layer;
    this.version = version;
  }

  /** The cycle that it is in, if all its calls are positive, it has no cut, and it reaches no side effect. */
  cycleOf(procedure: Procedure): ReadonlySet<Procedure> | undefined {
    return (this.visits.get(procedure) ?? this.explore(procedure)).cycle;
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
      if (!callee.judged) visit.lowest = Math.min(visit.lowest, callee.lowest);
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
    const visit = {
      procedure,
      calls,
      position,
      lowest: position,
      followed: 0,
      writes,
      judged: false,
      cycle: undefined,
    };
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
  const advances = neverRepeats(component[0].procedure.arity, recursive);
  for (const visit of component) {
    visit.writes = writes;
    visit.judged = true;
    visit.cycle = recursive.length > 0 && isPure && !advances ? members : undefined;
  }
}

/** How an argument changes from a clause's head to a recursive call, if it always changes one way. */
function direction({ clause, goal }: Call, index: number): "smaller" | "up" | "down" | undefined {
  const [before, after] = [clause.head as Callable, goal].map((term) =>
    deref(argumentsOf(term)[index] ?? NIL),
  );
  if (isCompound(before) && before !== after && typeof after === "object") {
    return someSubterm(before, (part) => part === after) ? "smaller" : undefined;
  }
  for (const literal of isVar(before) && isVar(after) ? conjuncts(clause.body) : []) {
    if (literal === goal) break;
    const step: Term = hasFunctor(literal, "is", 2) && literal.arg0 === after ? literal.arg1 : NIL;
    if (!isCompound(step) || step.arg0 !== before || typeof step.arg1 !== "number" || step.arg1 <= 0)
      continue;
    if (step.name === "+" || step.name === "-") return step.name === "+" ? "up" : "down";
  }
  return undefined;
}

/** Recursion down a list, or on a counter, need not be watched. */
function neverRepeats(arity: number, recursive: readonly Call[]): boolean {
  return Array.from(
    { length: arity },
    (_, index) => new Set(recursive.map((call) => direction(call, index))),
  ).some((directions) => directions.size === 1 && !directions.has(undefined));
}
