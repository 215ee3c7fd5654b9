import { compound } from "@ebl/logic";
import { expect, test } from "vitest";
import { answers, load } from "../../test/machine.ts";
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
