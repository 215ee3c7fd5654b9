import { arityOf, type Callable, nameOf, type Term, type Var } from "@ebl/logic";
import type { TheoryApi } from "../builtin.ts";
import { keyOf } from "../indicator.ts";
import { ownState, setOwnState } from "../layer-state.ts";
import type { Properties } from "../properties.ts";
import type { Predicate } from "../types.ts";
import { type Call, callsIn, type PredicateName, rebuild } from "./calls.ts";
import { type Data, eachDatumIn, eachDatumOf, effectsOfData, hasVolatileData } from "./data.ts";
import type { ArgumentMode } from "./declarations.ts";
import { ALL_EFFECTS, Effect, SIDE_EFFECTS } from "./effects.ts";
import { CallGraph, type ClauseCall, type Component } from "./graph.ts";
import { mayRepeat } from "./loops.ts";
import type { Behaviour } from "./modes.ts";
import { Rules } from "./rules.ts";

const NONE: readonly never[] = [];

/** What can be known of a theory's goals without running them. It errs on the side of a goal doing more. */
export class Analysis {
  readonly version: number;
  /** The analysis of the theory below, if this layer only gives facts to case predicates that have no rules. */
  readonly shared: Analysis | undefined;
  readonly #rules: Rules;
  readonly #graph: CallGraph;
  readonly #data: Data;
  #hasVolatileData: boolean | undefined;
  #effectsOfData: number | undefined;

