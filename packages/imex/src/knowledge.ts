import {
  argumentsOf,
  arityOf,
  type Callable,
  copyTerm,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  isVar,
  nameOf,
  someSubterm,
  struct,
  type Term,
  unifiable,
  unify,
  variable,
} from "@ebl/logic";
import {
  type Clause,
  conjuncts,
  isBudgetError,
  isPrologError,
  metaArguments,
  type Proof,
  purityOf,
  type Theory,
} from "@ebl/prover";
import { Effort } from "./effort.ts";
import type { Call, Run } from "./search.ts";

const CUT: Proof = { kind: "builtin", goal: "!", children: [] };

/** The goals that a control construct or library predicate is given to call. */
function calledBy(goal: Callable): Term[] {
  const args = argumentsOf(goal).map(deref);
  return (metaArguments(nameOf(goal), arityOf(goal)) ?? []).flatMap((mode, index): Term[] => {
    if (mode === undefined) return [];
    const closure = args[index];
    if (mode === "//" || !isCallable(closure)) return [variable()];
    const added = Array.from({ length: mode === "^" ? 0 : mode }, () => variable());
    return [struct(nameOf(closure), ...argumentsOf(closure), ...added)];
  });
}

/** What the searches need to know of a theory, worked out once for each clause or predicate that they meet. */
export class Knowledge {
  private readonly rivalled = new Map<Clause, boolean>();
  private readonly closed = new Map<string, boolean>();
  private sandbox: Theory | undefined;

  constructor(readonly theory: Theory) {}

  /** The theory's own clauses that might match a goal. The example's are left out. */
  clausesFor(goal: Term): Clause[] {
    return this.theory.candidates(goal).filter(({ origin }) => origin === "theory");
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
      // Prolog never gets past a clause that it has used and that cuts.
      const reached = conjuncts(clause.body).some((goal) => goal === "!")
        ? all.slice(0, all.indexOf(clause))
        : all;
      const head =
        reached.length > 0 && (reached.length > 1 || reached[0] !== clause) && copyTerm(clause.head);
      known =
        head !== false &&
        reached.some((other) => other !== clause && other.origin === "theory" && unifiable(other.head, head));
      this.rivalled.set(clause, known);
    }
    return known;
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

  /** Whether the goal has the same answers in every case. */
  isClosed(start: Callable): boolean {
    const entered = new Set<string>();
    const pending: Term[] = [start];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const goal = deref(next);
      if (isVar(goal)) return false;
      if (!isCallable(goal)) continue;
      if (!this.isUsers(goal)) {
        if (!this.isRepeatable(goal)) return false;
        pending.push(...calledBy(goal));
        continue;
      }
      const key = indicator(goal);
      if (entered.has(key) || this.closed.get(key)) continue;
      entered.add(key);
      const predicate = this.theory.predicate(nameOf(goal), arityOf(goal));
      if (predicate?.isCase !== false || this.closed.has(key)) {
        if (this.isUsers(start)) this.closed.set(indicator(start), false);
        return false;
      }
      if (predicate.hasRules)
        for (const { body } of this.theory.clauses(predicate.name, predicate.arity)) pending.push(body);
    }
    for (const key of entered) this.closed.set(key, true);
    return true;
  }

  /** The value of an arithmetic operation on numbers, or the operation itself if it has no fixed value. */
  evaluate(operation: Term): Term {
    const result = variable();
    const goal = struct("is", result, operation);
    const [answer] = this.isRepeatable(goal) ? this.run({ goal, trail: [] }, new Effort(1)) : [];
    return answer === undefined ? operation : deref(result);
  }

  /** The prover's answers to a goal, on the example. An error ends them, and nothing is printed or changed. */
  *run({ goal, trail }: Pick<Call, "goal" | "trail">, effort: Effort): Generator<Run> {
    if (goal === "!") return yield { kind: "run", goal, proof: CUT };
    this.sandbox ??= this.theory.layer("case", { output: () => {} });
    const budget = { steps: Math.max(1, effort.left) };
    const search = this.sandbox.solve(goal, { proofs: true, cutLoops: true, unknown: "fail", budget });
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
}
