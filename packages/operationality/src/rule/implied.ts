import {
  argAt,
  type Compound,
  compareNumbers,
  deref,
  hasFunctor,
  isCompound,
  isNumber,
  match,
  type Numeric,
  type Term,
  type Var,
} from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import { type Definition, EFFECTS, type Program, Reach } from "../program.ts";
import { givesNumber, type Store, unknownsIn } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/** A literal that holds at this point of the rule. */
interface Established {
  readonly literal: Term;
  readonly definition: Definition;
  /** The clause that proved it in the example. */
  readonly clause: Clause | undefined;
  /** Its place in the body. */
  readonly index: number;
}

/** Only so many earlier literals are looked at, which keeps a long rule linear. */
const LOOK_BACK = 200;
const STAYS_TRUE = new Set(["nonvar/1", "==/2"]);

/** Finds the literals of a rule's own conjunction that earlier ones make needless. */
export class Implications {
  /** By the age of each variable that they mention. */
  private readonly byVariable: (Established[] | undefined)[] = [];
  private readonly withoutVariables: Established[] = [];

  constructor(
    private readonly program: Program,
    private readonly store: Store,
  ) {}

  /**
   * True if the literal adds nothing, in which case its outputs are bound to those of the earlier one. Else it is
   * noted as standing at the end of `body`. A tighter numeric bound takes the place of a looser one.
   */
  isImplied(literal: Term, definition: Definition, clause: Clause | undefined, body: Term[]): boolean {
    const unknowns = unknownsIn(literal);
    let earlier = this.withoutVariables;
    let isFirst = true;
    for (const unknown of unknowns) {
      if (unknown.isFresh) continue;
      const users = this.byVariable[unknown.age] ?? NONE;
      if (isFirst || users.length < earlier.length) earlier = users;
      isFirst = false;
    }
    const bound = boundOf(literal);
    for (let at = earlier.length - 1; at >= 0 && at >= earlier.length - LOOK_BACK; at--) {
      const other = earlier[at];
      if (bound !== undefined && tightens(bound, literal, other, body)) return true;
      if (other.definition !== definition || !mayRepeat(literal, other.literal)) continue;
      if (this.repeats(literal, unknowns, clause, other)) return true;
    }
    if (this.lasts(literal, definition, unknowns))
      this.note(literal, definition, clause, unknowns, body.length);
    return false;
  }

  /** Whether the literal, having held once, holds from then on. */
  private lasts(literal: Term, definition: Definition, unknowns: readonly Unknown[]): boolean {
    const { logical, grounds } = definition.behaviour;
    if (logical && !grounds) return true;
    if (this.program.reachOf(literal) & (EFFECTS | Reach.WORLD)) return false;
    if (logical || STAYS_TRUE.has(definition.indicator)) return true;
    if (unknowns.every(({ isGround, isFresh }) => isGround || isFresh)) return true;
    return hasFunctor(literal, "\\+", 1) && (this.program.reachOf(literal.arg0) & Reach.IMPURE) === 0;
  }

  private note(
    literal: Term,
    definition: Definition,
    clause: Clause | undefined,
    unknowns: readonly Unknown[],
    index: number,
  ): void {
    const { logical, binds } = definition.behaviour;
    let noted = literal;
    if (!logical && binds !== "any") noted = this.store.localize(literal);
    if (binds === "last") (noted as Compound).arg2 = (literal as Compound).arg2;
    const established = { literal: noted, definition, clause, index };
    if (unknowns.every(({ isFresh }) => isFresh)) this.withoutVariables.push(established);
    for (const { age } of unknowns) {
      while (this.byVariable.length <= age) this.byVariable.push(undefined);
      if (!this.byVariable[age]?.push(established)) this.byVariable[age] = [established];
    }
  }

  private repeats(
    literal: Term,
    unknowns: readonly Unknown[],
    clause: Clause | undefined,
    other: Established,
  ): boolean {
    const values = new Map<Var, Term>(unknowns.filter(({ isFresh }) => !isFresh).map((each) => [each, each]));
    if (!match(literal, other.literal, values)) return false;
    const { logical, deterministic, grounds, binds } = other.definition.behaviour;
    const fresh = [...new Set(unknowns.filter(({ isFresh }) => isFresh))];
    const bindTo = (outputs: readonly Unknown[]): true => {
      for (const output of outputs) this.store.unify(output, values.get(output) as Term, () => {});
      return true;
    };
    if (logical && deterministic && grounds) return bindTo(fresh);
    if (logical) {
      // With facts that have variables, a second call can bind more than the first did, by another clause.
      const isSettled =
        clause === other.clause || unknowns.every(({ isGround, isFresh }) => isGround || isFresh);
      return isSettled && fresh.every(({ uses }) => uses === 1);
    }
    if (binds === "any")
      return fresh.length === 0 && unknownsIn(other.literal).every(({ groundAt }) => groundAt === 0);
    const result = binds === "last" ? deref((literal as Compound).arg2) : undefined;
    const locals = fresh.filter((each) => each !== result).map((each) => values.get(each) as Term);
    if (new Set(locals).size < locals.length || !locals.every((each) => isUnknown(each) && each.isFresh))
      return false;
    return (
      result === undefined ||
      (givesNumber(literal as Compound) && bindTo(fresh.filter((each) => each === result)))
    );
  }
}

const NONE: Established[] = [];

/** A quick look at the arguments, to spare most pairs a full match. */
function mayRepeat(later: Term, earlier: Term): boolean {
  if (!isCompound(later)) return true;
  for (let index = 0; index < later.arity; index++) {
    const arg = deref(argAt(later, index));
    const isFixed = typeof arg !== "object" || (isUnknown(arg) && !arg.isFresh);
    if (isFixed && arg !== deref(argAt(earlier as Compound, index))) return false;
  }
  return true;
}

/** A comparison of a variable with a number. */
interface Bound {
  readonly unknown: Unknown;
  readonly limit: Numeric;
  /** 1 for a lower bound, and -1 for an upper one. */
  readonly side: number;
  readonly isStrict: boolean;
}

const SIDES = new Map(Object.entries({ ">": 1, ">=": 1, "<": -1, "=<": -1 }));

function boundOf(literal: Term): Bound | undefined {
  if (!isCompound(literal) || literal.arity !== 2) return undefined;
  const [left, right] = [deref(literal.arg0), deref(literal.arg1)];
  const [unknown, limit, turn] = isNumber(right) ? [left, right, 1] : [right, left, -1];
  const side = isUnknown(unknown) && isNumber(limit) ? SIDES.get(literal.name) : undefined;
  if (side === undefined) return undefined;
  return {
    unknown: unknown as Unknown,
    limit: limit as Numeric,
    side: side * turn,
    isStrict: literal.name.length === 1,
  };
}

/** Merges a bound with an earlier one on the same side of the same variable, if `other` is one. */
function tightens(bound: Bound, literal: Term, other: Established, body: Term[]): boolean {
  const earlier = SIDES.has(other.definition.name) ? boundOf(body[other.index] ?? "true") : undefined;
  if (earlier === undefined || earlier.unknown !== bound.unknown || earlier.side !== bound.side) return false;
  const gain = compareNumbers(bound.limit, earlier.limit) * bound.side;
  if (gain > 0 || (gain === 0 && bound.isStrict)) body[other.index] = literal;
  return true;
}
