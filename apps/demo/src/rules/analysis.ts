import {
  formatRule,
  isNotOperational,
  type LearnedRule,
  type LearnOptions,
  learn,
  type Trace,
} from "@ebl/imex";
import { isSourceError, type Term, variantKey } from "@ebl/logic";
import { isLocal, type Literal, type Operationality, operationalityOf } from "@ebl/operationality";
import { isPrologError, readGoal, Theory } from "@ebl/prover";
import { type Report, ruleSentence, why } from "@ebl/prover/why";

export interface Problem {
  theory: string;
  example: string;
  goal: string;
  /** Predicates that the user has made operational, or not. */
  overrides: [indicator: string, operational: boolean][];
  boundary: number;
}

/** An error, or a warning, and where it is. */
export interface Fault {
  message: string;
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

export interface ShownRule {
  text: string;
  sentence?: string[] | undefined;
}

/** With no `error`, it has either what was learned or, failing that, the report of `why`. */
export interface Analysis {
  error?: Fault;
  warnings: Fault[];
  learned?: { rules: ShownRule[]; trace: Trace };
  report?: Report;
  /** Why a goal that holds has no rule. */
  unlearned?: string;
  /** Whether each predicate on or above the boundary is operational. */
  predicates: [indicator: string, operational: boolean][];
}

const budget = { megabytes: 512 };

/** The theory's own operationality with the user's overrides, noting each verdict in `verdicts`. */
function overridden(
  own: Operationality,
  overrides: Map<string, boolean>,
  verdicts: Map<string, boolean>,
): Operationality {
  const isFree = ({ predicate }: Literal): boolean => !overrides.has(predicate.indicator);
  return {
    local: isLocal(own),
    operational(literal) {
      const { indicator } = literal.predicate;
      const verdict = overrides.get(indicator) ?? own.operational(literal);
      const inSomeConjunction =
        isFree(literal) && own.together !== undefined && own.candidate?.(literal) !== false;
      verdicts.set(indicator, verdicts.get(indicator) || verdict !== false || inSomeConjunction);
      return verdict;
    },
    candidate: (literal) => own.candidate?.(literal) ?? true,
    together: (literals, needy) => needy.every(isFree) && (own.together?.(literals, needy) ?? false),
  };
}

function lesson(
  theory: Theory,
  goal: Term,
  problem: Problem,
  verdicts: Map<string, boolean>,
): Analysis["learned"] {
  // Meta-rules would otherwise stand beside the overrides, and no predicate could be switched off.
  const bare = theory.layer();
  for (const name of ["operational", "operational_together"]) bare.wipe(name, 1);
  const operationality = overridden(operationalityOf(theory), new Map(problem.overrides), verdicts);
  const options: LearnOptions = { operationality, budget, trace: true };
  const learned = learn(bare, goal, options);
  if (learned === undefined) return undefined;

  // A trace follows the cheapest boundary, so the chosen one is made the cheapest.
  const chosen: LearnedRule | undefined = learned.rules[problem.boundary];
  const free = new Set(chosen?.origins.map((node) => variantKey(node.goal)));
  const cost = (literal: Literal): number => (free.has(variantKey(literal.goal)) ? 0 : 1);
  const followed = chosen && problem.boundary > 0 ? learn(bare, goal, { ...options, cost }) : undefined;
  return {
    rules: learned.rules.map((rule) => ({
      text: formatRule(rule, theory).trimEnd(),
      sentence: ruleSentence(theory, rule.head, rule.body),
    })),
    trace: (followed ?? learned).traces[0],
  };
}

function faultOf(error: unknown): Fault {
  const { message } = error as Error;
  if (isSourceError(error)) return { message, file: error.file, line: error.line, column: error.column };
  return isPrologError(error) ? { message, file: error.file, line: error.line } : { message };
}

function goalOf(theory: Theory, text: string): Term {
  try {
    return readGoal(theory, text).goal;
  } catch (error) {
    throw isSourceError(error) ? new Error(`In the goal: ${error.reason}`) : error;
  }
}

export function analyse(problem: Problem): Analysis {
  const analysis: Analysis = { warnings: [], predicates: [] };
  const verdicts = new Map(problem.overrides);
  try {
    const theory = new Theory({ warn: (warning) => analysis.warnings.push(warning) })
      .load(problem.theory, { file: "theory", budget })
      .layer()
      .load(problem.example, { file: "example", budget });
    const goal = goalOf(theory, problem.goal);
    try {
      analysis.learned = lesson(theory, goal, problem, verdicts);
    } catch (error) {
      if (!isNotOperational(error)) throw error;
      analysis.unlearned = error.message;
    }
    if (analysis.learned === undefined) analysis.report = why(theory, goal, { budget });
  } catch (error) {
    analysis.error = faultOf(error);
  }
  analysis.predicates = [...verdicts].sort(([a], [b]) => a.localeCompare(b));
  return analysis;
}
