import {
  arityOf,
  type Callable,
  copyTerm,
  hasFunctor,
  isCallable,
  nameOf,
  type Rule,
  someSubterm,
  type Term,
  type Trail,
  undo,
  unifiable,
  unify,
  type Var,
} from "@ebl/logic";
import { covers } from "@ebl/operationality";
import {
  type Builtin,
  type Clause,
  childGoals,
  isBudgetError,
  isPrologError,
  type Proof,
  purityOf,
  type Theory,
} from "@ebl/prover";
import type { Effort } from "./effort.ts";
import type { Call, Run } from "./search.ts";

/** How far the quick test of a step looks, and through how many clauses for one goal. */
const LOOKAHEAD = { depth: 2, clauses: 8 };
const SKIPPED: Builtin = { purity: "writes", run: () => true };
const CUT: Proof = { kind: "builtin", goal: "!", children: [] };

const isTheorys = ({ origin }: Clause): boolean => origin === "theory";

/** The theory's other clauses that Prolog can reach. It never gets past a clause that it has used and that cuts. */
function rivalsAmong(clauses: readonly Clause[], used: Clause): Clause[] {
  const end = clauses.indexOf(used);
  const isLast = end < clauses.length - 1 && childGoals(used.body).includes("!");
  return clauses.filter((other, index) => other !== used && isTheorys(other) && !(isLast && index > end));
}

/** What the searches need to know of a theory, worked out once for each clause or predicate that they meet. */
export class Knowledge {
  private readonly rivalled = new Map<Clause, boolean>();
  private readonly calls = new Map<Clause, readonly Term[]>();
  private contained: Theory | undefined;
  readonly theory: Theory;

  constructor(theory: Theory) {
    this.theory = theory;
  }

  /** The theory's own clauses that might match a goal. The example's are left out. */
  clausesFor(goal: Term): Clause[] {
    return this.theory.candidates(goal).filter(isTheorys);
  }

  /** Whether the goal is resolved with clauses, and is not a built-in, a library predicate or a control construct. */
  isUsers(goal: Callable): boolean {
    return (this.theory.predicate(nameOf(goal), arityOf(goal))?.kind ?? "user") === "user";
  }

  /** Whether another clause could prove something that this one proves. If not, no use of it can be expanded. */
  hasRival(clause: Clause): boolean {
    let known = this.rivalled.get(clause);
    if (known === undefined) {
      const all = this.theory.candidates(clause.head);
      const head = all.length > 1 ? copyTerm(clause.head) : undefined;
      known = head !== undefined && rivalsAmong(all, clause).some((other) => unifiable(other.head, head));
      this.rivalled.set(clause, known);
    }
    return known;
  }

  /**
   * A quick test that spares most steps a search: whether another clause concludes the goal, and each of its
   * subgoals, taken alone, is at hand or has a clause that passes the same test.
   */
  mayProveOtherwise(goal: Term, clause: Clause, isAtHand: (goal: Callable) => boolean): boolean {
    const trail: Trail = [];
    const mayUse = (rival: Clause, wanted: Term, depth: number): boolean => {
      const mark = trail.length;
      const renaming = new Map<Var, Term>();
      const isPossible =
        unify(copyTerm(rival.head, renaming), wanted, trail) &&
        this.callsOf(rival).every((call) => mayHold(copyTerm(call, renaming) as Callable, depth));
      undo(trail, mark);
      return isPossible;
    };
    const mayHold = (subgoal: Callable, depth: number): boolean => {
      if (isAtHand(subgoal)) return true;
      const clauses = this.clausesFor(subgoal);
      if (depth === LOOKAHEAD.depth || clauses.length > LOOKAHEAD.clauses) return clauses.length > 0;
      return clauses.some((each) => mayUse(each, subgoal, depth + 1));
    };
    return rivalsAmong(this.theory.candidates(goal), clause).some((rival) => mayUse(rival, goal, 0));
  }

  /** The goals of a clause's body that are resolved with clauses. */
  private callsOf(clause: Clause): readonly Term[] {
    let calls = this.calls.get(clause);
    if (calls === undefined) {
      calls = childGoals(clause.body).filter((goal) => isCallable(goal) && this.isUsers(goal));
      this.calls.set(clause, calls);
    }
    return calls;
  }

  /** The clauses for a goal that hold whatever else does: those before the first that can cut or throw. */
  implicationsFor(goal: Term): Clause[] {
    const clauses = this.clausesFor(goal);
    const stops = (term: Term): boolean => term === "!" || hasFunctor(term, "throw", 1);
    const first = clauses.findIndex(({ body }) => someSubterm(body, stops));
    return first < 0 ? clauses : clauses.slice(0, first);
  }

  /** Whether calling this built-in or host predicate again is harmless, and gives the same answers. */
  isRepeatable(goal: Callable): boolean {
    const predicate = this.theory.predicate(nameOf(goal), arityOf(goal));
    const purity = predicate?.kind === "host" ? predicate.purity : purityOf(goal);
    return purity === "pure" || purity === "meta";
  }

  /** The prover's answers to a goal, on the example. An error ends them. */
  *run({ goal, trail }: Call, effort: Effort): Generator<Run> {
    if (goal === "!") return yield { kind: "run", goal, proof: CUT };
    const budget = { steps: Math.max(1, effort.left) };
    const search = this.sandbox().solve(goal, { proofs: true, cutLoops: true, unknown: "fail", budget });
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
      return covers(this.sandbox(), rule, goal, answer);
    } catch (error) {
      if (isPrologError(error)) return false;
      throw error;
    }
  }

  /** The example, where goals print nothing, change nothing, and call no host predicate that has a side effect. */
  private sandbox(): Theory {
    if (this.contained === undefined) {
      this.contained = this.theory.layer("case", { output: () => {} });
      for (const { name, arity, kind, purity } of this.theory.predicates()) {
        if (kind === "host" && purity === "writes") this.contained.define({ [`${name}/${arity}`]: SKIPPED });
      }
    }
    return this.contained;
  }
}
