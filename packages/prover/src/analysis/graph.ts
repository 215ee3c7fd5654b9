import {
  argsOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isGround,
  isVar,
} from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { hasVolatileFunction } from "../builtins/numbers/evaluate.ts";
import type { Properties } from "../properties.ts";
import type { Clause, Predicate } from "../types.ts";
import { type Call, callsIn, type GoalArguments, type PredicateName } from "./calls.ts";
import { type ArgumentMode, goalArgumentsOf, propertiesOf } from "./declarations.ts";
import { declaredEffects, Effect } from "./effects.ts";

/** A call in a clause of the theory. */
export interface ClauseCall extends Call {
  readonly clause: Clause;
  readonly caller: PredicateName;
}

/** Predicates that call each other, directly or not, or one predicate that is in no cycle. */
export interface Component {
  readonly members: readonly PredicateName[];
  /** The calls from one member to another. There are none unless it is recursive. */
  readonly recursiveCalls: readonly ClauseCall[];
  /** What the members and all that they call may do, leaving aside goals and expressions that come as data. */
  readonly effects: number;
}

/** A predicate in the call graph. */
export class Vertex implements PredicateName {
  readonly name: string;
  readonly arity: number;
  /** Undefined if it is not defined. */
  readonly predicate: Predicate | undefined;
  /** Undefined if it is the theory's. */
  readonly properties: Properties | undefined;
  readonly goalArguments: readonly ArgumentMode[] | undefined;
  /** What it is or declares, leaving aside its clauses and its arguments. */
  readonly effects: number;
  calls: readonly ClauseCall[] | undefined = undefined;
  component: Component | undefined = undefined;

  constructor({ name, arity }: PredicateName, predicate: Predicate | undefined) {
    this.name = name;
    this.arity = arity;
    this.predicate = predicate;
    this.properties = predicate && propertiesOf(predicate);
    const modes = goalArgumentsOf(this.properties);
    this.goalArguments = modes && Array.from({ length: arity }, (_, index) => modes[index]);
    if (this.properties !== undefined)
      this.effects = declaredEffects(this.properties, predicate?.kind === "host");
    else if (predicate === undefined) this.effects = Effect.CASE;
    else {
      const order = predicate.tabled ? Effect.TABLED | Effect.NONLOGICAL : 0;
      this.effects = order | (predicate.isCase ? Effect.CASE : predicate.hasRules ? 0 : Effect.FACTS);
    }
  }
}

/** Tarjan's algorithm's notes on a vertex whose component is not yet known. */
interface Visit {
  readonly vertex: Vertex;
  readonly position: number;
  lowest: number;
  followed: number;
  effects: number;
}

const UNKNOWN_GOAL = Effect.UNKNOWN_GOAL | Effect.CASE | Effect.NONLOGICAL;

/** Who calls whom in a theory as it now stands. Each part is worked out when it is first needed. */
export class CallGraph {
  readonly theory: TheoryApi;
  readonly #vertices = new Map<string, Vertex[]>();
  /** The graph of the theory below, which has already read the clauses that this layer leaves alone. */
  readonly #below: (predicate: PredicateName) => CallGraph | undefined;

  constructor(theory: TheoryApi, below: (predicate: PredicateName) => CallGraph | undefined) {
    this.theory = theory;
    this.#below = below;
  }

  /** A name that is not defined is not remembered, since a service may ask about new ones for ever. */
  vertex(named: PredicateName): Vertex {
    const { name, arity } = named;
    const known = this.#vertices.get(name)?.[arity];
    if (known !== undefined) return known;
    const vertex = new Vertex(named, this.theory.predicate(name, arity));
    if (vertex.predicate !== undefined) this.#vertices.getOrInsert(name, [])[arity] = vertex;
    return vertex;
  }

  readonly goalArguments: GoalArguments = (predicate) => this.vertex(predicate).goalArguments;

