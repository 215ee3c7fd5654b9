import { extend, forget, match } from "./match.ts";
import type { Rule } from "./rule.ts";
import { indicator, isCallable } from "./shapes.ts";
import { deref, isVar, type Term, type Var } from "./term.ts";
import { type Substitution, someSubterm, termVariables } from "./walk.ts";

interface Literal {
  readonly pattern: Term;
  readonly targets: Targets;
  candidates: readonly Term[];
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
    if (literal.tried === 0) literal.candidates = literal.targets.for(literal.pattern, substitution);
    if (literal.tried === literal.candidates.length) {
      literal.tried = 0;
      depth--;
    } else if (extend(literal.pattern, literal.candidates[literal.tried++], substitution, literal.added)) {
      depth++;
    }
  }
  return depth >= 0;
}

const FEW = 8;
const isPlain = (term: Term): boolean => typeof term !== "object" || isVar(term);

function plainParts(literal: Term): Set<Term> {
  const parts = new Set<Term>();
  someSubterm(literal, (part) => {
    if (isPlain(part)) parts.add(part);
    return false;
  });
  return parts;
}

function predicateOf(literal: Term): string {
  const term = deref(literal);
  return isCallable(term) ? indicator(term) : "";
}

/** Terms of one predicate, and those among them that hold a given variable, atom or integer. */
class Targets {
  readonly all: Term[] = [];
  #byPart: Map<Term, Term[]> | undefined;

  /** The fewest terms that hold all which the pattern may match. */
  for(pattern: Term, substitution: Substitution): readonly Term[] {
    let fewest = this.all;
    for (const part of fewest.length > FEW ? plainParts(pattern) : []) {
      const value = isVar(part) ? substitution.get(part) : part;
      if (value === undefined || !isPlain(deref(value))) continue;
      this.#byPart ??= this.#index();
      const terms = this.#byPart.get(deref(value)) ?? [];
      if (terms.length < fewest.length) fewest = terms;
    }
    return fewest;
  }

  #index(): Map<Term, Term[]> {
    const index = new Map<Term, Term[]>();
    for (const term of this.all) {
      for (const part of plainParts(term)) if (!index.get(part)?.push(term)) index.set(part, [term]);
    }
    return index;
  }
}

/** Extends the substitution so that it turns each pattern into one of the terms, or leaves it as it was. */
export function matchAll(
  patterns: readonly Term[],
  terms: readonly Term[],
  substitution: Substitution = new Map(),
): boolean {
  const any = new Targets();
  const byPredicate = new Map<string, Targets>();
  for (const term of terms) {
    const targets = byPredicate.get(predicateOf(term)) ?? new Targets();
    byPredicate.set(predicateOf(term), targets);
    targets.all.push(term);
    any.all.push(term);
  }
  const literals = patterns.map((pattern): Literal => {
    const targets = isVar(deref(pattern)) ? any : (byPredicate.get(predicateOf(pattern)) ?? new Targets());
    const variables = termVariables(pattern).filter((variable) => !substitution.has(variable));
    return {
      pattern,
      targets,
      candidates: targets.for(pattern, substitution),
      variables,
      added: [],
      tried: 0,
    };
  });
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
