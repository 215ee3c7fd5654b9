import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Theory } from "../../index.ts";
import { why, whyText } from "../../why.ts";

const GRANT = `:- dynamic age/2, savings/2, status/2, asset/3, enrolled/1, sanction/2, rate/2.
adult(P) :- age(P, Y), Y >= 18.
modest(P) :- savings(P, S), limit(P, L), S =< L.
limit(P, 24000) :- age(P, Y), Y >= 65, !.
limit(_, 16000).
resident(P) :- status(P, S), may_reside(S).
may_reside(citizen).
small(P) :- aggregate_all(sum(V), asset(P, _, V), T), T * 3 < 1000.
clean(P) :- \\+ barred(P).
barred(P) :- sanction(P, _).
cheap(P) :- rate(P, R), R < 0.25.
age(al, 15). savings(al, 30000). status(al, visitor). asset(al, car, 400). asset(al, boat, 500).
sanction(al, s1). sanction(al, s2). rate(al, 0.5). enrolled(bo).`;

const changed = (goal, change, more = "") => why(new Theory().load(`${GRANT}\n${more}`), goal, { change });
const edits = ({ changes }) =>
  changes.map(({ retract, assert }) =>
    [...retract.map((fact) => `-${fact}`), ...assert.map((fact) => `+${fact}`)].sort().join(" "),
  );

test.each([
  ["modest(al)", ["savings/2"], ["+savings(al, 16000) -savings(al, 30000)"]],
  [
    "adult(al), modest(al)",
    ["savings/2", "age/2"],
    ["+age(al, 18) +savings(al, 16000) -age(al, 15) -savings(al, 30000)"],
  ],
  ["resident(al)", ["status/2"], ["+status(al, citizen) -status(al, visitor)"]],
  ["enrolled(al)", ["enrolled/1"], ["+enrolled(al)"]],
  ["adult(cy)", ["age/2"], ["+age(cy, 18)"]],
  ["clean(al)", ["sanction/2"], ["-sanction(al, s1) -sanction(al, s2)"]],
  ["cheap(al)", ["rate/2"], ["+rate(al, 0.24) -rate(al, 0.5)"]],
  ["limit(al, 24000)", ["age/2"], ["+age(al, 65) -age(al, 15)"]],
])("%s with %j", (goal, change, expected) => {
  expect(edits(changed(goal, change))).toEqual(expected);
});

test("where no one fact is enough, several move, and no further than they must", () => {
  const [{ assert }] = changed("small(al)", ["asset/3"]).changes;
  expect(assert.reduce((total, fact) => total + Number(/(\d+)\)$/.exec(fact)[1]), 0)).toBe(333);
});

test("a change reads as advice", () => {
  expect(whyText(changed("modest(al)", ["savings/2"]))).toContain("savings of at most 16000, not 30000");
});

test("the theory can say what may change, and within what bounds", () => {
  expect(edits(changed("modest(al)", [], "changeable(savings(_, _))."))).toHaveLength(1);
  expect(changed("modest(al)", [], "changeable(savings(_, S)) :- S > 20000.").changes).toEqual([]);
  expect(changed("modest(al)", [], "changeable(savings(bo, _)).").changes).toEqual([]);
  expect(changed("modest(al)", false, "changeable(savings(_, _)).").changes).toBeUndefined();
  expect(changed("modest(al)", []).changes).toBeUndefined();
});

test.each([
  ["adult(al)", "none exists"],
  ["modest(al), adult(al)", "none exists"],
  ["modest(al), savings(al, S), S > 50000", "none found"],
])("%s: %s", (goal, noChange) => {
  expect(changed(goal, ["savings/2"])).toMatchObject({ changes: [], noChange });
});

test.each([
  ["savings", /a name and an arity/],
  ["savings/3", /It has savings\/2/],
  ["adult/1", /has no facts/],
])("%s is refused", (indicator, message) => {
  expect(() => changed("adult(al)", [indicator])).toThrow(
    expect.objectContaining({ code: "not-changeable", message: expect.stringMatching(message) }),
  );
});

test("every change works and is tight, and none exists where the report says so", {
  timeout: 60_000,
}, async () => {
  const VALUES = [0, 1, 2, 3, 4, 5, 6, 7];
  const compared = fc.tuple(
    fc.constantFrom("a", "b", "c"),
    fc.constantFrom("<", ">", "=<", ">=", "=:="),
    fc.integer({ min: 1, max: 6 }),
  );
  const atomic = fc.oneof(
    {
      weight: 4,
      arbitrary: compared.map(
        ([name, op, limit]) => `(${name}(al, ${name.toUpperCase()}), ${name.toUpperCase()} ${op} ${limit})`,
      ),
    },
    fc.constantFrom("(a(al, A), b(al, B), A + B > 8)", "(a(al, A), c(al, C), A < C)", "!"),
  );
  const condition = fc.oneof(
    { weight: 3, arbitrary: atomic },
    atomic.map((goal) => `\\+ ${goal}`),
    fc.tuple(atomic, atomic).map(([a, b]) => `(${a} ; ${b})`),
  );
  const bodies = fc.array(fc.array(condition, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 2,
  });
  const counts = { changes: 0, proved: 0, missed: 0 };
  await fc.assert(
    fc.property(
      bodies,
      bodies,
      fc.array(fc.constantFrom(...VALUES), { minLength: 3, maxLength: 3 }),
      (top, sub, [a, b, c]) => {
        const clauses = (head, all, more) =>
          all.map((body) => `${head} :- ${[...body, ...more].join(", ")}.`).join("\n");
        const rules = new Theory().load(
          `:- dynamic a/2, b/2, c/2.\n${clauses("p", top, ["q"])}\n${clauses("q", sub, [])}`,
        );
        const facts = [`a(al, ${a})`, `b(al, ${b})`, `c(al, ${c})`];
        const withFacts = (all) => rules.layer().load(all.map((fact) => `${fact}.`).join("\n"));
        const holds = (all) => withFacts(all).query("p").first() !== undefined;
        const { changes, noChange } = why(withFacts(facts), "p", { change: ["a/2", "b/2"] });
        for (const { retract, assert } of changes ?? []) {
          counts.changes++;
          const after = [...facts.filter((fact) => !retract.includes(fact)), ...assert];
          expect([...retract, ...assert].every((fact) => /^[ab]/.test(fact))).toBe(true);
          expect(holds(after)).toBe(true);
          for (const old of retract) {
            const fact = assert.find((each) => each[0] === old[0]);
            const others = after.filter((each) => each !== fact);
            expect(holds([...others, old])).toBe(false);
            if (fact === undefined) continue;
            const [from, to] = [old, fact].map((each) => Number(/-?\d+/.exec(each)[0]));
            expect(holds([...others, `${old[0]}(al, ${to + Math.sign(from - to)})`])).toBe(false);
          }
        }
        const exists = () =>
          VALUES.some((x) => VALUES.some((y) => holds([`a(al, ${x})`, `b(al, ${y})`, facts[2]])));
        if (noChange === "none exists") expect(++counts.proved > 0 && exists()).toBe(false);
        if (noChange === "none found" && exists()) counts.missed++;
      },
    ),
    { numRuns: 120, seed: 1 },
  );
  expect(counts.proved).toBeGreaterThan(4);
  expect(counts.missed, JSON.stringify(counts)).toBeLessThan(counts.changes / 20);
});
