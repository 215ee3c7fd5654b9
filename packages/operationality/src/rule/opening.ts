import { argumentsOf, type Callable, conjunction, copyTerm, deref, isCallable, type Term } from "@ebl/logic";
import { isConnective, splitAtCut, subgoalsOf } from "../control.ts";
import type { Operationality } from "../operationality.ts";
import { type Definition, EFFECTS, type Program } from "../program.ts";
import type { Template } from "../template.ts";
import { binary, clash } from "../terms.ts";
import { type Frame, type Store, unknownsIn } from "./store.ts";
import { isUnknown } from "./unknown.ts";

/** One clause or disjunct, made when its branch is entered so that its variables are local to that. */
export type Alternative = () => { condition: Term | undefined; arrow: "->" | "*->"; body: Term };

/** A longer chain of calls is kept by name, which bounds the recursion here. */
const LONGEST_CHAIN = 40;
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
  private readonly sizes = new Map<Term, number>();
  private readonly active = new Set<Definition>();
  private readonly recursive = new Set<Definition>();
  private readonly hasNestedCut = new Map<Definition, boolean>();
  private largest = Infinity;
  private room = 0;

  constructor(
    private readonly program: Program,
    private readonly operationality: Operationality,
  ) {}

  /** Shares out the room that is left, among the calls inside these goals. */
  plan(goals: readonly Term[], room: number): void {
    const growths: number[] = [];
    for (const whole of goals) {
      this.program.someGoal(whole, (goal, { isBuiltIn }) => {
        if (isCallable(goal) && !isBuiltIn) growths.push(this.sizeOf(goal) - 1);
        return false;
      });
    }
    this.room = room;
    let total = 0;
    for (const growth of growths.sort((a, b) => a - b)) {
      total += growth;
      if (total <= room) continue;
      this.largest = growth;
      break;
    }
  }

  isOperational(
    goal: Callable,
    predicate: Definition,
    bound: (arg: Term) => boolean = isBoundAtCall,
  ): boolean {
    if (predicate.procedural) return true;
    const literal = {
      goal: copyTerm(goal),
      predicate,
      bound: argumentsOf(goal).map(bound),
      proof: undefined,
    };
    return this.operationality.operational(literal) === true;
  }

  /** Why a goal that is not operational has to stay whole. If nothing, its room is set aside. */
  refusal(goal: Callable, definition: Definition, isPaidFor: boolean): string | undefined {
    const growth = this.sizeOf(goal) - 1;
    const obstacle = this.obstacle(definition);
    if (obstacle !== undefined || isPaidFor) return obstacle;
    if (growth > Math.max(0, Math.min(this.largest, this.room))) return TOO_LARGE;
    this.room -= growth;
    return undefined;
  }

  /** Whether the estimate for a goal took this call to be opened too. */
  isCounted(goal: Callable, definition: Definition): boolean {
    return !this.isOperational(goal, definition, () => true);
  }

  /** The clauses that may match a goal, as branches with the same answers in the same order. */
  alternatives(store: Store, goal: Callable, definition: Definition): Alternative[] {
    return this.matching(goal, definition).map((template) => () => {
      const frame: Frame = [];
      const equations: Term[] = [];
      store.matchHead(template.head, goal, frame, (left, right) => equations.push(binary("=", left, right)));
      const { condition, rest } = splitAtCut(template.body) ?? { condition: undefined, rest: template.body };
      const first = conjunction([...equations, store.instantiate(condition ?? rest, frame)]);
      if (condition === undefined) return { condition, arrow: "->", body: first };
      return { condition: first, arrow: "->", body: store.instantiate(rest, frame) };
    });
  }

  private matching(goal: Term, definition: Definition): Template[] {
    const clauses = definition.clauses.filter((clause) => !clash(clause.head, goal));
    return clauses.map((clause) => this.program.template(clause));
  }

  private obstacle(definition: Definition): string | undefined {
    if (definition.isCase) return "it is not operational, but its clauses differ from case to case";
    if (definition.declared?.tabled) return "it is tabled";
    if (definition.reach & EFFECTS) return "it has side effects";
    if (this.recursive.has(definition)) return "it is recursive";
    if (!this.hasNestedCut.has(definition)) {
      const rules = definition.hasRules ? definition.clauses : [];
      this.hasNestedCut.set(
        definition,
        rules.some(({ body }) => splitAtCut(body) === undefined),
      );
    }
    return this.hasNestedCut.get(definition) ? "it has a cut inside a branch" : undefined;
  }

  /** About how many literals a goal comes to when it is opened. */
  private sizeOf(whole: Term): number {
    let size = 0;
    const pending = [whole];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const goal = deref(next);
      const definition = this.program.definitionOf(goal);
      if (!isCallable(goal) || goal === "!" || goal === "true") continue;
      if (!definition.isBuiltIn) size += this.sizeOfCall(goal, definition);
      else if (isConnective(goal) || OPENED_INSIDE.has(definition.name)) pending.push(...subgoalsOf(goal));
      else size++;
    }
    return size;
  }

  private sizeOfCall(goal: Callable, definition: Definition): number {
    const known = this.sizes.get(goal);
    if (known !== undefined) return known;
    if (this.active.has(definition)) this.recursive.add(definition);
    if (this.obstacle(definition) !== undefined || !this.isCounted(goal, definition)) return 1;
    if (this.active.size === LONGEST_CHAIN) return Infinity;
    this.active.add(definition);
    let size = 0;
    for (const { head, body } of this.matching(goal, definition)) {
      const equations = argumentsOf(head as Callable).filter((arg) => !isUnknown(arg)).length;
      size += Math.max(1, equations + this.sizeOf(body));
    }
    this.active.delete(definition);
    if (this.recursive.has(definition)) size = 1;
    this.sizes.set(goal, size);
    return size;
  }
}

const isBoundAtCall = (arg: Term): boolean => unknownsIn(arg).every(({ isFresh }) => !isFresh);
