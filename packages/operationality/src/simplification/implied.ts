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
import { givesNumber } from "@ebl/prover/internal";
import { type Definition, UNREPEATABLE } from "../program/program.ts";
import { isKnownGround, type Store } from "../symbolic/store.ts";
import {
  type Established,
  isSettled,
  isSymbolic,
  type Statement,
  type SymbolicVar,
} from "../symbolic/variable.ts";
import { binary, isNegation } from "../terms.ts";
import { type Bound, boundOf, isWithin } from "./bounds.ts";
import type { Place } from "./place.ts";

/** Only so many earlier literals are looked at, which keeps a long rule linear. */
export const LOOK_BACK = 200;
const MOST_CANDIDATES = 4;
const STAYS_TRUE = new Set(["nonvar", "=="]);

const isFresh = (symbol: SymbolicVar): boolean => symbol.isFresh;
const extended = (earlier: Established | undefined, call: Statement): Established => ({
  call,
  earlier,
  length: (earlier?.length ?? 0) + 1,
});

/** Finds the literals that earlier ones make needless. Each variable keeps a list of those that mention it. */
export class Implications {
  /** The places of literals that match an earlier one, but have outputs that later literals read. */
  readonly repeatCandidates: [later: number, earlier: number][] = [];
  /** The literals that made a later one needless. */
  readonly reused: Statement[] = [];
  private withoutVariables: Established | undefined = undefined;
  private readonly mayVary: boolean;
  private readonly root: Definition;
  private readonly store: Store;
  /** Whether a variable occurs only once in the rule. */
  private readonly isSingleton: (symbol: SymbolicVar) => boolean;

  constructor(root: Definition, store: Store, isSingleton: (symbol: SymbolicVar) => boolean) {
    this.root = root;
    this.store = store;
    this.isSingleton = isSingleton;
    this.mayVary = (root.effects & UNREPEATABLE) !== 0;
  }

  /**
   * True if the call adds nothing, in which case its outputs are bound to those of the earlier one. Else it is
   * noted as holding from here on. A tighter numeric bound takes the place of a looser one.
   */
  isImplied(call: Statement, place: Place): boolean {
    if (this.root.isStateful) return false;
    if (this.mayVary && this.root.program.effectsOf(call.literal) & UNREPEATABLE) return false;
    const { logical, binds } = call.behaviour;
    if (!logical && binds === "any") call.mode = outputMode(call.literal);
    const stated = boundOf(call.literal);
    const bound = stated && isSymbolic(stated.subject) ? stated : undefined;
    const repeatCandidates = this.repeatCandidates.length;
    let known = this.candidates(call);
    for (let looked = 0; known !== undefined && looked < LOOK_BACK; known = known.earlier, looked++) {
      const other = known.call;
      if (bound !== undefined && mergesWith(bound, call, other, !this.root.mayThrow)) return true;
      if (other.definition !== call.definition || !mayRepeat(call.literal, other.literal, 0)) continue;
      if (!this.repeats(call, other, place)) continue;
      this.reused.push(other);
      this.repeatCandidates.length = repeatCandidates;
      return true;
    }
    if (this.lasts(call)) this.note(call, place);
    return false;
  }

  /** The shortest list that must have any literal that this one repeats. */
  private candidates({ variables }: Statement): Established | undefined {
    let shortest: Established | undefined;
    for (const symbol of variables) {
      if (symbol.isFresh) continue;
      const { established } = symbol;
      if (established === undefined) return undefined;
      if (shortest === undefined || established.length < shortest.length) shortest = established;
    }
    return shortest ?? this.withoutVariables;
  }

  /** Whether the literal, having held once, holds from then on. */
  private lasts({ literal, definition, behaviour, variables, mode }: Statement): boolean {
    if (behaviour.logical) return true;
    if (behaviour.binds === "any") return mode !== undefined;
    if (STAYS_TRUE.has(definition.name) || variables.every(isSettled)) return true;
    return isNegation(literal) && this.root.program.isLogical(literal.arg0);
  }

