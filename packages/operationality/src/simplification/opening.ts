import {
  argAt,
  argumentsOf,
  type Callable,
  type Compound,
  conjunction,
  copyTerm,
  deref,
  isCallable,
  type Term,
} from "@ebl/logic";
import { isConnective } from "@ebl/logic/internal";
import { type Call, goalOfCall, SIDE_EFFECTS } from "@ebl/prover/internal";
import { type Operationality, verdictOf } from "../boundary/operationality.ts";
import type { PreparedClause } from "../program/clause.ts";
import type { AnalysedProgram, Definition } from "../program/program.ts";
import type { SizeLimit } from "../regression/size.ts";
import { type Frame, headEquations, instantiate } from "../symbolic/frame.ts";
import { type Store, variablesIn } from "../symbolic/store.ts";
import { isSymbolic } from "../symbolic/variable.ts";
import { clash } from "../terms.ts";
import type { Alternative } from "./choices.ts";

/** A longer chain of calls is kept by name, which bounds the recursion here. */
const LONGEST_CHAIN = 40;
/** Closures can hide any amount of opening from the estimates, so it is counted too. */
const OPENINGS_PER_LITERAL = 64;
const TOO_LARGE = "opening it would make the rule too large";

/** The goals of these are opened. Any other meta-predicate keeps its goals as they are. */
const OPENED_INSIDE = new Set(
  "\\+ not once ignore call forall findall aggregate_all bagof setof ^".split(" "),
);

/**
 * Decides which goals to open where all their answers matter, as under a negation. A goal is opened all the way
 * down or not at all, and the smallest go first, until the rule has reached its size.
 */
export class Opener {
  /** Goals on the boundary, which are never opened. */
  readonly standing = new Set<Term>();
  private readonly sizes = new Map<Term | Definition, number>();
  private readonly verdicts = new Map<Definition, Map<number, boolean>>();
  private readonly active = new Set<Definition>();
  private readonly recursive = new Set<Definition>();
  private isForReading = false;
  /** No goal of this size is opened, so counting stops there. */
  private tooLarge = Infinity;
  private largest = Infinity;
  private room = 0;
  private openings = 0;
  private readonly program: AnalysedProgram;
  private readonly operationality: Operationality;

  constructor(program: AnalysedProgram, operationality: Operationality) {
    this.program = program;
    this.operationality = operationality;
  }

  /** Shares out the room that is left beside `others` literals, among the calls inside these goals. */
  plan(goals: readonly Term[], others: number, limit: SizeLimit): void {
    const growths: number[] = [];
    this.isForReading = limit.isForReading;
    this.tooLarge = limit.perGoal + 1;
    let size = others;
    for (const goal of this.program.goalsIn(goals)) {
      const definition = this.program.definitionOf(goal);
      if (!definition.takesGoals) size++;
      const growth = isCallable(goal) && !definition.isBuiltIn ? this.sizeOfCall(goal, definition) - 1 : 0;
      if (growth > 0 && growth < limit.perGoal) growths.push(growth);
    }
    this.room = limit.upTo(growths.reduce((sum, growth) => sum + growth, size)) - size;
    this.openings = OPENINGS_PER_LITERAL * (size + Math.max(0, this.room));
    let total = 0;
    const tooLarge = growths
      .sort((a, b) => a - b)
      .find((growth) => {
        total += growth;
        return total > this.room;
      });
    // Goals of one size go together, so that none is opened at one place and kept by name at another.
    this.largest = Math.min(limit.perGoal, tooLarge ?? Infinity) - 1;
  }

  isToOpen(goal: Callable, definition: Definition): boolean {
    return !this.standing.has(goal) && !this.isOperational(goal, definition, isBoundAtCall);
  }

  isOperational(goal: Callable, predicate: Definition, isBound: (arg: Term) => boolean = always): boolean {
    if (predicate.procedural) return true;
    // Most goals have only variables, and then differ only in their mode.
    let mode = 0;
    for (let index = 0; index < predicate.arity && mode >= 0; index++) {
      const arg = deref(argAt(goal as Compound, index));
      let isOwn = isSymbolic(arg);
      for (let other = 0; other < index; other++) isOwn &&= deref(argAt(goal as Compound, other)) !== arg;
      mode = isOwn ? 2 * mode + Number(isBound(arg)) : -1;
    }
    const verdicts = this.verdicts.get(predicate) ?? this.verdicts.getOrInsert(predicate, new Map());
    let verdict = verdicts.get(mode);
    if (verdict === undefined || mode < 0) {
      const literal = {
        goal: copyTerm(goal),
        predicate,
        bound: argumentsOf(goal).map(isBound),
        proof: undefined,
      };
      verdict = verdictOf(this.operationality, literal) === true;
      verdicts.set(mode, verdict);
    }
    return verdict;
  }

