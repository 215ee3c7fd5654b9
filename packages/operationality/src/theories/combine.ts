import { copyTerm, resolve, type Term, unify, type Var } from "@ebl/logic";
import {
  type Condition,
  checkedVerdict,
  isLocal,
  type Literal,
  type Operationality,
  type Verdict,
  verdictOf,
} from "../boundary/operationality.ts";

const isCandidate = (theory: Operationality, literal: Literal): boolean =>
  !isLocal(theory) && (theory.candidate?.(literal) ?? true);

const jointly = (
  theory: Operationality,
  literals: readonly Literal[],
  nonOperational: readonly Literal[],
): Verdict =>
  theory.together !== undefined &&
  checkedVerdict(theory.together(literals, nonOperational), "together", nonOperational[0]);

/** Completes a combination with what it takes from its parts. Of local parts it is local, so it has no `together`. */
function combined(parts: readonly Operationality[], own: Operationality): Operationality {
  const ranking = parts.find((theory) => theory.cost !== undefined);
  const { together, candidate, ...local } = own;
  return {
    ...(parts.every(isLocal) ? local : own),
    ...(ranking?.cost && { cost: ranking.cost.bind(ranking) }),
  };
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
  return combined(theories, {
    forReading: theories.some(({ forReading }) => forReading),
    operational: (literal) => best(theories, (theory) => verdictOf(theory, literal)),
    candidate: (literal) => joint.some((theory) => isCandidate(theory, literal)),
    together: (literals, nonOperational) =>
      best(joint, (theory) => jointly(theory, literals, nonOperational)),
  });
}

/** A conjunction is operational if every theory says so. */
export function allOf(...theories: Operationality[]): Operationality {
  const accepts = (
    theory: Operationality,
    literals: readonly Literal[],
    nonOperational: readonly Literal[],
  ): Verdict => {
    const verdicts = new Map(nonOperational.map((literal) => [literal, verdictOf(theory, literal)]));
    const refused = nonOperational.filter((literal) => verdicts.get(literal) === false);
    let verdict = refused.length === 0 || (!isLocal(theory) && jointly(theory, literals, refused));
    for (const [literal, alone] of verdicts) {
      if (typeof alone === "boolean") continue;
      const patterns = literals.map((each) => (each === literal ? alone.patterns[0] : undefined));
      verdict = both(verdict, { ...alone, patterns });
    }
    return verdict;
  };
  const every = (judge: (theory: Operationality) => Verdict): Verdict =>
    theories.reduce<Verdict>((verdict, theory) => verdict && both(verdict, judge(theory)), true);
  return combined(theories, {
    forReading: theories.every(({ forReading }) => forReading),
    operational: (literal) => every((theory) => verdictOf(theory, literal)),
    candidate: (literal) =>
      theories.every((theory) => isCandidate(theory, literal) || verdictOf(theory, literal) !== false),
    together: (literals, nonOperational) => every((theory) => accepts(theory, literals, nonOperational)),
  });
}