  private note(call: Statement, place: Place): void {
    const { literal, behaviour, variables } = call;
    const hasLocals = !behaviour.logical && behaviour.binds !== "any";
    if (hasLocals) call.literal = this.store.localize(literal) as Callable;
    if (behaviour.binds === "last") (call.literal as Compound).arg2 = (literal as Compound).arg2;
    if (place.depth === 0 && variables.every(isFresh))
      this.withoutVariables = extended(this.withoutVariables, call);
    for (const symbol of variables) {
      if (symbol.established?.call !== call) this.store.establish(symbol, extended(symbol.established, call));
    }
  }

  private repeats(call: Statement, other: Statement, place: Place): boolean {
    const { literal, variables, behaviour } = call;
    const values = new Map<Var, Term>(variables.filter((each) => !each.isFresh).map((each) => [each, each]));
    if (!match(literal, other.literal, values)) return false;
    const fresh = [...new Set(variables.filter(isFresh))];
    const bindTo = (outputs: readonly SymbolicVar[]): true => {
      const defer = (left: Term, right: Term): unknown => call.body.push(binary("=", left, right));
      for (const output of outputs) this.store.unify(output, values.get(output) as Term, defer);
      return true;
    };
    const { logical, deterministic, binds } = behaviour;
    if (!logical && binds !== "any") {
      const result = binds === "last" ? deref((literal as Compound).arg2) : undefined;
      const locals = fresh.filter((each) => each !== result).map((each) => values.get(each) as Term);
      const isVariant =
        new Set(locals).size === locals.length && locals.every((each) => isSymbolic(each) && each.isFresh);
      return (
        isVariant &&
        (result === undefined || (givesNumber(literal) && bindTo(fresh.filter((each) => each === result))))
      );
    }
    if (!logical && (call.mode === undefined || call.mode !== other.mode)) return false;
    if (deterministic && behaviour.groundsAll) return bindTo(fresh);
    if (variables.every((each) => each.isGround)) return deterministic || !place.counted;
    // With facts that have variables, a second call can bind more than the first did, by another clause.
    const addsNothing = call.clause === other.clause || variables.every(isSettled);
    if (!logical || place.depth > 0 || !addsNothing) return false;
    if (fresh.every(this.isSingleton)) return true;
    const isFew = this.repeatCandidates.at(-MOST_CANDIDATES)?.[0] !== call.index;
    if (isFew && other.body === call.body) this.repeatCandidates.push([call.index, other.index]);
    return false;
  }
}

/** `+` for each ground argument and `-` for each variable of its own. Undefined if there is any other. */
function outputMode(literal: Callable): string | undefined {
  const args = argumentsOf(literal).map(deref);
  let mode = "";
  for (const [index, arg] of args.entries()) {
    if (isSymbolic(arg) && arg.isFresh && args.indexOf(arg) === index) mode += "-";
    else if (isKnownGround(arg)) mode += "+";
    else return undefined;
  }
  return mode;
}

/** A quick look at the upper levels, to spare most pairs a full match. */
function mayRepeat(later: Term, earlier: Term, depth: number): boolean {
  const pattern = deref(later);
  const value = deref(earlier);
  if (isSymbolic(pattern)) return pattern.isFresh || pattern === value;
  if (!isCompound(pattern)) return typeof pattern === "object" || pattern === value;
  if (!hasFunctor(value, pattern.name, pattern.arity)) return false;
  for (let index = 0; depth < 3 && index < pattern.arity; index++) {
    if (!mayRepeat(argAt(pattern, index), argAt(value, index), depth + 1)) return false;
  }
  return true;
}

/** Whether an earlier bound covers this one, or can be tightened to it where it stands. */
function mergesWith(bound: Bound, call: Statement, other: Statement, mayMove: boolean): boolean {
  const earlier = boundOf(other.literal);
  if (earlier === undefined) return false;
  if (isWithin(earlier, bound)) return true;
  if (
    !mayMove ||
    other.body !== call.body ||
    other.body[other.index] !== other.literal ||
    !isWithin(bound, earlier)
  )
    return false;
  other.body[other.index] = other.literal = call.literal;
  return true;
}
