import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  type Compound,
  compare,
  compound,
  conjuncts,
  cons,
  copyTerm,
  identical,
  isCyclic,
  isGround,
  listItems,
  match,
  parseTerm,
  resolve,
  struct,
  substitute,
  subsumes,
  subsumesRule,
  type Term,
  type Trail,
  termVariables,
  toRule,
  undo,
  unifiable,
  unify,
  unifyWithOccursCheck,
  variable,
  variant,
  variantKey,
  writeClause,
  writeTerm,
} from "./index.ts";

const shared = [variable("X"), variable("Y"), variable("Z")];
const { term } = fc.letrec<{ term: Term }>((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...shared, ...["a", "1", "1.0", "1r2", '"a"', "'1'"].map((source) => parseTerm(source))),
    fc.array(tie("term"), { minLength: 1, maxLength: 2 }).map((args) => compound("f", args)),
  ),
}));

test("unifying makes terms identical, and undoing restores them", async () => {
  await fc.assert(
    fc.property(term, term, (left, right) => {
      const pair = compound("pair", [left, right]);
      const before = copyTerm(pair);
      const trail: Trail = [];
      if (unifyWithOccursCheck(left, right, trail)) {
        expect([identical(left, right), subsumes(before, resolve(pair))]).toEqual([true, true]);
      } else {
        expect(trail).toEqual([]);
      }
      undo(trail);
      expect(variant(pair, before)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("matching, keys and the standard order agree with each other", async () => {
  await fc.assert(
    fc.property(term, term, (left, right) => {
      const substitution = new Map();
      if (match(left, right, substitution))
        expect(identical(substitute(left, substitution), right)).toBe(true);
      else expect(substitution.size).toBe(0);
      expect(variantKey(left) === variantKey(right)).toBe(variant(left, right));
      expect(compare(left, right) + compare(right, left)).toBe(0);
      expect(compare(left, right) === 0).toBe(identical(left, right));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["p(X) :- q(X, Y), r(Y)", "p(a) :- q(a, b), q(a, c), r(c), s", true],
  ["p(X) :- q(X, Y), r(Y)", "p(a) :- q(a, b), r(c)", false],
  ["p(X, X)", "p(A, B)", false],
  ["p(X) :- q(X, Y), q(Y, X)", "p(A) :- q(A, A)", true],
  ["p(A) :- q(A, A)", "p(X) :- q(X, Y), q(Y, X)", false],
])("%s subsumes %s: %s", (general, specific, expected) => {
  expect(subsumesRule(toRule(parseTerm(general)), toRule(parseTerm(specific)))).toBe(expected);
});

test("literals that share nothing are not retried against each other", () => {
  const many = (make: (index: number) => string) => Array.from({ length: 40 }, (_, index) => make(index));
  const general = parseTerm(`p :- ${many((index) => `q(X${index})`)}, ${many((index) => `r(Y, ${index})`)}`);
  const specific = parseTerm(`p :- ${many((index) => `q(${index}), r(${index}, ${index})`)}`);
  expect(subsumesRule(toRule(general), toRule(specific))).toBe(false);
});

test("a rule subsumes another just when some choice of literals matches", async () => {
  const body = (args: string[], minLength: number, maxLength: number) =>
    fc.array(fc.tuple(fc.constantFrom(...args), fc.constantFrom(...args)), { minLength, maxLength });
  const ruleOf = (pairs) => toRule(parseTerm(`p(X) :- ${pairs.map((pair) => `q(${pair})`)}`));
  const shared = ["X", "Y", "Z", "a", "1", "1.0", "f(Y)"];
  await fc.assert(
    fc.property(body(shared, 1, 3), body(shared, 9, 14), (few, many) => {
      const [general, specific] = [ruleOf(few), ruleOf(many)];
      const choices = general.body.reduce(
        (lists) => lists.flatMap((chosen) => specific.body.map((literal) => [...chosen, literal])),
        [[specific.head]],
      );
      const pattern = struct("all", general.head, ...general.body);
      expect(subsumesRule(general, specific)).toBe(
        choices.some((chosen) => subsumes(pattern, struct("all", ...chosen))),
      );
    }),
  );
});

test("a long chain of one predicate is matched without trying every pair", () => {
  const chain = `p(X0) :- ${Array.from({ length: 30_000 }, (_, index) => `\\+ q(X${index}, X${index + 1})`)}`;
  expect(subsumesRule(toRule(parseTerm(chain)), toRule(parseTerm(chain)))).toBe(true);
});

// Any recursion overflows JavaScript's stack long before this depth.
const DEPTH = 100_000;

test.each([
  ["arguments", `${"f(".repeat(DEPTH)}X${")".repeat(DEPTH)}`],
  ["lists", `${"[".repeat(DEPTH)}X${"]".repeat(DEPTH)}`],
  ["left operands", `X${"+1".repeat(DEPTH)}`],
  ["right operands", `h:-${"a,".repeat(DEPTH)}X`],
])("deeply nested %s work in every operation", (_, source) => {
  const deep = parseTerm(source);
  const copy = copyTerm(deep);
  expect(writeTerm(copy) === source).toBe(true);
  expect([variant(deep, copy), unifiable(deep, copy), compare(deep, copy)]).toEqual([true, true, -1]);
  expect([termVariables(deep).length, isCyclic(deep), variantKey(deep) === variantKey(copy)]).toEqual([
    1,
    false,
    true,
  ]);
  expect(writeClause(deep).length).toBeGreaterThan(DEPTH);
});

function tied(make: (self: Term) => Compound) {
  const self = variable();
  unify(self, make(self), []);
  return self;
}

test("cyclic terms end every operation", () => {
  const once = tied((self) => compound("f", [self, self]));
  const twice = tied((self) => compound("f", [compound("f", [self, self]), self]));
  expect([isCyclic(once), isGround(once), identical(once, twice), unifiable(once, twice)]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(variant(copyTerm(once), twice)).toBe(true);
  expect(writeTerm(copyTerm(once))).toBe("f(...,...)");
  expect(
    writeTerm(
      tied((self) => compound("+", [self, 1])),
      { maxLength: 50 },
    ),
  ).toBe("...");
  expect(listItems(tied((self) => cons("a", self)))).toBeUndefined();
  expect(writeTerm(tied((self) => cons("a", self)))).toBe("[a|...]");
  expect(conjuncts(tied((self) => compound(",", ["a", self])))).toContain("a");
  expect(() => variantKey(once)).toThrow("cyclic");
});

test("a term with shared parts is not walked as a tree", () => {
  let doubled: Term = variable();
  for (let level = 0; level < 200; level++) doubled = compound("f", [doubled, doubled]);
  expect([variant(doubled, copyTerm(doubled)), termVariables(doubled).length, isCyclic(doubled)]).toEqual([
    true,
    1,
    false,
  ]);
});
