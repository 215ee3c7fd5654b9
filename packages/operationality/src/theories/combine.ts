import { copyTerm, resolve, type Term, unify, type Var } from "@ebl/logic";
import {
  type Condition,
  isLocal,
  type Literal,
  type Operationality,
  type Verdict,
  withAlways,
} from "../operationality.ts";

const isCandidate = (theory: Operationality, literal: Literal): boolean =>
  !isLocal(theory) && (theory.candidate?.(literal) ?? true);

/** Completes a combination with what it takes from its parts. One part's `decisive` verdict settles the whole. */
function combined(parts: readonly Operationality[], decisive: boolean, own: Operationality): Operationality {
  const ranking = parts.find((theory) => theory.cost !== undefined);
  const cost = ranking?.cost && { cost: ranking.cost.bind(ranking) };
  return withAlways({ ...own, ...cost, local: parts.every(isLocal) }, (predicate) => {
    const verdicts = parts.map((theory) => theory.always?.(predicate));
    if (verdicts.includes(decisive)) return decisive;
    return verdicts.includes(undefined) ? undefined : !decisive;
  });
}

/** The verdict with the fewest strings attached. */
function best<Item>(items: readonly Item[], judge: (item: Item) => Verdict): Verdict {
  let found: Verdict = false;
  for (const item of items) {
    const verdict = judge(item);
    if (verdict === true) return true;
    found ||= verdict;
  }
  return found;
}

/** Both verdicts at once: each literal must fit both patterns, and both sets of goals join the rule. */
function both(first: Verdict, second: Verdict): Verdict {
  if (first === false || second === true) return first;
  if (second === false || first === true) return second;
  const [left, right] = [copied(first), copied(second)];
  const patterns: (Term | undefined)[] = [];
  for (let index = 0; index < Math.max(left.patterns.length, right.patterns.length); index++) {
    const [one, other] = [left.patterns[index], right.patterns[index]];
    if (one !== undefined && other !== undefined && !unify(one, other, [])) return false;
    patterns.push(one ?? other);
  }
  return { patterns, requires: [...left.requires, ...right.requires].map(resolve) };
}

function copied({ patterns, requires = [] }: Condition): Required<Condition> {
  const renaming = new Map<Var, Term>();
  return {
    patterns: patterns.map((pattern) => (pattern === undefined ? undefined : copyTerm(pattern, renaming))),
    requires: requires.map((goal) => copyTerm(goal, renaming)),
  };
}

/** A literal is operational if any theory says so. One theory must accept those that are left, together. */
export function anyOf(...theories: Operationality[]): Operationality {
  const joint = theories.filter((theory) => !isLocal(theory));
  return combined(theories, true, {
    operational: (literal) => best(theories, (theory) => theory.operational(literal)),
    candidate: (literal) => joint.some((theory) => isCandidate(theory, literal)),
    together: (literals, needy) => best(joint, (theory) => theory.together?.(literals, needy) ?? false),
  });
}

/** A conjunction is operational if every theory says so. */
export function allOf(...theories: Operationality[]): Operationality {
  const accepts = (
    theory: Operationality,
    literals: readonly Literal[],
    needy: readonly Literal[],
  ): Verdict => {
    const verdicts = new Map(needy.map((literal) => [literal, theory.operational(literal)]));
    const refused = needy.filter((literal) => verdicts.get(literal) === false);
    let verdict =
      refused.length === 0 || (!isLocal(theory) && (theory.together?.(literals, refused) ?? false));
    for (const [literal, alone] of verdicts) {
      if (typeof alone === "boolean") continue;
      const patterns = literals.map((each) => (each === literal ? alone.patterns[0] : undefined));
      verdict = both(verdict, { ...alone, patterns });
    }
    return verdict;
  };
  const every = (judge: (theory: Operationality) => Verdict): Verdict =>
    theories.reduce<Verdict>((verdict, theory) => verdict && both(verdict, judge(theory)), true);
  return combined(theories, false, {
    operational: (literal) => every((theory) => theory.operational(literal)),
    candidate: (literal) =>
      theories.every((theory) => isCandidate(theory, literal) || theory.operational(literal) !== false),
    together: (literals, needy) => every((theory) => accepts(theory, literals, needy)),
  });
}
