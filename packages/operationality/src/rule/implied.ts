import {
  argAt,
  argumentsOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  match,
  type Term,
  type Var,
} from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import { type Behaviour, givesNumber } from "../builtins.ts";
import { type Definition, EFFECTS, Reach } from "../definition.ts";
import { binary } from "../terms.ts";
import { type Bound, boundOf, isWithin } from "./bounds.ts";
import type { Place } from "./place.ts";
import { isKnownGround, type Store } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/** A literal that is about to join a conjunction, or that holds from there on. */
export interface Call {
  /** Once it holds, the variables that are local to it are renamed. */
  literal: Callable;
  readonly definition: Definition;
  readonly behaviour: Behaviour;
  readonly unknowns: readonly Unknown[];
  /** The clause that proved it in the example. */
  readonly clause: Clause | undefined;
  /** The conjunction, and its place there. */
  readonly body: Term[];
  readonly index: number;
  /** For a literal that is not logical: which arguments are outputs, if the others are ground. */
  mode: string | undefined;
}

/** A list of the literals that hold at some point, latest first. */
export interface Established {
  readonly call: Call;
  readonly earlier: Established | undefined;
  readonly length: number;
}

/** Only so many earlier literals are looked at, which keeps a long rule linear. */
const LOOK_BACK = 200;
const MOST_ECHOES = 4;
const STAYS_TRUE = new Set(["nonvar", "=="]);

const isFresh = (unknown: Unknown): boolean => unknown.isFresh;
const isSettled = (unknown: Unknown): boolean => unknown.isGround || unknown.isFresh;
const extended = (earlier: Established | undefined, call: Call): Established => ({
  call,
  earlier,
  length: (earlier?.length ?? 0) + 1,
});

/** Finds the literals that earlier ones make needless. Each variable keeps a list of those that mention it. */
export class Implications {
  /** The places of literals that match an earlier one, but have outputs that later literals read. */
  readonly echoes: [later: number, earlier: number][] = [];
  private withoutVariables: Established | undefined = undefined;
  private readonly mayVary: boolean;
  private readonly root: Definition;
  private readonly store: Store;
  /** Whether a variable occurs only once in the rule. */
  private readonly isSingleton: (unknown: Unknown) => boolean;

  constructor(root: Definition, store: Store, isSingleton: (unknown: Unknown) => boolean) {
    this.root = root;
    this.store = store;
    this.isSingleton = isSingleton;
    this.mayVary = (root.reach & (EFFECTS | Reach.WORLD)) !== 0;
  }

  /**
   * True if the call adds nothing, in which case its outputs are bound to those of the earlier one. Else it is
   * noted as holding from here on. A tighter numeric bound takes the place of a looser one.
   */
  isImplied(call: Call, place: Place): boolean {
    if (this.root.isStateful) return false;
    if (this.mayVary && this.root.program.reachOf(call.literal) & (EFFECTS | Reach.WORLD)) return false;
    const { logical, binds } = call.behaviour;
    if (!logical && binds === "any") call.mode = outputMode(call.literal);
    const stated = boundOf(call.literal);
    const bound = stated && isUnknown(stated.subject) ? stated : undefined;
    const echoes = this.echoes.length;
    let known = this.candidates(call);
    for (let looked = 0; known !== undefined && looked < LOOK_BACK; known = known.earlier, looked++) {
      const other = known.call;
      if (bound !== undefined && mergesWith(bound, call, other)) return true;
      if (other.definition !== call.definition || !mayRepeat(call.literal, other.literal, 0)) continue;
      if (!this.repeats(call, other, place)) continue;
      this.echoes.length = echoes;
      return true;
    }
    if (this.lasts(call)) this.note(call, place);
    return false;
  }

  /** The shortest list that must have any literal that this one repeats. */
  private candidates({ unknowns }: Call): Established | undefined {
    let shortest: Established | undefined;
    for (const unknown of unknowns) {
      if (unknown.isFresh) continue;
      const { established } = unknown;
      if (established === undefined) return undefined;
      if (shortest === undefined || established.length < shortest.length) shortest = established;
    }
    return shortest ?? this.withoutVariables;
  }

