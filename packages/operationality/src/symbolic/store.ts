import {
  argAt,
  type Compound,
  deref,
  hasFunctor,
  identical,
  isCompound,
  isCyclic,
  type Term,
  type Var,
} from "@ebl/logic";
import { cyclicTerm } from "../errors.ts";
import { collectVariables, rewrite } from "../terms.ts";
import { type Established, isSymbolic, SymbolicVar } from "./variable.ts";

/** Receives an equation that cannot be solved at learning time, and has to be a literal of the rule. */
export type Defer = (left: Term, right: Term) => void;

/** Past this many pairs of subterms, it is worth making sure that a unification ends. */
const SUSPICIOUS = 10_000;

export const variablesIn = (term: Term): SymbolicVar[] => collectVariables<SymbolicVar>(term, []);

/**
 * Symbolic execution of a rule, from left to right.
 *
 * Textbook EBG solves every unification at learning time, which moves a binding to the left of literals that ran
 * before it. That is sound past logical literals only. So a variable that an impure literal may have seen unbound
 * is frozen, and an equation on a frozen variable stays where it stands. Every impure literal of a rule therefore
 * runs with exactly the bindings that it has in the theory.
 */
export class Store {
  clock = 0;
  /** The unifications of a proof hardly ever make a cycle, and checking each of them would take quadratic time. */
  checksOccurrence = false;
  /** Literals that are already written might now be made simpler. */
  isUnsettled = false;
  private count = 0;
  /** Older variables belong to an enclosing scope, where a binding made here would not hold. */
  private floor = 0;
  private scopes = 0;
  /** Nothing moves to the left of the last such literal: see `freezeAll`. */
  private barrier = -1;
  private readonly pending: Term[] = [];
  /** The variables that were given a literal that holds only in the present scope. */
  private readonly extended: SymbolicVar[] = [];

  fresh(name?: string): SymbolicVar {
    return new SymbolicVar(this.count++, name);
  }

  /** A copy, in this store, of a term with any other variables. */
  import(term: Term, renaming = new Map<Var, SymbolicVar>()): Term {
    return rewrite(term, (original) => {
      const copy = renaming.getOrInsertComputed(original, ({ name }) => this.fresh(name));
      copy.uses += 2;
      return copy;
    });
  }

  /** A copy, in this store, of a term of the store before it. That one is of no more use. */
  adopt(term: Term): Term {
    return rewrite(term, (original) => {
      const old = original as SymbolicVar;
      if (old.twin === undefined) {
        const twin = this.fresh(old.name);
        twin.otherName = old.otherName;
        old.twin = twin;
      }
      return old.twin;
    });
  }

  /** The term with its fresh variables renamed, for a goal whose bindings do not outlive it. */
  localize(term: Term, withOutputs = false): Term {
    let renaming: Map<Var, SymbolicVar> | undefined;
    return rewrite(term, (original) => {
      const { isFresh, isOutput } = original as SymbolicVar;
      if (!isFresh && !(withOutputs && isOutput)) return original;
      renaming ??= new Map();
      return renaming.get(original) ?? renaming.getOrInsert(original, this.fresh(original.name));
    });
  }

  /** False if the terms can never unify. */
  unify(first: Term, second: Term, defer: Defer): boolean {
    // Most equations give a new variable its structure.
    if (isSymbolic(first) && first.ref === undefined && isCompound(second) && this.bind(first, second))
      return true;
    return this.unifyInFull(first, second, defer);
  }

  private unifyInFull(first: Term, second: Term, defer: Defer): boolean {
    const { pending } = this;
    for (let left = deref(first), right = deref(second), pairs = 1; ; pairs++) {
      if (pairs === SUSPICIOUS && (isCyclic(first) || isCyclic(second))) throw cyclicTerm();
      if (left === right) {
        // Nothing to do.
      } else if (isSymbolic(left) || isSymbolic(right)) {
        this.equate(left, right, defer);
      } else if (!isCompound(left)) {
        if (!identical(left, right)) break;
      } else if (hasFunctor(right, left.name, left.arity)) {
        for (let index = left.arity - 1; index >= 0; index--)
          pending.push(argAt(right, index), argAt(left, index));
      } else {
        break;
      }
      if (pending.length === 0) return true;
      left = deref(pending.pop() as Term);
      right = deref(pending.pop() as Term);
    }
    pending.length = 0;
    return false;
  }

  private equate(left: Term, right: Term, defer: Defer): void {
    // Of two variables, the one that was seen later goes; if neither was seen, the younger one.
    const rightGoes =
      !isSymbolic(left) || (isSymbolic(right) && (right.seenAt - left.seenAt || right.age - left.age) > 0);
    const symbol = (rightGoes ? right : left) as SymbolicVar;
    const value = rightGoes ? left : right;
    if (this.bind(symbol, value) || (isSymbolic(value) && this.bind(value, symbol))) return;
    const [shown, other] = isSymbolic(left) ? [left, right] : [right, left];
    this.see(
      collectVariables(other, variablesIn(shown)),
      false,
      isKnownGround(shown) || isKnownGround(other),
    );
    if (!isSymbolic(other)) (shown as SymbolicVar).isBound = true;
    defer(shown, other);
  }

