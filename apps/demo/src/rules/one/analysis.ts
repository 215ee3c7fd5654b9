import {
  argumentsOf,
  type Callable,
  conjuncts,
  deref,
  struct,
  type Term,
  type Var,
  variantKey,
  writeTerm,
} from "@ebl/logic";
import { isBudgetError, isPrologError, operatorsOf, type Theory } from "@ebl/prover";
import { scratchLayer } from "@ebl/prover/internal";
import { type Report, why, whyText, whyTree } from "@ebl/prover/why";
import type { FlatTree } from "../../parts/tree-view.tsx";
import { budget, type Faults, goalOf, load, noting } from "../faults.ts";
import type { Problem } from "../saved.ts";
import { type Lesson, lessonOf, type Verdicts } from "./lesson.ts";

interface Findings {
  report: Report;
  /** The report as `ebl why` prints it. */
  account: string;
  /** It is made here, so that the page itself needs none of the prover's code. */
  tree: FlatTree;
  /** The goal's variables in the first few different answers. */
  answers: string[];
  /** Whether those are all. It is undefined if the search for another was given up. */
  areAll: boolean | undefined;
  /** The case's predicates that the goal can reach. */
  predicates: { name: string; arity: number }[];
  lesson: Lesson | undefined;
  /** Why a goal that holds has no rule. */
  unlearned: string | undefined;
  /** The theory's verdict on each predicate on or above the boundary. */
  verdicts: Verdicts;
}

/** What the user has asked of the report. */
export interface Asked {
  isUnfolded: boolean;
  /** The predicates whose facts may change, each as `name/arity`. */
  change: string[];
}

export type Analysis = Faults & Partial<Findings>;

const MOST_ANSWERS = 5;
const DEEPEST = 30;
/** Further answers are worth a moment, and no more. */
const FURTHER_MILLISECONDS = 300;

function answersOf(
  theory: Theory,
  goal: Term,
  variables: ReadonlyMap<string, Var>,
  spent: number,
): Pick<Findings, "answers" | "areAll"> {
  const named = [...variables].filter(([name]) => !name.startsWith("_"));
  if (named.length === 0) return { answers: [], areAll: true };
  const wanted = struct("values", ...named.map(([, variable]) => variable));
  const options = { operators: operatorsOf(theory), quoted: true, spaced: true, maxLength: 300 };
  const answers = new Map<string, string>();
  const search = scratchLayer(theory).solve(struct(",", struct("=", wanted, wanted), goal), {
    budget: { ...budget, milliseconds: spent + FURTHER_MILLISECONDS },
  });
  try {
    for (const solution of search) {
      const [values] = argumentsOf(conjuncts(solution.goal)[0] as Callable);
      const shown = argumentsOf(deref(values) as Callable).map(
        (value, index) => `${named[index][0]} = ${writeTerm(value, options)}`,
      );
      if (answers.set(variantKey(values), shown.join(", ")).size > MOST_ANSWERS)
        return { answers: [...answers.values()].slice(0, -1), areAll: false };
    }
  } catch (error) {
    if (!isBudgetError(error) && !isPrologError(error)) throw error;
    return { answers: [...answers.values()], areAll: undefined };
  }
  return { answers: [...answers.values()], areAll: true };
}

function treeOf(report: Report): FlatTree {
  const nodes: FlatTree[number][] = [];
  const found = [whyTree(report)];
  for (const { id, ...node } of found) {
    const { children, holds } = report.reasons[Number(id)];
    nodes[Number(id)] = { ...node, children, aside: holds && !report.holds };
    found.push(...node.children);
  }
  return nodes;
}

export function analyse(problem: Problem, { isUnfolded, change }: Asked): Analysis {
  return noting((warnings): Findings => {
    const theory = load(problem.theory, warnings).layer().load(problem.example, { file: "case", budget });
    const { goal, variables } = goalOf(theory, problem.goal);
    const start = performance.now();
    const predicates = theory.casePredicates(goal);
    const report = why(theory, goal, {
      budget,
      depth: isUnfolded ? DEEPEST : undefined,
      // What was ticked for other rules is passed over.
      change: change.filter((ticked) => predicates.some(({ name, arity }) => ticked === `${name}/${arity}`)),
    });
    const answers = report.holds
      ? answersOf(theory, goal, variables, performance.now() - start)
      : { answers: [], areAll: true };
    const findings = {
      report,
      // For a goal that holds and has no variables, the heading says all that the verdict does.
      account: whyText(report, { verdict: !report.holds || Boolean(answers.answers[0]) }),
      tree: treeOf(report),
      predicates,
      ...answers,
      verdicts: new Map(),
    };
    try {
      return {
        ...findings,
        lesson: report.holds ? lessonOf(theory, goal, problem, findings.verdicts) : undefined,
        unlearned: undefined,
      };
    } catch (error) {
      return { ...findings, lesson: undefined, unlearned: (error as Error).message };
    }
  });
}