  constructor(theory: TheoryApi) {
    const { base } = theory;
    const own = base ? theory.ownPredicates() : NONE;
    const replaced = own.map(({ name, arity }) => base?.predicate(name, arity));
    this.version = theory.version;
    const below = base && analysisOf(base);
    this.shared = theory.givesOnlyFacts ? below : undefined;
    this.#rules = this.shared
      ? this.shared.#rules
      : new Rules(
          graphOf(theory, own, below && keepsGoalArguments(own, replaced) ? below.#graph : undefined),
        );
    this.#graph = this.#rules.graph;
    this.#data = (visit) =>
      eachDatumOf(theory, this.#graph, this.shared ? own : this.#rules.predicates, visit);
  }

  /** What a control construct, built-in, library or host predicate declares. Undefined for one of the theory's. */
  propertiesOf(predicate: PredicateName): Properties | undefined {
    return this.#graph.vertex(predicate).properties;
  }

  /** Which arguments of a control construct, built-in or library predicate are goals. Undefined if none is. */
  goalArguments(predicate: PredicateName): readonly ArgumentMode[] | undefined {
    return this.#graph.vertex(predicate).goalArguments;
  }

  /** Every call in a body, in reading order, with those that meta-predicates, lambdas and `phrase` are given. */
  callsIn(body: Term): Call[] {
    return callsIn(body, this.#graph.goalArguments);
  }

  /** The body with each call replaced. `replace` also gets the call's term with its parts already replaced. */
  mapCalls(body: Term, replace: (call: Call, term: Term) => Term): Term {
    return rebuild(body, this.callsIn(body), replace);
  }

  /** The calls in a predicate's clauses. */
  callsOf(predicate: PredicateName): readonly ClauseCall[] {
    return this.#graph.callsOf(this.#graph.vertex(predicate));
  }

  /** The calls of a predicate, or with no argument of unknown goals, in the whole theory. */
  callersOf(predicate?: PredicateName): readonly ClauseCall[] {
    return this.#rules.callers.get(predicate ? keyOf(predicate) : "") ?? NONE;
  }

  /** The predicates of every kind that some rule is seen to call, whether they are defined or not. */
  get calledPredicates(): PredicateName[] {
    return [...this.#rules.callers.values()].flatMap(([{ callee }]) => callee ?? []);
  }

  /** The predicates of every kind that a goal is seen to call, directly or not, nearest first. */
  reachable(goal: Term): PredicateName[] {
    const found = new Map<string, PredicateName>();
    const note = (calls: readonly Call[]): void => {
      for (const { callee } of calls) if (callee !== undefined) found.getOrInsert(keyOf(callee), callee);
    };
    note(this.callsIn(goal));
    for (const predicate of found.values()) note(this.callsOf(predicate));
    return [...found.values()];
  }

  /** The predicates that call each other with this one. It is recursive if there are `recursiveCalls`. */
  componentOf(predicate: PredicateName): Component {
    return this.#graph.componentOf(this.#graph.vertex(predicate));
  }

  /**
   * What running a goal or a body may do, as bits of `Effect`. Ask only for those that are `wanted`: to tell what an
   * unknown goal or expression may do, the theory's facts must be read once.
   */
  effectsOf(goal: Term, wanted: number = ALL_EFFECTS): number {
    const calls = this.callsIn(goal);
    return this.#withData(this.#graph.effectsOf(calls), wanted, calls);
  }

  /** The same for any call of a predicate. */
  effectsOfPredicate(predicate: PredicateName, wanted: number = ALL_EFFECTS): number {
    const unknown = this.goalArguments(predicate)
      ? this.#graph.ownEffects({ term: 0, callee: undefined })
      : 0;
    return this.#withData(this.componentOf(predicate).effects | unknown, wanted, NONE);
  }

  /** What a goal does itself, leaving aside the goals that it is given and the clauses that it uses. */
  ownEffectsOf(goal: Callable, wanted: number = ALL_EFFECTS): number {
    const call = { term: goal, callee: { name: nameOf(goal), arity: arityOf(goal) } };
    return this.#withData(this.#graph.ownEffects(call), wanted, NONE);
  }

  /** Adds what the goals and expressions that come as data may do. */
  #withData(seen: number, wanted: number, asked: readonly Call[]): number {
    const inQuestion: Data = (visit) => eachDatumIn(this.#graph, asked, visit);
    let bits = seen;
    if (bits & Effect.UNKNOWN_GOAL && wanted & ~bits)
      bits |= this.#dataEffects() | this.#effectsIn(inQuestion);
    if (bits & Effect.EVALUATES && wanted & ~bits & Effect.VOLATILE) {
      if (this.#isDataVolatile() || hasVolatileData(inQuestion)) bits |= Effect.VOLATILE | Effect.NONLOGICAL;
    }
    return bits & wanted;
  }

  #effectsIn(data: Data): number {
    return effectsOfData(data, this.#rules.predicatesNamed, this.#graph);
  }

  #dataEffects(): number {
    this.#effectsOfData ??= this.#effectsIn(this.#data) | (this.shared ? this.shared.#dataEffects() : 0);
    return this.#effectsOfData;
  }

  #isDataVolatile(): boolean {
    this.#hasVolatileData ??=
      (this.shared ? this.shared.#isDataVolatile() : false) || hasVolatileData(this.#data);
    return this.#hasVolatileData;
  }

  /** Whether a change to a predicate's clauses could alter what some rule does. */
  isObserved(predicate: PredicateName): boolean {
    return this.isRead(predicate) || ["", keyOf(predicate)].some((key) => this.#rules.callers.has(key));
  }

  /** Whether some `clause/2` or `retract/1` may look at a predicate's clauses. */
  isRead(predicate: PredicateName): boolean {
    return ["", keyOf(predicate)].some((key) => this.#rules.read.has(key));
  }

  /** What is known of a call whose arguments are ground where `ground` says so. By default none is. */
  behaviourOf(predicate: PredicateName, ground?: readonly boolean[]): Behaviour {
    return this.#rules.modes.of(
      this.#graph.vertex(predicate),
      ground ?? new Array(predicate.arity).fill(false),
    );
  }

  /** Whether a body has one answer at most if the variables in `ground` are. Adds those that it leaves ground. */
  isDeterministic(body: Term, ground: Set<Var>): boolean {
    return this.#rules.modes.follow(body, ground, 0);
  }

  /** The cycle that a predicate is in, if a call there may repeat an ancestor and can safely take its answers. */
  cuttableCycleOf(predicate: PredicateName): Component | undefined {
    const component = this.componentOf(predicate);
    if (component.recursiveCalls.length === 0) return undefined;
    const isCuttable = this.#rules.cuttable.getOrInsertComputed(
      component,
      ({ members, recursiveCalls }) =>
        recursiveCalls.every(({ positive }) => positive) &&
        !members.some((member) => this.callsOf(member).some(({ term }) => term === "!")) &&
        mayRepeat(component),
    );
    return isCuttable && !this.#withData(component.effects, SIDE_EFFECTS, NONE) ? component : undefined;
  }

  /** The host predicates that change something outside the theory. */
  get actingHosts(): readonly Predicate[] {
    return this.#rules.actingHosts;
  }
}

/** A layer that replaces `maplist/2`, say, changes which arguments are goals. */
const keepsGoalArguments = (
  own: readonly Predicate[],
  replaced: readonly (Predicate | undefined)[],
): boolean =>
  own.every(({ properties }) => !properties?.goals) && replaced.every((each) => each?.kind !== "library");

/** A layer's graph takes from the one below the calls of each predicate that the layer leaves alone. */
function graphOf(theory: TheoryApi, own: readonly Predicate[], below: CallGraph | undefined): CallGraph {
  const changed = new Set(own.map(keyOf));
  return new CallGraph(theory, (predicate) => (changed.has(keyOf(predicate)) ? undefined : below));
}

/** The analysis of a theory as it now stands. It is kept until the theory changes, or is itself discarded. */
export function analysisOf(theory: TheoryApi): Analysis {
  const known = ownState<Analysis>(theory, Analysis);
  return known?.version === theory.version ? known : setOwnState(theory, Analysis, new Analysis(theory));
}
