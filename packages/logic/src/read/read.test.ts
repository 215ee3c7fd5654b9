import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  compound,
  createOperators,
  defineOperator,
  float,
  integer,
  isSourceError,
  list,
  parseNumber,
  parseTerm,
  rational,
  readClauses,
  readTerm,
  type Term,
  text,
  variable,
  variant,
  writeClause,
  writeTerm,
} from "../index.ts";

const canonical = (source: string) => writeTerm(parseTerm(source), { ignoreOps: true });

test.each([
  ["a :- b, c ; d -> e", ":-(a,;(','(b,c),->(d,e)))"],
  ["1 - 2 - 3 ^ 4 ^ 5", "-(-(1,2),^(3,^(4,5)))"],
  ["a -1", "-(a,1)"],
  ["a - -1", "-(a,-1)"],
  ["- 1", "-(1)"],
  ["-(1, 2)", "-(1,2)"],
  ["- (1, 2)", "-(','(1,2))"],
  ["\\+ a = b", "\\+(=(a,b))"],
  ["X = \\+ a", "=(X,\\+(a))"],
  ["f(-, dynamic, [-|+])", "f(-,dynamic,[-|+])"],
  ["table = 1", "=(table,1)"],
  ["f(a :- b, c)", "f(:-(a,b),c)"],
  ["[a = b | T]", "[=(a,b)|T]"],
  ["(a | b)", "'|'(a,b)"],
  ["f()", "f()"],
  ["{a, b}", "{','(a,b)}"],
  ["[0'a, 0''', 0x1f, 2'101, 1_000, 6r4, 1.5e3, `a`]", "[97,39,31,5,1000,3r2,1500.0,[97]]"],
  ["'it''s \\x41\\ \\u00e9\\\n  !'", "'it\\'s A é!'"],
  ["größe(Élan, 名前) /* note */ % more", "größe(Élan,名前)"],
])("%s reads as %s", (source, expected) => {
  expect(canonical(source)).toBe(expected);
});

test.each([
  ["a.\nb(1 2x).", 2, "expected a comma"],
  ["a(1,\n  2.\nb.", 2, "for the bracket on line 1"],
  ["a :- b\nc.", 2, "found c"],
  ["a.\nb", 2, "needs a full stop"],
  ["a = b = c.", 1, "add brackets"],
  ["a.\n'open.\nb.", 2, "never closed"],
  ["a. /* open", 1, "never closed"],
  ["Name(x).", 1, "Name is a variable"],
  ["a(‘b’).", 1, "curly quote"],
  ["a('C:\\dir').", 1, "for a backslash"],
  ["a\0(\0", 1, "UTF-16"],
])("%j is refused on line %i: %s", (source, line, reason) => {
  expect(() => [...readClauses(source, { file: "t.pl" })]).toThrow(
    new RegExp(`^t.pl:${line}:\\d+: .*${reason}`),
  );
});

test.each(["\n", "\r\n", "\r"])("positions survive a mark, a shebang and %j", (newline) => {
  const source = "\uFEFF#!/bin/swipl\n% note\n  a('x\ny').\nb(X) :-\n  c(X, _, Y).".replaceAll("\n", newline);
  const [first, second] = readClauses(source);
  expect([first.line, first.column, writeTerm(first.term)]).toEqual([3, 3, "a('x\\ny')"]);
  expect([second.line, second.variables.map((each) => each.name)]).toEqual([5, ["X", "Y"]]);
  expect([...(second.lines?.values() ?? [])]).toEqual([6]);
});

test("operators may change between clauses", () => {
  const operators = createOperators();
  const clauses = readClauses("first. a likes b today.", { operators });
  clauses.next();
  defineOperator(operators, 700, "xfx", "likes");
  defineOperator(operators, 800, "xf", "today");
  expect([...clauses].map(({ term }) => writeTerm(term))).toEqual(["today(likes(a,b))"]);
});

test("a number must fill the text", () => {
  expect(["-12", "+1", "1 ", "1a", "0'", ""].map(parseNumber)).toEqual([
    -12,
    1,
    ...new Array(4).fill(undefined),
  ]);
});

