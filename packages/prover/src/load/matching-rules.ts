import { arityOf, conjunction, conjuncts, hasFunctor, nameOf, struct, type Term, variable } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { asCallable } from "../builtins/check.ts";
import { stripModule } from "../modules/names.ts";
import type { WrittenClause } from "../modules/table.ts";

/** The clause for `Head, Guard => Body`, whose head matches one way and which commits after its guard. */
export function translateMatchingRule(left: Term, body: Term, context: string): WrittenClause {
  const [outer, whole] = stripModule(left, context);
  const isGuarded = hasFunctor(whole, ",", 2);
  const [module, written] = stripModule(isGuarded ? whole.arg0 : whole, outer);
  const pattern = asCallable(written);
  const head = mostGeneral({ name: nameOf(pattern), arity: arityOf(pattern) });
  const matching = [struct("subsumes_term", pattern, head), struct("=", pattern, head)];
  const goals = [...matching, ...(isGuarded ? conjuncts(whole.arg1) : []), "!", body];
  return { module, head, context, body: conjunction(goals) };
}

/** The last clause of such a predicate: it is an error that no rule matches. */
export function noRuleMatches(rule: WrittenClause): WrittenClause {
  const head = mostGeneral({ name: nameOf(rule.head), arity: arityOf(rule.head) });
  const error = struct("error", struct("existence_error", "matching_rule", head), variable());
  return { ...rule, head, body: struct("throw", error) };
}
