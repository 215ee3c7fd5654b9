import { parseTerm, unifiable } from "@ebl/logic";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answers, load, show } from "../../test/machine.ts";

const argument = fc.constantFrom(
  "a",
  "b",
  "f",
  "1",
  "1.0",
  '"a"',
  "f(a)",
  "f(b)",
  "f(_)",
  "f(a,b)",
  "f(f(a))",
  "[a]",
  "_",
);
const head = fc.tuple(argument, argument).map((args) => `p(${args})`);
const action = fc.tuple(
  fc.constantFrom("assertz", "assertz", "assertz", "asserta", "asserta", "retract", "call", "call"),
  head,
);

test("indexes find what a scan finds, in order, as clauses come and go", async () => {
  await fc.assert(
    fc.property(fc.array(action, { minLength: 150, maxLength: 300 }), (actions) => {
      const theory = load(":- dynamic p/2.");
      const model = [];
      for (const [name, text] of actions) {
        const term = parseTerm(text);
        const matches = model.filter((fact) => unifiable(fact, term));
        if (name === "call") expect(answers(theory, text)).toHaveLength(matches.length);
        else theory.query(`${name}(${text})`).first();
        if (name === "assertz") model.push(term);
        if (name === "asserta") model.unshift(term);
        if (name === "retract" && matches.length > 0) model.splice(model.indexOf(matches[0]), 1);
      }
      expect(answers(theory, "p(_, _)")).toEqual(model.map(show));
    }),
    { numRuns: 15 },
  );
});

test("a look-up on any argument leaves few candidates", () => {
  const theory = load(
    Array.from({ length: 2000 }, (_, n) => `p(${n % 40}, ${n % 50}, id(${n}), "s${n}").`).join("\n"),
  );
  for (const goal of ["p(_,_,id(7),_)", 'p(_,_,_,"s7")', "p(7,7,_,_)"]) {
    expect(theory.candidates(parseTerm(goal)).length).toBeLessThanOrEqual(10);
  }
});

test("a call sees the clauses that were there when it began", () => {
  const theory = load(":- dynamic p/1. p(1). p(2). p(3).");
  expect(answers(theory, "findall(X, (p(X), Y is X + 3, assertz(p(Y))), [1,2,3])")).toHaveLength(1);
  expect(answers(theory, "findall(X, (p(X), retractall(p(_))), [1,2,3,4,5,6])")).toHaveLength(1);
  expect(answers(theory, "p(X)")).toEqual([]);
});