const operators = createOperators();
defineOperator(operators, 200, "xf", "!!");
defineOperator(operators, 700, "xfx", "is in");
defineOperator(operators, 300, "fy", "no");
defineOperator(operators, 400, "yf", "days");

const NAMES = [...operators.prefix.keys(), ...operators.infix.keys(), ...operators.postfix.keys()];
const name = fc.oneof(
  fc.constantFrom(
    "a",
    "e",
    "r1",
    "[]",
    "{}",
    "[|]",
    "!",
    ".",
    "",
    "-",
    "+",
    ",",
    ";",
    "->",
    "\\+",
    ":-",
    "findall",
  ),
  fc.constantFrom(...NAMES),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const variables = [variable("X"), variable("X"), variable("_Y"), variable()];
const { term } = fc.letrec<{ term: Term }>((tie) => ({
  term: fc.oneof(
    { depthSize: "small", maxDepth: 5 },
    fc.oneof(
      name,
      name.map(text),
      fc.integer({ min: -2, max: 2 }),
      fc.bigInt().map(integer),
      fc.double().map(float),
      fc.bigInt(-9n, 9n).map((top) => rational(top, 7n)),
      fc.constantFrom(...variables),
    ),
    {
      weight: 4,
      arbitrary: fc.tuple(name, fc.array(tie("term"), { maxLength: 3 })).map((parts) => compound(...parts)),
    },
    fc.tuple(fc.array(tie("term"), { maxLength: 2 }), tie("term")).map((parts) => list(...parts)),
  ),
}));

test("what is written reads back the same", async () => {
  await fc.assert(
    fc.property(term, fc.boolean(), fc.boolean(), (original, spaced, ignoreOps) => {
      const written = writeTerm(original, { operators, spaced, ignoreOps });
      expect(variant(parseTerm(written, { operators }), original), written).toBe(true);
    }),
    { numRuns: 5000 },
  );
});

const { goal } = fc.letrec<{ goal: Term }>((tie) => ({
  goal: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(term, fc.constant("a_goal_with_a_rather_long_name")),
    fc
      .tuple(fc.constantFrom(";", "->", "*->", "forall"), tie("goal"), tie("goal"))
      .map(([functor, ...args]) => compound(functor, args)),
    fc.tuple(fc.constantFrom("\\+", "once"), tie("goal")).map(([functor, arg]) => compound(functor, [arg])),
    tie("goal").map((second) => compound(",", ["first", second])),
  ),
}));

test("a listed clause reads back the same", async () => {
  const isLeftNested = (clause: Term) => writeTerm(clause, { ignoreOps: true }).includes("','(','(");
  await fc.assert(
    fc.property(term, goal, (head, body) => {
      const clause = compound(":-", [head, body]);
      fc.pre(!isLeftNested(clause));
      const written = writeClause(clause, { operators, comment: () => "why\nnot" });
      expect(variant(readTerm(written, { operators }).term, clause), written).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test("any text gives terms or a located error", async () => {
  const piece = fc.constantFrom(
    ..."()[]{}|,. \n'\"`\\%01_Xaer-",
    "0'",
    "0x",
    "/*",
    "*/",
    ":-",
    "\\x",
    "\\u",
    "1.0",
    "\uD83D",
  );
  await fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: piece, maxLength: 16 }), fc.string({ unit: "binary" })),
      (source) => {
        try {
          for (const clause of readClauses(source)) expect(source[clause.end - 1]).toBe(".");
        } catch (error) {
          if (!isSourceError(error)) throw error;
          expect(error.column).toBeLessThanOrEqual(error.sourceLine.length + 1);
        }
      },
    ),
    { numRuns: 10_000 },
  );
});

test("a decimal reads as the nearest double", async () => {
  const digits = fc.stringMatching(/^\d{1,10}$/);
  await fc.assert(
    fc.property(digits, digits, (whole, fraction) => {
      const decimal = `${whole}.${fraction}`;
      expect(parseTerm(decimal)).toEqual(float(Number(decimal)));
    }),
  );
});