  /** Why a goal that is not operational has to stay whole. If nothing, its room is set aside. */
  refusal(goal: Callable, definition: Definition, hasRoomReserved: boolean): string | undefined {
    // An estimate takes every argument to be bound, so it may have passed over this goal.
    const wasCounted = hasRoomReserved && !this.isOperational(goal, definition);
    const growth = wasCounted ? 0 : this.sizeOpened(goal, definition) - 1;
    const obstacle = this.obstacle(definition);
    if (obstacle !== undefined) return obstacle;
    if (growth > Math.max(0, Math.min(this.largest, this.room)) || this.openings-- < 0) return TOO_LARGE;
    this.room -= growth;
    return undefined;
  }

  /** The clauses that may match a goal, as branches with the same answers in the same order. */
  alternatives(store: Store, goal: Callable, definition: Definition): Alternative[] {
    return this.matching(goal, definition).map((prepared) => () => {
      const frame: Frame = [];
      const equations = headEquations(store, prepared, goal, frame);
      const { condition, rest } = prepared.parts ?? { condition: undefined, rest: prepared.body };
      const first = conjunction([...equations, instantiate(store, condition ?? rest, frame)]);
      if (condition === undefined) return { condition, arrow: "->", body: first };
      return { condition: first, arrow: "->", body: instantiate(store, rest, frame) };
    });
  }

  private matching(goal: Term, definition: Definition): PreparedClause[] {
    const clauses = definition.clauses.filter((clause) => !clash(clause.head, goal));
    return clauses.map((clause) => this.program.prepared(clause));
  }

  private obstacle(definition: Definition): string | undefined {
    const fixed = fixedObstacle(definition);
    if (fixed !== undefined) return fixed;
    if (this.isForReading && definition.listsFacts) return "a case may add to its facts";
    if (this.recursive.has(definition)) return "it is recursive";
    const hasNestedCut = definition.stopping.some(({ parts }) => parts === undefined);
    return hasNestedCut ? "it has a cut inside a branch" : undefined;
  }

  /** About how many literals a body with these calls comes to when it is opened. */
  private sizeOf(calls: readonly Call[]): number {
    let size = 0;
    const entered = new Set<Call | undefined>([undefined]);
    for (const call of calls) {
      if (size >= this.tooLarge) break;
      const goal = goalOfCall(call);
      const definition = this.program.definitionOf(goal);
      if (!entered.has(call.parent) || !isCallable(goal) || goal === "!" || goal === "true") continue;
      if (!definition.isBuiltIn) size += this.sizeOfCall(goal, definition);
      else if (isConnective(goal) || OPENED_INSIDE.has(definition.name)) entered.add(call);
      else size++;
    }
    return size;
  }

  private sizeOfCall(goal: Callable, definition: Definition): number {
    return definition.isCase || this.isOperational(goal, definition) ? 1 : this.sizeOpened(goal, definition);
  }

  private sizeOpened(goal: Callable, definition: Definition): number {
    const key = argumentsOf(goal).every((arg) => isSymbolic(deref(arg))) ? definition : goal;
    const known = this.sizes.get(key);
    if (known !== undefined) return known;
    if (this.active.has(definition)) this.recursive.add(definition);
    if (this.obstacle(definition) !== undefined) return 1;
    if (this.active.size === LONGEST_CHAIN) return Infinity;
    this.active.add(definition);
    let size = 0;
    for (const { head, clause } of this.matching(goal, definition)) {
      if (size >= this.tooLarge) break;
      const equations = argumentsOf(head as Callable).filter((arg) => !isSymbolic(arg)).length;
      size += Math.max(1, equations + this.sizeOf(definition.callsIn(clause)));
    }
    this.active.delete(definition);
    if (this.recursive.has(definition)) size = 1;
    this.sizes.set(key, size);
    return size;
  }
}

/** Why a predicate's clauses can never all be opened. */
export function fixedObstacle(definition: Definition): string | undefined {
  if (definition.isCase) return "it is not operational, but its clauses differ from case to case";
  if (definition.declared?.tabled) return "it is tabled";
  return definition.effects & SIDE_EFFECTS ? "it has side effects" : undefined;
}

const always = (): boolean => true;
const isBoundAtCall = (arg: Term): boolean =>
  variablesIn(arg).every(({ isUnboundInMode }) => !isUnboundInMode);
