import {
  arityOf,
  type Callable,
  compound,
  conjunction,
  conjuncts,
  hasFunctor,
  nameOf,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { asCallable, unqualified } from "../builtins/check.ts";

/** The clause for `Head, Guard => Body`, whose head matches one way and which commits after its guard. */
export function translateMatchingRule(left: Term, body: Term): { head: Callable; clause: Term } {
  const whole = unqualified(left);
  const isGuarded = hasFunctor(whole, ",", 2);
  const pattern = asCallable(isGuarded ? unqualified(whole.arg0) : whole);
  const head = mostGeneral({ name: nameOf(pattern), arity: arityOf(pattern) });
  const matching = [struct("subsumes_term", pattern, head), struct("=", pattern, head)];
  const goals = [...matching, ...(isGuarded ? conjuncts(whole.arg1) : []), "!", body];
  return { head, clause: compound(":-", [head, conjunction(goals)]) };
}

/** The last clause of such a predicate: it is an error that no rule matches. */
export function noRuleMatches(head: Callable): Term {
  const goal = mostGeneral({ name: nameOf(head), arity: arityOf(head) });
  return struct(
    ":-",
    goal,
    struct("throw", struct("error", struct("existence_error", "matching_rule", goal), variable())),
  );
}
