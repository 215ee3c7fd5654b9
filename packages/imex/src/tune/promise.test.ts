import { parseTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import * as fc from "fast-check";
import SWIPL from "swipl-wasm";
import { expect, test } from "vitest";
import { cases, goalsByMode, LAYERS, theories } from "../../../operationality/test/generate.ts";
import { tune } from "./tune.ts";

const RUNS = Number(process.env.RUNS ?? 40);

/** Compares the sets of answers of two theories, for each goal on each case. */
const JUDGE = `
user:message_hook(_, warning, _).

load(Module, Text) :-
    setup_call_cleanup(open_string(Text, In), load_files(Module:Module, [stream(In), silent(true)]), close(In)).

answers(Module, Facts, Goal, Answers) :-
    abolish_all_tables,
    snapshot((
        forall(member(Fact, Facts), asserta(Module:Fact)),
        catch(call_with_inference_limit(findall(Goal, Module:Goal, All), 200000, Result), _, fail)
    )),
    Result \\== inference_limit_exceeded,
    maplist([Answer]>>numbervars(Answer, 0, _), All),
    sort(All, Answers).

verdict(Old, New, Facts, Goal, Verdict) :-
    answers(Old, Facts, Goal, Right),
    ( answers(New, Facts, Goal, Tuned) -> true ; Tuned = error ),
    ( Tuned == Right -> Verdict = same
    ; format(atom(Verdict), "~q on ~q gives ~q, and should give ~q", [Goal, Facts, Tuned, Right])
    ).

judge(Old, New, Work, Wrong, Compared) :-
    gensym(old, OldModule), load(OldModule, Old), gensym(new, NewModule), load(NewModule, New),
    term_string(Cases-Goals, Work),
    findall(V, (member(Facts, Cases), member(Goal, Goals), verdict(OldModule, NewModule, Facts, Goal, V)), All),
    exclude(==(same), All, Wrong), length(All, Compared).
`;

const { prolog } = await SWIPL({ arguments: ["-q"] });
prolog.query("open_string(Text, In), load_files(judge, [stream(In)])", { Text: JUDGE }).once();

const goals = Array.from({ length: LAYERS }, (_, layer) => goalsByMode(`p${layer}`)).flat(2);
const sample = [...goals, "true", ...goals].map((goal) => parseTerm(goal));
const withCase = (text, facts) =>
  new Theory()
    .load(text)
    .layer()
    .load(facts.map((fact) => `${fact}.\n`).join(""));

/** The same theory with its case predicates fixed, so that macros can be learned too. */
const closed = fc.tuple(theories(), cases).map(([text, facts]) => {
  const fixed = ["c(0)", "d(0, 1)", "e(1, 2)", ...facts.filter((fact) => /^[cde]\(/.test(fact))].sort();
  return `${text.replace("c/1, d/2, e/2, ", "")}${fixed.join(".\n")}.\n`;
});
const only = (text, facts) =>
  facts.filter((fact) => text.match(/dynamic.*/)[0].includes(` ${fact.split("(")[0]}/`));

test.each([
  { kind: "with case predicates", texts: theories(), learns: "rules" },
  { kind: "with fixed facts", texts: closed, learns: "macros" },
  { kind: "that assert and retract", texts: theories({ hasEffects: true }), learns: "rules" },
])("tuning, and tuning again, keeps every set of answers in theories $kind", ({ texts, learns }) => {
  const seen = { lessons: 0, compared: 0 };
  const property = fc.property(texts, fc.array(cases, { minLength: 4, maxLength: 4 }), (text, drawn) => {
    const all = drawn.map((facts) => only(text, facts));
    // Every rule is kept, so that the promise does not rest on the utility test dropping the wrong ones.
    const once = tune(withCase(text, all[0]), sample, { keepAll: true });
    const twice = tune(withCase(once.text, all[1]), sample, { keepAll: true });
    for (const tuned of [once, twice]) {
      const Work = `[${[...all, [...all[0], ...all[2]]].map((facts) => `[${facts}]`)}] - [${goals}]`;
      const input = { Old: text, New: tuned.text, Work };
      const { Wrong, Compared } = prolog.query("judge(Old, New, Work, Wrong, Compared)", input).once();
      expect(Wrong.slice(0, 1), tuned.text).toEqual([]);
      seen.compared += Compared;
      seen.lessons += tuned.report.learned.filter(({ kind }) => kind === learns).length;
    }
  });
  fc.assert(property, { numRuns: RUNS / 4, endOnFailure: true });
  expect(seen.lessons).toBeGreaterThan(RUNS / 8);
  expect(seen.compared).toBeGreaterThan(RUNS * 50);
});