  callsOf(vertex: Vertex): readonly ClauseCall[] {
    if (!vertex.predicate?.hasRules || vertex.properties !== undefined) return [];
    const below = vertex.calls === undefined ? this.#below(vertex) : undefined;
    vertex.calls ??= below ? below.callsOf(below.vertex(vertex)) : this.#read(vertex);
    return vertex.calls;
  }

  #read({ name, arity }: Vertex): ClauseCall[] {
    const caller = { name, arity };
    return this.theory
      .clauses(name, arity)
      .filter(({ body }) => body !== "true")
      .flatMap((clause) =>
        callsIn(clause.body, this.goalArguments).map((call) => Object.assign(call, { clause, caller })),
      );
  }

  /** What a call does itself, leaving aside the goals that it is given and the clauses that it uses. */
  ownEffects({ term, callee }: Pick<Call, "term" | "callee">): number {
    if (callee === undefined) return UNKNOWN_GOAL;
    const { properties, effects } = this.vertex(callee);
    if (properties === undefined) return effects;
    const first = isCompound(term) ? deref(term.arg0) : undefined;
    let bits = effects;
    if (properties.writesToSink && first !== undefined && isCompound(first)) bits &= ~Effect.PRINTS;
    if (bits & Effect.EVALUATES) {
      if (isCompound(term) && argsOf(term).some(hasVolatileFunction))
        bits |= Effect.VOLATILE | Effect.NONLOGICAL;
      if (isWhole(term as Callable, callee) && isGround(term)) bits &= ~Effect.EVALUATES;
    }
    const isRule =
      first === undefined || isVar(first) || hasFunctor(first, ":-", 2) || hasFunctor(first, ":", 2);
    return isRule && takesClause(callee) ? bits | UNKNOWN_GOAL : bits;
  }

  /** Finds strongly connected components by Tarjan's algorithm, without recursion. */
  componentOf(start: Vertex): Component {
    if (start.component !== undefined) return start.component;
    const open: Visit[] = [];
    const visits = new Map<Vertex, Visit>();
    const enter = (vertex: Vertex): Visit => {
      const position = open.length;
      open.push({ vertex, position, lowest: position, followed: 0, effects: vertex.effects });
      visits.set(vertex, open[position]);
      return open[position];
    };
    for (const path = [enter(start)]; path.length > 0;) {
      const visit = path.at(-1) as Visit;
      const call = this.callsOf(visit.vertex).at(visit.followed);
      if (call === undefined) {
        path.pop();
        if (visit.lowest === visit.position) this.#close(open.splice(visit.position));
        continue;
      }
      const callee = call.callee && this.vertex(call.callee);
      if (callee === undefined || this.callsOf(callee).length === 0) visit.effects |= this.ownEffects(call);
      else if (callee.component !== undefined) visit.effects |= callee.component.effects;
      else if (visits.has(callee))
        visit.lowest = Math.min(visit.lowest, (visits.get(callee) as Visit).lowest);
      else {
        path.push(enter(callee));
        continue;
      }
      visit.followed++;
    }
    return start.component as unknown as Component;
  }

  #close(visits: readonly Visit[]): void {
    const members = new Set(visits.map(({ vertex }) => vertex));
    const calls = visits.flatMap(({ vertex }) => this.callsOf(vertex));
    const component = {
      members: [...members],
      recursiveCalls: calls.filter(({ callee }) => callee !== undefined && members.has(this.vertex(callee))),
      effects: visits.reduce((bits, { effects }) => bits | effects, 0),
    };
    for (const member of members) member.component = component;
  }

  /** The effects of some calls, and of all that they call. */
  effectsOf(calls: readonly Call[]): number {
    let bits = 0;
    for (const call of calls) {
      const callee = call.callee && this.vertex(call.callee);
      bits |=
        callee && this.callsOf(callee).length > 0 ? this.componentOf(callee).effects : this.ownEffects(call);
    }
    return bits;
  }
}

const isWhole = (term: Callable, { arity }: PredicateName): boolean => (term as Compound).arity === arity;

/** An asserted rule calls whatever its body names, and a retracted one is matched by those names. */
const takesClause = ({ name }: PredicateName): boolean => /^(assert[az]?|retract)$/.test(name);
