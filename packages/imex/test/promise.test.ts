import { fromRule, parseTerm, writeClause, writeTerm } from "@ebl/logic";
import { checkProof, covers, isNoSoundRule } from "@ebl/operationality";
import { isPrologError, Theory } from "@ebl/prover";
import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { cases, goalsByMode, LAYERS, theories } from "../../operationality/test/generate.ts";
import { startJudge } from "../../operationality/test/judge.ts";
import { formatJustifications, formatRule, isNotOperational, learn } from "../src/index.ts";
import { answersOf } from "./support.ts";

const numRuns = Number(process.env.RUNS ?? 24);

let judge: Awaited<ReturnType<typeof startJudge>>;
beforeAll(async () => {
  judge = await startJudge();
});

const withFacts = (theory, facts) => theory.layer().load(facts.map((fact) => `${fact}.\n`).join(""));

/** Goals of generated theories may raise errors, or have no rule. */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (isPrologError(error) || isNotOperational(error) || isNoSoundRule(error)) return undefined;
    throw error;
  }
}

/** For each predicate and mode, what is learned from the first goal that holds. */
function* lessons(theory, facts, options) {
  for (let layer = 0; layer < LAYERS; layer++) {
    for (const goals of goalsByMode(`p${layer}`)) {
      for (const goal of goals.map((text) => parseTerm(text))) {
        const example = withFacts(theory, facts);
        const learned = attempt(() => learn(example, goal, options));
        if (learned === undefined) continue;
        yield { goal, goals, example, learned };
        break;
      }
    }
  }
}

/**
 * The theory with rules learned from it put first, and with p0 and p1 made operational, which those rules hide.
 * They are called in any mode from then on, so they are simply more clauses of the theory.
 */
function withCompiledRules(text, facts, isJustified) {
  const bare = text.replace(/^operational.*\n/gm, "");
  const rules = Array.from(
    lessons(new Theory().load(bare), facts, { method: "ebg" }),
    ({ learned }) => learned.rules[0],
  );
  const chosen = rules.filter(({ head }, index) => head.name !== "p0" && index % 2 === 0);
  return [
    ":- discontiguous p1/2, p2/2, p3/2.\n",
    ...chosen.map(({ head, body }) => `${writeClause(fromRule({ head, body }))}\n`),
    isJustified ? formatJustifications(chosen) : "",
    bare,
    "operational(G) :- member(G, [c(_), d(_, _), e(_, _), mixed(_, _), chosen(_), mark(_), p0(_, _), p1(_, _)]).\n",
  ].join("");
}

test.each([
  { kind: "with no side effects", hasEffects: false, runs: numRuns },
  { kind: "that assert and retract", hasEffects: true, runs: numRuns / 2 },
])("expansions keep the promise and lose no answer, in theories $kind", async ({ hasEffects, runs }) => {
  const totals = { expansions: 0, confirmed: 0 };
  const others = fc.array(cases, { minLength: 3, maxLength: 3 });
  const inputs = [
    theories({ hasEffects }),
    cases,
    others,
    fc.constantFrom("plain", "compiled", "compiled", "justified"),
  ];
  const property = fc.property(...inputs, (generated, facts, otherCases, kind) => {
    const text = kind === "plain" ? generated : withCompiledRules(generated, facts, kind === "justified");
    const theory = new Theory().load(text);
    const expanded = [...lessons(theory, facts, {})].filter(({ learned }) => learned.expansions > 0);
    const allCases = [facts, ...otherCases, ...otherCases.map((other) => [...other.slice(0, 2), ...facts])];
    const claims = expanded.map(({ learned, goals }) => ({ rule: learned.rules[0], goals }));
    const { wrong, confirmed } = judge(text, claims, allCases);
    expect(wrong, text).toEqual([]);
    totals.confirmed += confirmed;
    totals.expansions += expanded.length;
    if (hasEffects) return;

    for (const { goal, goals, example, learned } of expanded) {
      const [rule] = learned.rules;
      const before = attempt(() => learn(example, goal, { method: "ebg" }))?.rules[0];
      const story = `${text}\n${writeTerm(goal)}\n${before && formatRule(before)}${formatRule(rule)}`;
      expect(checkProof(example, rule.proof), story).toEqual([]);
      expect(covers(example, rule, goal, learned.answer), story).toBe(true);
      if (before === undefined) continue;
      // Facts with variables are left out, since generality is about values.
      for (const other of allCases.map((each) =>
        withFacts(
          theory,
          each.filter((fact) => !fact.includes("V")),
        ),
      )) {
        for (const asked of goals) {
          for (const answer of attempt(() => answersOf(before, other, asked)) ?? []) {
            const isKept = covers(other, rule, parseTerm(asked), parseTerm(answer));
            expect(isKept, `${answer} is lost\n${story}`).toBe(true);
          }
        }
      }
    }
  });
  await fc.assert(property, { numRuns: runs });
  expect(totals.expansions).toBeGreaterThan(runs / 4);
  expect(totals.confirmed).toBeGreaterThan(runs);
});
