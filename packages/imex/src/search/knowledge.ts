import {
  type Callable,
  copyTerm,
  mapVariables,
  nameOf,
  type Rule,
  type Term,
  type Trail,
  undo,
  unifiable,
  unify,
  variable,
} from "@ebl/logic";
import { covers } from "@ebl/operationality";
import { AnalysedProgram } from "@ebl/operationality/internal";
import {
  type Budget,
  type Clause,
  childGoals,
  isBudgetError,
  isPrologError,
  type Proof,
  type Theory,
} from "@ebl/prover";
import { Effect, READS_WORLD, SIDE_EFFECTS, scratchLayer } from "@ebl/prover/internal";
import type { Call, Run } from "./derivations.ts";
import type { Effort } from "./effort.ts";

/** How far the quick test of a step looks, and through how many clauses for one goal. */
const LOOKAHEAD = { depth: 2, clauses: 8 };
const CUT: Proof = { kind: "builtin", goal: "!", children: [] };

const isTheorys = ({ origin }: Clause): boolean => origin === "theory";

/** The theory's other clauses that Prolog can reach. It never gets past a clause that it has used and that cuts. */
function rivalsAmong(clauses: readonly Clause[], used: Clause): Clause[] {
  const end = clauses.indexOf(used);
  const isLast = end < clauses.length - 1 && childGoals(used.body).includes("!");
  return clauses.filter((other, index) => other !== used && isTheorys(other) && !(isLast && index > end));
}

/** Whether one of the clauses for a goal passes a test. Too deep, or among too many, any is taken to. */
const someClause = (clauses: readonly Clause[], depth: number, test: (clause: Clause) => boolean): boolean =>
  depth === LOOKAHEAD.depth || clauses.length > LOOKAHEAD.clauses ? clauses.length > 0 : clauses.some(test);

/** What depends only on the theory's own clauses, and so serves every case. */
interface Memo {
  /** For each clause, the rivals whose heads unify with its own. */
  readonly rivals: Map<Clause, Clause[]>;
  /** For each goal of a clause, the clauses that might match it. */
  readonly matching: Map<Term, Clause[]>;
}

const makeMemos = (): WeakMap<AnalysedProgram, Memo> => new WeakMap();

/** What the searches need to know of a theory, worked out once for each clause or predicate that they meet. */
export class Knowledge {
  private readonly memo: Memo;
  private scratch: Theory | undefined;
  readonly theory: Theory;
  readonly program: AnalysedProgram;
  private readonly budget: Budget | undefined;

  constructor(theory: Theory, budget?: Budget) {
    this.theory = theory;
    this.program = AnalysedProgram.of(theory);
    this.budget = budget;
    this.memo = theory
      .state(makeMemos)
      .getOrInsertComputed(this.program, () => ({ rivals: new Map(), matching: new Map() }));
  }

  /** The theory's own clauses that might match a goal. The example's are left out. */
  clausesFor(goal: Term): Clause[] {
    return this.theory.candidates(goal).filter(isTheorys);
  }

  /** Whether the goal is resolved with clauses, and is not a built-in, a library predicate or a control construct. */
  isUsers(goal: Callable): boolean {
    return !this.program.definitionOf(goal).isBuiltIn;
  }

  /** The other clauses that could prove something that this one proves. */
  rivalsOf(clause: Clause): Clause[] {
    return this.memo.rivals.getOrInsertComputed(clause, ({ head }) =>
      rivalsAmong(this.theory.candidates(head), clause).filter((rival) =>
        unifiable(rival.head, copyTerm(head)),
      ),
    );
  }

  /** Those of its rivals that could do so from goals of these names alone. */
  rivalsGiven(clause: Clause, hasName: (name: string) => boolean): Clause[] {
    const mayUse = (rival: Clause, depth: number): boolean =>
      (this.program.prepared(rival).goals as Callable[]).every(
        (call) =>
          !this.isUsers(call) ||
          hasName(nameOf(call)) ||
          someClause(this.clausesForWritten(call), depth, (each) => mayUse(each, depth + 1)),
      );
    return this.rivalsOf(clause).filter((rival) => mayUse(rival, 0));
  }

  /** `clausesFor` a goal as its clause has it. */
  private clausesForWritten(call: Term): Clause[] {
    return this.memo.matching.get(call) ?? this.memo.matching.getOrInsert(call, this.clausesFor(call));
  }

  /**
   * A quick test that spares most steps a search: whether a rival concludes the goal, and each of its subgoals, taken
   * alone, is at hand or has a clause that passes the same test.
   */
  mayProveOtherwise(goal: Term, rivals: readonly Clause[], isAtHand: (goal: Callable) => boolean): boolean {
    const trail: Trail = [];
    const mayUse = (rival: Clause, wanted: Term, depth: number): boolean => {
      const mark = trail.length;
      const { head, goals, occurrences } = this.program.prepared(rival);
      const values = occurrences.map(() => variable());
      const fresh = (term: Term): Callable => mapVariables(term, ({ age }) => values[age]) as Callable;
      const isPossible =
        unify(fresh(head), wanted, trail) &&
        goals.every((call) => !this.isUsers(call as Callable) || mayHold(call, fresh(call), depth));
      undo(trail, mark);
      return isPossible;
    };
    const mayHold = (call: Term, subgoal: Callable, depth: number): boolean =>
      isAtHand(subgoal) ||
      (this.clausesForWritten(call).length > 0 &&
        someClause(this.clausesFor(subgoal), depth, (each) => mayUse(each, subgoal, depth + 1)));
    return rivals.some((rival) => mayUse(rival, goal, 0));
  }

  /** The clauses for a goal that hold whatever else does: those before the first that can cut or throw. */
  implicationsFor(goal: Term): Clause[] {
    const clauses = this.clausesFor(goal);
    const stopping = new Set(this.program.definitionOf(goal).stopping.map(({ clause }) => clause));
    const first = clauses.findIndex((each) => stopping.has(each));
    return first < 0 ? clauses : clauses.slice(0, first);
  }

  /** Whether calling this built-in or host predicate again is harmless, and gives the same answers. */
  isRepeatable(goal: Callable): boolean {
    return this.program.analysis.ownEffectsOf(goal, READS_WORLD | SIDE_EFFECTS) === 0;
  }

  /** Whether a goal has the same answers in every case, and no side effect. */
  isClosed(goal: Term): boolean {
    return (this.program.effectsOf(goal) & (Effect.CASE | READS_WORLD | SIDE_EFFECTS)) === 0;
  }

  /** The prover's answers to a goal, on the example. An error ends them. */
  *run({ goal, trail }: Call, effort: Effort): Generator<Run> {
    if (goal === "!") return yield { kind: "run", goal, proof: CUT };
    const budget = { steps: Math.max(1, effort.left) };
    this.scratch ??= scratchLayer(this.theory);
    const search = this.scratch.solve(goal, { proofs: true, cutLoops: true, unknown: "fail", budget });
    let charged = 0;
    const charge = (): void => {
      effort.spend(search.inferences - charged + 1);
      charged = search.inferences;
    };
    try {
      for (const { proof, goal: answer } of search) {
        charge();
        if (unify(answer, goal, trail)) yield { kind: "run", goal, proof };
      }
    } catch (error) {
      if (!isPrologError(error) && !isBudgetError(error)) throw error;
    }
    charge();
  }

  /** Whether the rule gives this answer on the example. One that raises an error does not. */
  covers(rule: Rule, goal: Term, answer: Term): boolean {
    try {
      return covers(this.theory, rule, goal, answer, this.budget);
    } catch (error) {
      if (isPrologError(error)) return false;
      throw error;
    }
  }
}
