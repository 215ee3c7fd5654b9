import { writeTerm } from "@ebl/logic";
import { afterEach, expect, test, vi } from "vitest";
import { readGoal, Theory } from "../index.ts";

/* What swipl-wasm cannot judge. The values are those of SWI-Prolog 9, unless they say otherwise. */

function answerOf(goal: string): string | undefined {
  const theory = new Theory();
  const asked = readGoal(theory, `X = X, ${goal}`).goal;
  const answer = theory.solve(asked).first()?.goal as { arg0: { arg0: never } } | undefined;
  return answer && writeTerm(answer.arg0.arg0);
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['re_match("^a+$"/i, "AA\\n"), X = yes', "yes"],
  ["re_match(\"^[[:upper:]]{2}\\\\-\\\\d+\\\\z\", 'AB-12'), X = yes", "yes"],
  ['re_match("(?i)b", abc), re_match("^b", "a\\nb", [multiline(true)]), X = yes', "yes"],
  ['re_match("^b", "a\\nb")', undefined],
  ['catch(re_match("a++", a), error(E, _), functor(E, X, _))', "syntax_error"],
  ['re_replace("a(b)"/g, "<$1>", abab, X)', '"<b><b>"'],
  ['re_split("-", "a-b", X)', '["a","-","b"]'],
  [
    `atom_json_term('{"b":[1,2.0,"x:",true,1e3,12345678901234567890123],"2":{}}', X, [])`,
    "json([b=[1,2.0,'x:',@(true),1000.0,12345678901234567890123],'2'=json([])])",
  ],
  [
    'atom_json_term(X, json([a = [1, x, @(true), "s"], b-json([]), c(1.5)]), [as(atom)])',
    `'{"a": [1, "x", true, "s" ], "b": {}, "c":1.5}'`,
  ],
  ["catch(atom_json_term('{a', _, []), error(X, _), true)", "syntax_error(json(illegal_json))"],
  [
    "format(atom(X), '~W ~W', [[[1, 2, 3], [4]], [max_depth(3)], f(g(h(i))), [max_depth(2)]])",
    "'[[1|...],[...]] f(g(...))'",
  ],
  // SWI-Prolog ignores an option that it does not know, and counts on from the end of a month or a year.
  ["catch(write_term(a, [dotlists(true)]), error(X, _), true)", "domain_error(write_option,dotlists(true))"],
  ["parse_time('2023-02-29', X)", undefined],
  ["parse_time('2023-366', X)", undefined],
  ["parse_time('2023-W53-1', X)", undefined],
  ["parse_time('2020-W53-5', X)", "1609459200.0"],
])("%s", (goal, expected) => {
  expect(answerOf(goal)).toBe(expected);
});

test("local time knows its zone, and whether it is summer", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  expect(answerOf("stamp_date_time(1720000000, X, local)")).toBe(
    "date(2024,7,3,11,46,40.0,-7200,'CEST',true)",
  );
  expect(answerOf("stamp_date_time(1700000000, X, local)")).toBe(
    "date(2023,11,14,23,13,20.0,-3600,'CET',false)",
  );
  expect(answerOf("format_time(atom(X), '%Z %z', 1720000000)")).toBe("'CEST +0200'");
});