  /** Whether the literal, having held once, holds from then on. */
  private lasts({ literal, definition, behaviour, unknowns, mode }: Call): boolean {
    if (behaviour.logical) return true;
    if (behaviour.binds === "any") return mode !== undefined;
    if (STAYS_TRUE.has(definition.name) || unknowns.every(isSettled)) return true;
    return hasFunctor(literal, "\\+", 1) && (this.root.program.reachOf(literal.arg0) & Reach.IMPURE) === 0;
  }

  private note(call: Call, place: Place): void {
    const { literal, behaviour, unknowns } = call;
    const hasLocals = !behaviour.logical && behaviour.binds !== "any";
    if (hasLocals) call.literal = this.store.localize(literal) as Callable;
    if (behaviour.binds === "last") (call.literal as Compound).arg2 = (literal as Compound).arg2;
    if (place.depth === 0 && unknowns.every(isFresh))
      this.withoutVariables = extended(this.withoutVariables, call);
    for (const unknown of unknowns) {
      if (unknown.established?.call !== call)
        this.store.establish(unknown, extended(unknown.established, call));
    }
  }

  private repeats(call: Call, other: Call, place: Place): boolean {
    const { literal, unknowns, behaviour } = call;
    const values = new Map<Var, Term>(unknowns.filter((each) => !each.isFresh).map((each) => [each, each]));
    if (!match(literal, other.literal, values)) return false;
    const fresh = [...new Set(unknowns.filter(isFresh))];
    const bindTo = (outputs: readonly Unknown[]): true => {
      const defer = (left: Term, right: Term): unknown => call.body.push(binary("=", left, right));
      for (const output of outputs) this.store.unify(output, values.get(output) as Term, defer);
      return true;
    };
    const { logical, deterministic, grounds, binds } = behaviour;
    if (!logical && binds !== "any") {
      const result = binds === "last" ? deref((literal as Compound).arg2) : undefined;
      const locals = fresh.filter((each) => each !== result).map((each) => values.get(each) as Term);
      const isVariant =
        new Set(locals).size === locals.length && locals.every((each) => isUnknown(each) && each.isFresh);
      return (
        isVariant &&
        (result === undefined || (givesNumber(literal) && bindTo(fresh.filter((each) => each === result))))
      );
    }
    if (!logical && (call.mode === undefined || call.mode !== other.mode)) return false;
    if (deterministic && grounds) return bindTo(fresh);
    if (unknowns.every((each) => each.isGround)) return deterministic || !place.counted;
    // With facts that have variables, a second call can bind more than the first did, by another clause.
    const addsNothing = call.clause === other.clause || unknowns.every(isSettled);
    if (!logical || place.depth > 0 || !addsNothing) return false;
    if (fresh.every(this.isSingleton)) return true;
    const isFew = this.echoes.at(-MOST_ECHOES)?.[0] !== call.index;
    if (isFew && other.body === call.body) this.echoes.push([call.index, other.index]);
    return false;
  }
}

/** `+` for each ground argument and `-` for each variable of its own. Undefined if there is any other. */
function outputMode(literal: Callable): string | undefined {
  const args = argumentsOf(literal).map(deref);
  let mode = "";
  for (const [index, arg] of args.entries()) {
    if (isUnknown(arg) && arg.isFresh && args.indexOf(arg) === index) mode += "-";
    else if (isKnownGround(arg)) mode += "+";
    else return undefined;
  }
  return mode;
}

/** A quick look at the upper levels, to spare most pairs a full match. */
function mayRepeat(later: Term, earlier: Term, depth: number): boolean {
  const pattern = deref(later);
  const value = deref(earlier);
  if (isUnknown(pattern)) return pattern.isFresh || pattern === value;
  if (!isCompound(pattern)) return typeof pattern === "object" || pattern === value;
  if (!hasFunctor(value, pattern.name, pattern.arity)) return false;
  for (let index = 0; depth < 3 && index < pattern.arity; index++) {
    if (!mayRepeat(argAt(pattern, index), argAt(value, index), depth + 1)) return false;
  }
  return true;
}

/** Whether an earlier bound covers this one, or can be tightened to it where it stands. */
function mergesWith(bound: Bound, call: Call, other: Call): boolean {
  const earlier = boundOf(other.literal);
  if (earlier === undefined) return false;
  if (isWithin(earlier, bound)) return true;
  if (other.body !== call.body || other.body[other.index] !== other.literal || !isWithin(bound, earlier))
    return false;
  other.body[other.index] = other.literal = call.literal;
  return true;
}
