import { identical, sameLeaf } from "./order.ts";
import type { Rule } from "./rule.ts";
import { indicator, isCallable } from "./shapes.ts";
import { deref, isVar, type Term, type Var } from "./term.ts";
import { type Substitution, termVariables, walkPairs } from "./walk.ts";

function forget(substitution: Substitution, added: Var[]): void {
  for (const variable of added) substitution.delete(variable);
  added.length = 0;
}

/** Matches, and lists in `added` the variables that it gave values. */
function extend(pattern: Term, term: Term, substitution: Substitution, added: Var[]): boolean {
  const visit = (left: Term, right: Term): number => {
    if (!isVar(left)) return sameLeaf(left, right) ? 0 : 1;
    const earlier = substitution.get(left);
    if (earlier !== undefined) return identical(earlier, right) ? 0 : 1;
    substitution.set(left, right);
    added.push(left);
    return 0;
  };
  if (walkPairs(pattern, term, visit, true) === 0) return true;
  forget(substitution, added);
  return false;
}

/**
 * One-way unification: extends the substitution so that it turns `pattern` into `term`, or leaves it as it
 * was. Nothing is bound, and the variables of `term` count as constants.
 */
export function match(pattern: Term, term: Term, substitution: Substitution = new Map()): boolean {
  return extend(pattern, term, substitution, []);
}

/** Whether `specific` is an instance of `general`. */
export const subsumes = (general: Term, specific: Term): boolean => match(general, specific);

/** Whether two terms are equal up to a renaming of variables. */
export const variant = (left: Term, right: Term): boolean => match(left, right) && match(right, left);

interface Literal {
  readonly pattern: Term;
  readonly candidates: readonly Term[];
  readonly variables: readonly Var[];
  readonly added: Var[];
  tried: number;
}

/**
 * Splits literals into groups that share no open variable, so that one group's failure retries no other.
 * Within a group, each literal shares a variable with an earlier one.
 */
function connectedGroups(literals: Literal[]): Literal[][] {
  const users = new Map<Var, Literal[]>();
  for (const literal of literals) {
    for (const variable of literal.variables) {
      if (!users.get(variable)?.push(literal)) users.set(variable, [literal]);
    }
  }
  const ungrouped = new Set(literals.toSorted((a, b) => a.candidates.length - b.candidates.length));
  const groups: Literal[][] = [];
  for (const seed of ungrouped) {
    ungrouped.delete(seed);
    const group = [seed];
    for (const { variables } of group) {
      for (const variable of variables) {
        for (const user of users.get(variable) ?? []) if (ungrouped.delete(user)) group.push(user);
        users.delete(variable);
      }
    }
    groups.push(group);
  }
  return groups;
}

function matchGroup(group: Literal[], substitution: Substitution): boolean {
  let depth = 0;
  while (depth >= 0 && depth < group.length) {
    const literal = group[depth];
    forget(substitution, literal.added);
    if (literal.tried === literal.candidates.length) {
      literal.tried = 0;
      depth--;
    } else if (extend(literal.pattern, literal.candidates[literal.tried++], substitution, literal.added)) {
      depth++;
    }
  }
  return depth >= 0;
}

function predicateOf(literal: Term): string {
  const term = deref(literal);
  return isCallable(term) ? indicator(term) : "";
}

/** Extends the substitution so that it turns each pattern into one of the terms, or leaves it as it was. */
export function matchAll(
  patterns: readonly Term[],
  terms: readonly Term[],
  substitution: Substitution = new Map(),
): boolean {
  const byPredicate = new Map<string, Term[]>();
  for (const term of terms) {
    if (!byPredicate.get(predicateOf(term))?.push(term)) byPredicate.set(predicateOf(term), [term]);
  }
  const literals = patterns.map(
    (pattern): Literal => ({
      pattern,
      candidates: isVar(deref(pattern)) ? terms : (byPredicate.get(predicateOf(pattern)) ?? []),
      variables: termVariables(pattern).filter((variable) => !substitution.has(variable)),
      added: [],
      tried: 0,
    }),
  );
  if (connectedGroups(literals).every((group) => matchGroup(group, substitution))) return true;
  for (const { added } of literals) forget(substitution, added);
  return false;
}

/** Theta-subsumption: some instance of `general` has the head of `specific`, and only literals of its body. */
export function subsumesRule(general: Rule, specific: Rule): boolean {
  const substitution: Substitution = new Map();
  return (
    match(general.head, specific.head, substitution) && matchAll(general.body, specific.body, substitution)
  );
}
