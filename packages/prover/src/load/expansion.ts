import {
  type Compound,
  deref,
  EblError,
  hasFunctor,
  isCallable,
  listItems,
  match,
  resolve,
  struct,
  substitute,
  type Term,
  type Var,
  variable,
  variant,
} from "@ebl/logic";
import { callsIn, rebuild } from "../analysis/calls.ts";
import { declaredGoalArguments } from "../analysis/declarations.ts";
import type { TheoryApi } from "../builtin.ts";
import { calledName, USER } from "../modules/names.ts";
import type { Budget } from "../types.ts";

const MOST_EXPANSIONS = 1000;

/** The stored names of a hook that is in force in a module: its own, and then that of `user`. */
function hooksOf(theory: TheoryApi, module: string, hook: string): string[] {
  const [own, users] = [calledName(theory, module, hook, 2), calledName(theory, USER, hook, 2)];
  return (own === users ? [own] : [own, users]).filter((name) => theory.predicate(name, 2)?.kind === "user");
}

/** The hooks `term_expansion/2` and `goal_expansion/2`, as they stand at one place in a file. */
export class Expansion {
  readonly #theory: TheoryApi;
  readonly #budget: Budget | undefined;
  readonly #termHooks: readonly string[];
  readonly #goalHooks: readonly string[];

  constructor(theory: TheoryApi, module: string, budget: Budget | undefined) {
    this.#theory = theory;
    this.#budget = budget;
    this.#termHooks = hooksOf(theory, module, "term_expansion");
    this.#goalHooks = hooksOf(theory, module, "goal_expansion");
  }

  get isInForce(): boolean {
    return this.#termHooks.length + this.#goalHooks.length > 0;
  }

  #ask(hook: string, term: Term): Compound | undefined {
    const solution = this.#theory.solve(struct(hook, term, variable()), { budget: this.#budget }).first();
    return solution && (resolve(solution.goal) as Compound);
  }

  terms(term: Term): Term[] {
    const expand = (terms: Term[], hook: string): Term[] =>
      terms.flatMap((each) => {
        const expanded = this.#ask(hook, each)?.arg1;
        return expanded === undefined ? [each] : (listItems(expanded) ?? [expanded]);
      });
    return this.#termHooks.reduce(expand, [term]);
  }

  /** A body with each goal expanded until it expands no further, or comes round to one of its earlier forms. */
  body(body: Term, earlier: readonly Term[] = []): Term {
    if (this.#goalHooks.length === 0) return body;
    if (earlier.length > MOST_EXPANSIONS)
      throw new EblError("bad-expansion", "goal_expansion/2 does not end");
    const calls = callsIn(body, (predicate) => declaredGoalArguments(this.#theory, predicate));
    return rebuild(body, calls, ({ callee }, term) => {
      const goal = deref(term);
      const isGoal = isCallable(goal) && callee?.arity === (typeof goal === "string" ? 0 : goal.arity);
      if (!isGoal || hasFunctor(goal, ",", 2) || earlier.some((each) => variant(each, goal))) return term;
      const answer = this.#goalHooks
        .values()
        .map((hook) => this.#ask(hook, goal))
        .find(Boolean);
      if (answer === undefined) return term;
      const originals = new Map<Var, Term>();
      if (!match(answer.arg0, goal, originals))
        throw new EblError(
          "bad-expansion",
          "goal_expansion/2 must not bind the variables of the goal that it is given",
        );
      return this.body(substitute(answer.arg1, originals), [...earlier, goal]);
    });
  }
}