  private bind(symbol: SymbolicVar, value: Term): boolean {
    if (symbol.age < this.floor) return false;
    if (symbol.isFresh && !this.checksOccurrence) {
      if (isCompound(value) && hasArgument(value, symbol)) return false;
      symbol.ref = value;
    } else {
      const inside = variablesIn(value);
      if (inside.includes(symbol)) return false;
      // The equation moves back to where the variable was first seen, so only what has looked since then matters.
      const isInTheWay = (each: SymbolicVar): boolean =>
        this.isFrozen(each) && (each.isGround ? each.groundAt : each.class.frozenAt) >= symbol.seenAt;
      if (!symbol.isFresh && (this.isFrozen(symbol) || inside.some(isInTheWay))) return false;
      for (const each of inside) this.inherit(each, symbol);
      // The value now shows in earlier literals, so it must not lead there through a deferred equation.
      symbol.ref = symbol.isFresh ? value : rewrite(value, (each) => each);
    }
    if (isSymbolic(value)) {
      const { name, otherName } = symbol.age < value.age ? value : symbol;
      if (symbol.age < value.age) {
        value.name = symbol.name;
        value.otherName = symbol.otherName;
      }
      value.offerName(name);
      value.offerName(otherName);
    }
    if (!symbol.isFresh) this.isUnsettled = true;
    return true;
  }

  private inherit(part: SymbolicVar, whole: SymbolicVar): void {
    part.uses += 2;
    if (whole.isFresh) return;
    if (!part.isGround && whole.isGround) part.isPinned = this.isFrozen(part);
    else if (!part.isGround) part.join(whole);
    if (part.isOutput && !whole.isOutput) part.wasOutputUntil = whole.seenAt;
    part.isOutput = part.isUnboundInMode && whole.isOutput;
    part.seenAt = Math.min(part.seenAt, whole.seenAt);
    part.groundAt = Math.min(part.groundAt, whole.groundAt);
  }

  isFrozen(symbol: SymbolicVar): boolean {
    if (symbol.seenAt <= this.barrier) return true;
    return symbol.isGround ? symbol.isPinned : symbol.seenAt <= symbol.class.frozenAt;
  }

  /** Notes that a literal may bind these variables and alias them. */
  see(variables: readonly SymbolicVar[], freezes: boolean, grounds: boolean): void {
    const now = ++this.clock;
    let first: SymbolicVar | undefined;
    for (const symbol of variables) {
      if (symbol.isGround) continue;
      if (symbol.isOutput) symbol.wasOutputUntil = now;
      symbol.isOutput = false;
      if (symbol.isFresh) symbol.seenAt = now;
      if (first === undefined) first = symbol;
      else if (!grounds) symbol.join(first);
      if (freezes) symbol.class.frozenAt = now;
      if (grounds) this.ground(symbol);
    }
  }

  /** Notes that an impure literal looked at these variables, and bound none. */
  freeze(variables: readonly SymbolicVar[]): void {
    const now = ++this.clock;
    for (const symbol of variables) if (!symbol.isFresh && !symbol.isGround) symbol.class.frozenAt = now;
  }

  /** Notes that only the first values of these variables count, of those found from time `start` on. */
  commit(variables: readonly SymbolicVar[], start: number): void {
    this.freeze(variables);
    for (const symbol of variables) if (symbol.isGround && symbol.groundAt >= start) symbol.isPinned = true;
  }

  ground(symbol: SymbolicVar): void {
    if (symbol.isGround) return;
    symbol.isOutput = false;
    symbol.isPinned = this.isFrozen(symbol);
    symbol.groundAt = this.clock;
  }

  /** Notes that a literal with this variable holds, until the end of the scope. */
  establish(symbol: SymbolicVar, established: Established): void {
    symbol.established = established;
    if (this.scopes > 0) this.extended.push(symbol);
  }

  /** Notes that a literal changed the theory's state, or may have thrown. */
  freezeAll(): void {
    this.barrier = this.clock;
  }

  /**
   * Works on a branch or a negated goal. Inside, only new variables can be bound; afterwards, nothing that was
   * learned there about the `outer` ones is known.
   */
  scoped<Result>(outer: readonly SymbolicVar[], work: () => Result): Result {
    const saved = outer.map((symbol) => symbol.knowledge);
    const { floor, extended } = this;
    const mark = extended.length;
    this.floor = this.count;
    this.scopes++;
    const result = work();
    this.scopes--;
    this.floor = floor;
    while (extended.length > mark) {
      const symbol = extended.pop() as SymbolicVar;
      symbol.established = symbol.established?.earlier;
    }
    for (let index = 0; index < outer.length; index++) outer[index].knowledge = saved[index];
    return result;
  }

  /** Rewrites a goal whose bindings do not outlive it. Its own variables are fresh again in the result. */
  enclosed<Result extends Term | undefined>(goal: Term, rewriter: (local: Term) => Result): Result {
    const firstOwn = this.count;
    const result = this.scoped(variablesIn(goal), () => rewriter(this.localize(goal)));
    for (const symbol of variablesIn(result ?? "true")) if (symbol.age >= firstOwn) symbol.forget();
    return result;
  }
}

function hasArgument(term: Compound, symbol: SymbolicVar): boolean {
  for (let index = 0; index < term.arity; index++) {
    const arg = deref(argAt(term, index));
    if (isSymbolic(arg) && arg === symbol) return true;
  }
  return false;
}

export function isKnownGround(term: Term): boolean {
  const value = deref(term);
  if (typeof value !== "object") return true;
  return isSymbolic(value) ? value.isGround : variablesIn(value).every(({ isGround }) => isGround);
}
