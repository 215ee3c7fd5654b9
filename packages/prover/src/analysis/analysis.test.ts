import { parseTerm, writeTerm } from "@ebl/logic";
import { expect, test } from "vitest";
import { hostFunction, hostRelation, Theory } from "../index.ts";
import { analysisOf, Effect, goalOf, keyOf, scratchLayer, volatileCount } from "../internal.ts";
import { libraryIndicators } from "../library/index.ts";
import { source } from "../library/source.ts";

const SHOWN = Object.entries(Effect).filter(([name]) => !/^(CASE|NONLOGICAL|EVALUATES)$/.test(name));
const namesOf = (bits) => SHOWN.flatMap(([name, bit]) => (bits & bit ? [name] : [])).join(" ");
const effects = (theory, goal) => namesOf(analysisOf(theory).effectsOf(parseTerm(goal)));

test.each([
  ["p :- random(2) =:= 0.", "VOLATILE"],
  ["p :- f(E), _ is E. f(1 + random(9)).", "FACTS VOLATILE"],
  ["p :- f(E), _ is E. f(1). q(X) :- X is random(3).", "FACTS"],
  ["p :- q. q :- p. q :- must_be(integer, a).", "THROWS"],
  ["p :- nth0(0, [a], _).", ""],
  ["p :- format(atom(_), '~w', [a]).", ""],
  ["p :- maplist([X]>>format('~w', [X]), [a]).", "PRINTS"],
  ["p :- maplist([_]>>nb_getval(a), [a], _).", "READS_GLOBALS"],
  ["p :- phrase(([a], (q ; {nl})), _). q --> {assertz(r)}.", "PRINTS CHANGES_CLAUSES"],
  ["p :- f(G), call(G, a). f(q). q(X) :- print(X). r :- throw(a).", "FACTS PRINTS UNKNOWN_GOAL"],
  ["p :- maplist(call, [nl]).", "PRINTS UNKNOWN_GOAL"],
  ["p :- assertz((q :- nl)).", "PRINTS CHANGES_CLAUSES UNKNOWN_GOAL"],
  ["p :- maplist(nl, _). maplist(_, _) :- true, true.", ""],
  ["p :- setof(X, Y^clause(X, Y), _).", "READS_CLAUSES"],
])("%s may do: %s", (program, expected) => {
  expect(effects(new Theory().load(program), "p")).toBe(expected);
});

test("the data of a case and of the question counts, and only for them", () => {
  const theory = new Theory().load("roll(E, X) :- X is E. p :- f(E), roll(E, _).");
  const volatile = theory.layer().load("f(random(6)).");
  expect(analysisOf(volatile).shared).toBe(analysisOf(theory));
  expect([volatile, theory.layer().load("f(6)."), theory].map((each) => effects(each, "p"))).toEqual([
    "VOLATILE",
    "",
    "",
  ]);
  expect(effects(theory, "roll(cputime, _)")).toBe("VOLATILE");
  expect(effects(theory.layer().load("f(1) :- nl."), "p")).toBe("PRINTS");
  volatile.query("p").first();
  expect(volatileCount(theory)).toBe(1);
});

test("each library predicate declares the effects that its clauses have", () => {
  const declared = analysisOf(new Theory());
  const derived = analysisOf(new Theory().load(source));
  const wanted = Effect.PRINTS | Effect.VOLATILE | Effect.CHANGES_CLAUSES | Effect.CHANGES_GLOBALS;
  const undeclared = libraryIndicators().filter((key) => {
    const [, name, arity] = /(.*)\/(\d+)/.exec(key);
    const predicate = { name, arity: Number(arity) };
    return derived.componentOf(predicate).effects & wanted & ~declared.componentOf(predicate).effects;
  });
  // It sets a flag to the value that it has.
  expect(undeclared).toEqual(["get_flag/2"]);
});

test("calls say whether their order can be seen, and can be replaced", () => {
  const analysis = analysisOf(new Theory());
  const body = parseTerm("a, (b, ! ; c), \\+ d, (e -> f), maplist(g(1), _)");
  const calls = analysis.callsIn(body).filter(({ callee }) => /^[a-g]$/.test(callee.name));
  expect(calls.filter((call) => call.ordered).map((call) => keyOf(call.callee))).toEqual([
    "a/0",
    "b/0",
    "e/0",
    "g/2",
  ]);
  expect(calls.filter((call) => call.positive).map((call) => call.term)).toEqual(["a", "b", "c", "f"]);
  const mapped = analysis.mapCalls(body, ({ callee }, term) => (/^[dg]$/.test(callee.name) ? "x" : term));
  expect(writeTerm(mapped)).toBe("a,(b,!;c),\\+x,(e->f),maplist(x,A)");
});

test("determinism and groundness follow from the mode", () => {
  const theory = new Theory().load(`
    band(low, X) :- X is 1. band(high, X) :- atom_length(abc, X).
    first(L, X) :- member(X, L), !.`);
  const of = (name, ground) => analysisOf(theory).behaviourOf({ name, arity: ground.length }, ground);
  expect(of("band", [true, false])).toMatchObject({ deterministic: true, grounds: [true, true] });
  expect(of("band", [false, false])).toMatchObject({ deterministic: false, grounds: [true, true] });
  expect(of("first", [false, false])).toMatchObject({ deterministic: true, grounds: [false, false] });
  expect(of("append", [true, true, false]).deterministic).toBe(true);
  expect(of("append", [false, false, true])).toMatchObject({
    deterministic: false,
    grounds: [true, true, true],
  });
  expect(of("findall", [false, false, false]).binds).toEqual([false, false, true]);
});

test("a host predicate declares as a built-in does, and a mistake is named", () => {
  let sent = 0;
  const theory = new Theory().define({
    "send/1": hostRelation(() => ++sent > 0, "writes"),
    "now/1": hostFunction(() => 1, { effects: ["volatile"], throws: false }),
  });
  expect(effects(theory, "send(a)")).toBe("ACTS READS_HOST THROWS");
  expect(effects(theory, "now(_)")).toBe("VOLATILE");
  expect(scratchLayer(theory).query("send(a)").first()).toBeDefined();
  expect(sent).toBe(0);
  for (const declared of [
    { modes: ["+,+"] },
    { effects: ["prints"] },
    { effects: ["loud"] },
    { purity: "nice" },
  ]) {
    expect(() => theory.define({ "bad/1": hostFunction(() => 1, declared) })).toThrow(
      /host predicate bad\/1/,
    );
  }
});

test("a goal takes values, as text or as a term", () => {
  const theory = new Theory();
  expect(writeTerm(goalOf(theory, "p(Id, X)", { Id: "K7" }))).toBe("p('K7',X)");
  expect(writeTerm(goalOf(theory, parseTerm("p(Id, X)"), { Id: "K7" }))).toBe("p('K7',X)");
  expect(() => goalOf(theory, "p(X)", { Id: 1 })).toThrow(
    expect.objectContaining({ code: "unknown-variable" }),
  );
});
