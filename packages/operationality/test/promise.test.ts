import { compound, fromRule, parseTerm, subsumes, type Term, writeTerm } from "@ebl/logic";
import { isPrologError, type Proof, type Solution, Theory } from "@ebl/prover";
import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import {
  type Boundary,
  byDefault,
  checkProof,
  covers,
  type ExplanationNode,
  explain,
  findBoundary,
  formatRule,
  type GeneralizedRule,
  isNoSoundRule,
  operationalityOf,
  ruleBelow,
} from "../src/index.ts";
import { AnalysedProgram } from "../src/internal.ts";
import {
  cases,
  goalsByMode,
  LAYERS,
  partlyDeclared,
  straightTheories,
  theories,
  UNDECLARED,
} from "./generate.ts";
import { startJudge } from "./judge.ts";

const RUNS = Number(process.env.RUNS ?? 40);

let judge: Awaited<ReturnType<typeof startJudge>>;
beforeAll(async () => {
  judge = await startJudge();
});

interface Lesson {
  readonly goal: Term;
  readonly goals: string[];
  readonly solution: Solution;
  readonly boundary: Boundary;
  readonly rule: GeneralizedRule;
}

/** A predicate that neither the theory nor the case has would be an error, so the case declares it. */
function withCase(theory: Theory, facts: readonly string[]): Theory {
  const layer = theory.layer().load(facts.map((fact) => `${fact}.\n`).join(""));
  for (const [name, arity] of UNDECLARED.map((each) => each.split("/"))) {
    if (!layer.predicate(name, Number(arity))) layer.declare(name, Number(arity), "dynamic");
  }
  return layer;
}

/** Up to three answers, as far as the first error. */
function solutionsOf(theory: Theory, goal: Term, most = 3): Solution[] {
  const solutions: Solution[] = [];
  try {
    for (const solution of theory.solve(goal, { proofs: true })) if (solutions.push(solution) === most) break;
  } catch (error) {
    if (!isPrologError(error)) throw error;
  }
  return solutions;
}

/** For each predicate and mode, rules from the first few proofs of the first goal that holds. */
function* lessons(theory: Theory, facts: readonly string[]): Generator<Lesson> {
  for (let layer = 0; layer < LAYERS; layer++) {
    for (const goals of goalsByMode(`p${layer}`)) {
      for (const goal of (layer % 2 ? goals.toReversed() : goals).map((text) => parseTerm(text))) {
        const example = withCase(theory, facts);
        const solutions = solutionsOf(example, goal);
        for (const solution of solutions) {
          const boundary = findBoundary(explain(example, solution.proof, goal), operationalityOf(example));
          if (boundary.faults.length === 0)
            yield { goal, goals, solution, boundary, rule: ruleBelow(boundary) };
        }
        if (solutions.length > 0) break;
      }
    }
  }
}

const describe = ({ goal, solution, rule }: Lesson): string =>
  `from ${writeTerm(goal)}, answered ${writeTerm(solution.goal)}\n${formatRule(rule)}`;

test.each([
  { kind: "with no side effects", texts: partlyDeclared(theories()), runs: RUNS },
  { kind: "of plain conjunctions", texts: partlyDeclared(straightTheories()), runs: RUNS / 2 },
  { kind: "that assert and retract", texts: theories({ hasEffects: true }), runs: RUNS / 2 },
  { kind: "whose helpers throw", texts: partlyDeclared(theories({ throws: true })), runs: RUNS },
])(
  "called in any mode, a rule gives only answers of the theory, in theories $kind",
  async ({ texts, runs }) => {
    let total = 0;
    let rules = 0;
    const others = fc.array(cases, { minLength: 5, maxLength: 5 });
    const property = fc.property(texts, cases, others, (text, facts, otherCases) => {
      const all = [...soundLessons(new Theory().load(text), facts)];
      const learned = [...new Map(all.map((lesson) => [formatRule(lesson.rule), lesson])).values()];
      const claims = learned.map(({ rule }) => ({ rule, goals: goalsByMode(rule.head.name).flat() }));
      const nearby = [
        facts,
        facts.toReversed(),
        ...otherCases.map((other) => [...other.slice(0, 2), ...facts]),
      ];
      const { wrong, confirmed } = judge(text, claims, [...nearby, ...otherCases]);
      if (wrong.length > 0)
        throw new Error(`${wrong[0]}\n${describe(learned[Number(wrong[0].split(" ")[1])])}`);
      total += confirmed;
      rules += learned.length;
    });
    await fc.assert(property, { numRuns: runs });
    if (process.env.RUNS) console.log(`${total} answers of ${rules} rules confirmed`);
    expect(total).toBeGreaterThan(100 * runs);
  },
);

/** Stops at a theory for which learning says that it has no sound rule. */
function* soundLessons(theory: Theory, facts: readonly string[]): Generator<Lesson> {
  try {
    yield* lessons(theory, facts);
  } catch (error) {
    if (!isNoSoundRule(error)) throw error;
  }
}

/** Runs a check on each lesson of many theories, and makes sure that there were plenty. */
async function forEachLesson(
  check: (lesson: Lesson, theory: Theory, other: string[], facts: string[]) => void,
  texts = theories(),
): Promise<void> {
  let count = 0;
  const property = fc.property(partlyDeclared(texts), cases, cases, (text, facts, other) => {
    const theory = new Theory().load(text);
    for (const lesson of lessons(theory, facts)) {
      check(lesson, theory, other, facts);
      count++;
    }
  });
  await fc.assert(property, { numRuns: RUNS });
  expect(count).toBeGreaterThan(10 * RUNS);
}

