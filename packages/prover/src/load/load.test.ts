import {
  argumentsOf,
  arityOf,
  conjunction,
  conjuncts,
  isCallable,
  nameOf,
  type Term,
  toRule,
  writeTerm,
} from "@ebl/logic";
import { expect, test } from "vitest";
import { analysisOf } from "../analysis/analysis.ts";
import { directivesOf, lineOf, readGoal, Theory } from "../index.ts";
import { libraryClauses, libraryIndicators } from "../library/index.ts";

function load(files: Record<string, string>) {
  const warnings: string[] = [];
  const printed: string[] = [];
  const theory = new Theory({
    output: (text) => printed.push(text),
    warn: ({ file, line, message }) => warnings.push(`${file}:${line} ${message}`),
    readFile: (file) => (file in files ? { file, text: files[file] } : undefined),
  }).load(files.main, { file: "main" });
  return { theory, warnings, printed };
}

function answers(theory: Theory, goal: string) {
  return [...theory.solve(readGoal(theory, goal).goal)].map((solution) => writeTerm(solution.goal)).join(" ");
}

test.each([
  [
    "a later file redefines",
    { main: ":- [a, dir/b].", a: "p(1).", "dir/b": "p(2)." },
    "p(2)",
    "dir/b:1 p/1 replaces the one at a:1",
  ],
  [
    "a file that declared it first adds",
    { main: ":- discontiguous p/1.\n:- [a].\np(2).", a: "p(1)." },
    "p(1) p(2)",
    "",
  ],
  [
    "a file that declares it late replaces",
    { main: ":- [a].\n:- dynamic p/1.\np(2).", a: "p(1)." },
    "p(2)",
    "main:3 p/1 replaces the one at a:1",
  ],
  [
    "a file replaces only once",
    { main: "p(2).\n:- [a].\np(3).", a: "p(1)." },
    "p(1) p(3)",
    "a:1 p/1 replaces the one at main:1",
  ],
  [
    "a theory's own table/1 leaves the directive alone",
    { main: "table(oak).\n:- table p/1.\np(X) :- p(X).\np(X) :- table(X)." },
    "p(oak)",
    "",
  ],
  ["goals expand", { main: "goal_expansion(q(X), X = 2).\nq(1).\np(X) :- \\+ q(1), q(X)." }, "p(2)", ""],
  ["multifile adds", { main: ":- multifile p/1.\np(1).\n:- consult(a).", a: "p(2)." }, "p(1) p(2)", ""],
  [
    "an include is part of the file",
    { main: "p(1).\n:- include(a).\np(3).", a: "p(2)." },
    "p(1) p(2) p(3)",
    "",
  ],
  ["files may load each other", { main: ":- ensure_loaded(a).", a: ":- [main].\np(1)." }, "p(1)", ""],
  ["halt ends the loading", { main: "p(1).\n:- [a].\np(3).", a: ":- halt.\nnot prolog" }, "p(1)", ""],
  ["end_of_file ends the file", { main: "p(1).\nend_of_file.\nnot prolog" }, "p(1)", ""],
  ["a declared predicate fails quietly", { main: ":- discontiguous q/1.\np(1) :- \\+ q(_)." }, "p(1)", ""],
  [
    "clauses apart all count",
    { main: "p(1).\nq.\np(2)." },
    "p(1) p(2)",
    "main:3 the clauses of p/1 are not together",
  ],
  ["a failed directive warns", { main: ":- 1 > 2.\np(1)." }, "p(1)", "main:1 this directive failed: 1 > 2"],
  [
    "a singleton warns",
    { main: "p(1) :- Typo = _Fine." },
    "p(1)",
    "main:1 used only once in this clause: Typo",
  ],
  ["unless that is off", { main: ":- style_check(-singleton).\np(1) :- Typo = 1." }, "p(1)", ""],
  [
    "initialization waits",
    { main: ":- initialization((q(X), assertz(p(X)))).\n:- initialization(main, main).\nq(1)." },
    "p(1)",
    "",
  ],
  [
    "a module exports operators",
    { main: ":- module(m, [p/1, op(700, xfx, likes)]).\n:- use_module(library(lists)).\nm:p(a likes b)." },
    "p(likes(a,b))",
    "",
  ],
  [
    "a full stop for a comma warns, where the rest reads as a fact",
    { main: "p(X) :-\n  X = 1.\n  q(X)." },
    "p(1)",
    "main:3 the full stop on line 2 ends the rule",
  ],
  [
    "back quotes can be a string",
    { main: ":- set_prolog_flag(back_quotes, string).\np(`a`)." },
    'p("a")',
    "",
  ],
  [
    "the version can be asked for",
    { main: ":- if((current_prolog_flag(version, V), V >= 70000)).\np(new).\n:- else.\np(old).\n:- endif." },
    "p(new)",
    "",
  ],
  [
    "double quotes can be codes",
    { main: 'p("a").\n:- set_prolog_flag(double_quotes, codes).\np("a").' },
    'p("a") p([97])',
    "",
  ],
  [
    "conditions choose",
    {
      main: ":- if(fail).\n:- if(true).\np(1).\n:- endif.\n:- elif(true).\np(2).\n:- else.\np(3).\n:- endif.",
    },
    "p(2)",
    "",
  ],

  [
    "=> matches one way and commits",
    {
      main: "s(a, R) => R = 1.\ns(X, R), var(X) => R = 2.\np(A-B-C) :- s(a, A), s(_, B), catch(s(b, _), error(existence_error(C, _), _), true).",
    },
    "p(1-2-matching_rule)",
    "",
  ],
  ["unit tests are skipped", { main: "p(1).\n:- begin_tests(p).\np(2).\n:- end_tests(p)." }, "p(1)", ""],
  ["terms expand", { main: "term_expansion(both(A, B), [p(A), p(B)]).\nboth(1, 2)." }, "p(1) p(2)", ""],
  [
    "grammar rules translate",
    {
      main: "s([X|T]), [end] --> [X], ( s(T), [end] -> [] ; {T = []} ).\np(L) :- phrase(s(L), [a, b], [end]).",
    },
    "p([a,b])",
    "",
  ],
  [
    "a theory's own library predicate wins",
    { main: "append(_, _, mine).\np(X-Y) :- append(a, b, X), append([[1], [2]], Y)." },
    "p(mine-[1,2])",
    "",
  ],
  ["and so does its own built-in", { main: "between(a, b, c).\np(X) :- between(a, X, _)." }, "p(b)", ""],
])("%s", (_, files, expected, warning) => {
  const { theory, warnings } = load(files);
  expect(answers(theory, "p(_)")).toBe(expected);
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test.each([
  [{ main: "a.\n1 :- foo." }, "main:2:1: type error: expected callable"],
  [{ main: "a.\nX." }, "main:2:1: an argument is not bound"],
  [{ main: "a :- 1." }, "main:1:1: type error: expected callable"],
  [{ main: "atom(a)." }, "main:1:1: no permission to modify"],
  [{ main: "a.\n:- [b].", b: "\n\n:- nothing." }, "b:3:1: unknown predicate nothing/0"],
  [{ main: ":- [missing]." }, "main:1:1: cannot load missing"],
  [{ main: ":- include(main)." }, "main includes itself"],
  [{ main: ":- if(true).\na." }, "no :- endif"],
  [{ main: ":- use_module(library(clpfd))." }, "constraints are not supported"],
  [{ main: ":- open(a, read, _)." }, "streams and files are not supported"],
  [{ main: ":- thread_create(true, _)." }, "threads are not supported"],
  [{ main: ":- table path(_, sum)." }, "tables with the mode sum"],
  [{ main: "ok(X) :-\n  a(X).\n  b(X), c(X)." }, "main:3:3: the full stop on line 2 ends the rule"],
  [{ main: "ok(X) :- a(X). X > 3." }, "the full stop on line 1 ends the rule"],
  [{ main: ":- set_prolog_flag(rational_syntax, natural)." }, "other values of the flag rational_syntax"],
  [{ main: ":- set_prolog_flag(float_overflow, infinity)." }, "other values of the flag float_overflow"],
  [{ main: ":- table p/1 as max_answers(3)." }, "expected declaration option, found max_answers(3)"],
  [{ main: "term_expansion(a, _, b, _)." }, "term_expansion/4 is not supported"],
  [{ main: ":- load_files(a, [sandboxed(true)]).", a: "" }, "load files option"],
])("%j is refused", (files, message) => {
  expect(() => load(files)).toThrow(message);
});

test.each(["X = m:X, dynamic(X)", "X = a^X, bagof(a, X, _)", "X = X + 1, _ is X", "X = [a|X], msort(X, _)"])(
  "%s is an error",
  (goal) => {
    expect(() => answers(new Theory(), goal)).toThrow("type error");
  },
);

test("a theory reads no file unless it is given a way", () => {
  expect(() => new Theory().load(":- [secrets].")).toThrow("no readFile option");
});

test("a case adds to the theory, skips files that it has, and keeps its settings to itself", () => {
  const { theory } = load({ main: "p(1).\n:- nb_setval(rate, 1)." });
  const withCase = theory
    .layer()
    .load(":- [main].\n:- op(700, xfx, likes), nb_setval(rate, 2).\np(2).", { file: "case" });
  expect(answers(withCase, "p(_)")).toBe("p(2) p(1)");
  expect([withCase, theory].map((each) => answers(each, "nb_getval(rate, _)"))).toEqual([
    "nb_getval(rate,2)",
    "nb_getval(rate,1)",
  ]);
  expect(() => readGoal(theory, "a likes b")).toThrow("syntax error");
});

test("directives, lines and listings are kept", () => {
  const { theory, printed } = load({
    main: ":- dynamic p/1.\n:- [a].\np(X) :-\n  q(X).\n:- listing(p/1).",
    a: ":- table q/1.",
  });
  expect(directivesOf(theory).map(({ file, goal }) => `${file}: ${writeTerm(goal)}`)).toEqual([
    "main: dynamic p/1",
    "a: table q/1",
    "main: listing(p/1)",
  ]);
  expect(lineOf(theory, conjuncts(theory.clauses("p", 1)[0].body)[0])).toBe(4);
  expect(printed.join("")).toBe(":- dynamic p/1.\n\np(X) :-\n    q(X).\n\n");
});

test("every library predicate calls only what exists", () => {
  const theory = new Theory();
  const known = (name: string, arity: number) => theory.predicate(name, arity) !== undefined;
  const pending = new Set(libraryIndicators());
  for (const key of pending) {
    const [name, arity] = [key.replace(/\/\d+$/, ""), Number(key.replace(/.*\//, ""))];
    expect(known(name, arity), key).toBe(true);
    const goals = (libraryClauses(name, arity) ?? []).map((clause): [Term, number] => [
      conjunction(toRule(clause).body),
      0,
    ]);
    for (const [goal, extra] of goals) {
      if (!isCallable(goal)) continue;
      pending.add(`${nameOf(goal)}/${arityOf(goal) + extra}`);
      const modes =
        analysisOf(theory).goalArguments({ name: nameOf(goal), arity: arityOf(goal) + extra }) ?? [];
      for (const [at, inner] of argumentsOf(goal).entries())
        if (typeof modes[at] === "number") goals.push([inner, modes[at]]);
    }
  }
});
