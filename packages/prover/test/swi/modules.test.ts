import { writeTerm } from "@ebl/logic";
import SWIPL from "swipl-wasm";
import { expect, test } from "vitest";
import { readGoal, Theory } from "../../src/index.ts";
import { MODULE_PROGRAMS } from "./module-programs.ts";

const REPORTER = `
report(Source, Report) :-
    term_string(Goal, Source), term_variables(Goal, Variables),
    catch(findall(Variables, Goal, Result), error(Formal, _), (functor(Formal, Result, _))),
    numbervars(Result, 0, _), format(atom(Report), "~q", [Result]).
`;

function load(files: Record<string, string>) {
  return new Theory({ readFile: (file) => ({ file, text: files[file] }) }).load(files.main, { file: "main" });
}

test.each(MODULE_PROGRAMS)("$title, as in SWI-Prolog", async ({ files, goals }) => {
  const swipl = await SWIPL({ arguments: ["-q"], printErr() {} });
  for (const [name, text] of Object.entries({ ...files, reporter: REPORTER }))
    swipl.FS.writeFile(`/${name}.pl`, `${text}\n`);
  swipl.prolog.query("consult('/main.pl'), consult('/reporter.pl')").once();
  const [plain, recording] = [load(files).load(REPORTER), load(files).layer().load(REPORTER)];
  for (const Source of goals) {
    const { Report } = swipl.prolog.query("report(Source, Report)", { Source }).once() as { Report: string };
    expect
      .soft(plain.query("report(Source, Report)", { Source }).first()?.values.Report, Source)
      .toEqual(Report === "[]" ? [] : Report);
    const answer = recording.query("report(Source, Report)", { Source }, { proofs: true }).first();
    expect.soft(answer?.values.Report, `in a layer: ${Source}`).toEqual(Report === "[]" ? [] : Report);
    for (const pending = [answer?.proof]; pending.length > 0;)
      pending.push(...(pending.pop()?.children ?? []));
  }
});

test.each([
  [
    { main: ":- use_module(a), use_module(b).", a: ":- module(a, [p/0]). p.", b: ":- module(b, [p/0]). p." },
    "already imports it from a",
  ],
  [{ main: ":- use_module(a, [p/0]).\np.", a: ":- module(a, [p/0]). p." }, "user cannot define it too"],
  [{ main: ":- [a, b].", a: ":- module(m, []).", b: ":- module(m, [])." }, "already declared in a"],
  [{ main: ":- module(m, []).\natom(a)." }, "no permission to modify"],
  [{ main: ":- module(m, []).\np :- q.\natom(a) :- p.\nq." }, "main:3:1: no permission to modify"],
  [
    { main: ":- module(m, []).\n:- module_transparent p/1." },
    "declare the goal arguments with meta_predicate",
  ],
])("%j is refused", (files, message) => {
  expect(() => load(files)).toThrow(message);
});

test("a case adds to an exported predicate, or to a private one that it names, and is warned if it forgets to", () => {
  const warnings: string[] = [];
  const theory = load({
    main: ":- module(m, [ok/1, age/2]).\n:- dynamic age/2, resident/1.\nok(P) :- age(P, _), resident(P), alive(P).",
  });
  const holds = (facts: string) => {
    const layer = theory.layer("case", { warn: ({ message }) => warnings.push(message) }).load(facts);
    return layer.query("ok(al)").first() !== undefined;
  };
  expect(holds("age(al, 30). m:resident(al). alive(al).")).toBe(true);
  expect(holds("age(al, 30). m:resident(al). alive(al). m:alive(bo).")).toBe(false);
  expect(warnings).toEqual([]);
  expect(holds("age(al, 30). resident(al). alive(al).")).toBe(false);
  expect(warnings).toEqual([expect.stringContaining("write m:resident")]);
  expect(writeTerm(readGoal(theory, "m:(ok(X), resident(X))").goal)).toBe("ok(X),'m:resident'(X)");
});

test("an argument is data again once a library predicate of that name is replaced", () => {
  expect(load({ main: "late :- time(noon:sharp).\ntime(noon:sharp)." }).query("late").first()).toBeDefined();
  const theory = load({ main: ":- module(m, [over/1]).\nover(P) :- limit(P, L), L > 1." });
  const withCase = theory.layer().addFacts("limit", [{ who: "al", most: 2 }], { columns: ["who", "most"] });
  expect(withCase.query("over(al)").first()).toBeDefined();
});

test("a module's facts and rules keep their order, and a hook sees the rules above it", () => {
  const main = `:- module(m, [p/1]).
    p(1). p(X) :- two(X). p(3). two(X) :- X = 2.
    term_expansion(four, p(X)) :- two(Y), X is 2 * Y.
    four.`;
  expect(Array.from(load({ main }).query("p(X)"), ({ values }) => values.X)).toEqual([1, 2, 3, 4]);
});