test("a rule covers its own example, whose proof passes the checker", async () => {
  await forEachLesson(
    (lesson) => {
      const { theory } = lesson.boundary.explanation;
      expect(checkProof(theory, lesson.solution.proof)).toEqual([]);
      expect(covers(theory, lesson.rule, lesson.goal, lesson.solution.goal), describe(lesson)).toBe(true);
    },
    fc.oneof(theories(), theories({ throws: true })),
  );
});

const UNFORESEEN = [
  "(d(V, U) :- var(U), U = V)",
  "(e(V, 1) :- nonvar(V), \\+ chosen(V))",
  "(c(V) :- e(V, 2), throw(refused))",
  "(mixed(V, _) :- c(V), !, fail)",
  "(d(V, V) :- retract(e(V, 1)))",
];

test("on a case whose rules are not logical, a loaded rule gives the theory's answers or refuses", async () => {
  let confirmed = 0;
  const property = fc.property(theories(), cases, fc.constantFrom(...UNFORESEEN), (text, facts, rule) => {
    const theory = new Theory().load(text, { file: "theory.pl" });
    for (const lesson of lessons(theory, facts).take(6)) {
      const loaded = new Theory().load(text, { file: "theory.pl" });
      loaded.load(formatRule(lesson.rule), { file: "rule.pl" });
      if (lesson.rule.loading !== "replaces") continue;
      for (const goal of lesson.goals.map((each) => parseTerm(each))) {
        try {
          for (const answer of solutionsOf(withCase(loaded, [rule, ...facts]), goal)) {
            const right = solutionsOf(withCase(theory, [rule, ...facts]), goal, Infinity);
            expect(
              right.some((each) => subsumes(each.goal, answer.goal)),
              describe(lesson),
            ).toBe(true);
            confirmed++;
          }
        } catch (error) {
          if (error.code !== "unforeseen-case") throw error;
        }
      }
    }
  });
  await fc.assert(property, { numRuns: RUNS });
  expect(confirmed).toBeGreaterThan(5 * RUNS);
});

/** Whether a proof takes the same clauses and branches as an explanation, where the theory does not commit. */
function retraces(node: ExplanationNode, proof: Proof, boundary: Boundary): boolean {
  if (node.committed || boundary.side(node) !== "above") return true;
  if (node.proof.kind !== proof.kind || node.clause !== proof.clause) return false;
  // A table keeps one proof of each answer, which may be another.
  const isTabled = (child: ExplanationNode): boolean => child.predicate.name === "linked";
  return node.children.every((child, at) => isTabled(child) || retraces(child, proof.children[at], boundary));
}

test("a rule follows its example's branch: what it answers elsewhere has a proof of the same shape", async () => {
  const counts = { retraced: 0, excused: 0 };
  await forEachLesson((lesson, theory, other, facts) => {
    const { rule, goals, boundary } = lesson;
    // A goal that may change state or throw is kept exact, with all its branches.
    if (boundary.explanation.isStateful || boundary.explanation.root.predicate.mayThrow) return;
    const elsewhere = withCase(theory, [...other.slice(0, 3), ...facts]);
    const alone = elsewhere.layer();
    alone.add(fromRule({ head: compound("learned", [rule.head]), body: rule.body }));
    for (const goal of goals.slice(0, 3).map((text) => parseTerm(text))) {
      const [answer] = solutionsOf(alone, compound("learned", [goal]), 1);
      if (answer === undefined) continue;
      const fits = ({ goal: proved, proof }: Solution): boolean =>
        subsumes(compound("learned", [proved]), answer.goal) &&
        retraces(boundary.explanation.root, proof, boundary);
      try {
        expect(
          Iterator.from(elsewhere.solve(goal, { proofs: true })).some(fits),
          `${writeTerm(answer.goal)} ${describe(lesson)}`,
        ).toBe(true);
        counts.retraced++;
      } catch (error) {
        // Only a built-in that rejects its arguments excuses the theory, and it must hardly ever happen.
        if (!isPrologError(error) || !/^error\((type|instantiation)_error/.test(writeTerm(error.ball)))
          throw error;
        counts.excused++;
      }
    }
  });
  expect(counts.retraced).toBeGreaterThan(10 * RUNS + 100 * counts.excused);
});

test("a rule is no echo of the theory: it names what it did not open, and stays near its proof's size", async () => {
  await forEachLesson((lesson) => {
    const { rule, boundary, solution } = lesson;
    const text = rule.body.map((literal) => writeTerm(literal)).join(",");
    const { operationality } = boundary;
    if (operationality === byDefault) {
      const { theory } = boundary.explanation;
      for (const name of new Set(text.match(/\b(p\d|linked|first_of)(?=\()/g))) {
        const explained = rule.comments.some((comment) => comment.includes(`${name}/2`));
        const { isUtility, hasRules } = AnalysedProgram.of(theory).definitionOf(parseTerm(`${name}(_, _)`));
        expect(explained || isUtility || !hasRules, describe(lesson)).toBe(true);
      }
    }
    const count = (proof: Proof): number => proof.children.reduce((sum, child) => sum + count(child), 1);
    const literals = text.match(/\b(c|d|e|mixed|rate|member|grade|linked|first_of|p\d)\(/g) ?? [];
    expect(literals.length, describe(lesson)).toBeLessThanOrEqual(Math.max(32, 3 * count(solution.proof)));
  });
});
