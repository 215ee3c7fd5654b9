import { compound, writeTerm } from "@ebl/logic";
import { expect, test } from "vitest";
import { answers, load } from "../../test/machine.ts";
import { operatorsOf } from "../settings.ts";
import { ProcedureTable } from "./procedure.ts";

test("names that nothing defines do not pile up", () => {
  const table = new ProcedureTable();
  for (let index = 0; index < 50_000; index++) table.procedure(`p${index}`, 1);
  expect(table.all.length).toBeLessThan(5000);
});

test("forgetting names changes no answer", () => {
  const theory = load("ok(X) :- given(X).\nlater(X) :- missing(X).");
  const kept = theory.layer().load("given(1).\nown(X) :- helper(X).\nhelper(2).\nlast(_, mine).");
  const ask = () => answers(kept, "ok(X), own(Y), last([a], Z)");
  const before = ask();
  expect(() => answers(theory, "later(_)")).toThrow("missing/1");
  for (let index = 0; index < 10_000; index++) theory.layer().add(compound(`p${index}`, [index]));
  expect(ask()).toEqual(before);
  expect(
    kept
      .predicates()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["given", "helper", "last", "later", "ok", "own"]);
  expect(answers(theory.layer().load("given(3)."), "ok(X)")).toEqual(["ok(3)"]);
  theory.load("missing(4).\nhelper(5).");
  expect(answers(theory, "later(X), last([a], Y)")).toEqual(["later(4),last([a],a)"]);
  expect(answers(kept, "own(X)")).toEqual(["own(2)", "own(5)"]);
});

test.each([
  "atom_concat(p, N, P), call(m:P)",
  "atom_concat(m, N, M), M:missing",
  "atom_concat(p, N, P), retract(m:P)",
])("qualified names that mean nothing do not pile up: %s", (goal) => {
  const theory = load(":- module(m, [ok/1]).\nok(X) :- own(X).\nown(1).\nbad :- m2:missing.");
  answers(theory, `forall(between(1, 20000, N), ignore(catch((${goal}), _, true)))`);
  expect(operatorsOf(theory).qualified?.size).toBeLessThan(5000);
  const written = (term) => writeTerm(term, { operators: operatorsOf(theory) });
  expect(written(theory.clauses("ok", 1)[0].body)).toMatch(/^m:own\(/);
  expect(written(theory.clauses("m:bad", 0)[0].body)).toBe("m2:missing");
});
