import { failingConditions } from "@ebl/prover/why";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { example, theoryOf } from "../../test/support.ts";
import { blockersOf } from "./refusals.ts";
import { Sorter } from "./sorter.ts";

const between = (min, max) => fc.integer({ min, max });
const mostly = (usual, rare) => fc.oneof({ weight: 4, arbitrary: usual }, rare);
const orMissing = (value) => fc.option(value, { freq: 12 });

const claims = fc.record({
  age: orMissing(between(10, 85)),
  status: orMissing(fc.constantFrom("citizen", "citizen", "refugee", "visitor")),
  months: orMissing(between(0, 60)),
  weeksAbroad: orMissing(between(0, 10)),
  tenure: orMissing(fc.constantFrom("tenant", "owner", "lodger")),
  rent: orMissing(between(0, 3)),
  savings: orMissing(between(0, 30_000)),
  zone: orMissing(fc.constantFrom("north", "south")),
  workHours: orMissing(between(0, 40)),
  jobseeker: fc.boolean(),
  disability: orMissing(between(0, 10)),
  careHours: orMissing(between(0, 40)),
  sanctioned: mostly(fc.constant(false), fc.constant(true)),
  appealed: fc.boolean(),
  income: fc.array(fc.record({ kind: fc.constantFrom("wages", "maintenance"), amount: between(100, 1500) }), {
    maxLength: 3,
  }),
  childAged: fc.array(between(0, 21), { maxLength: 3 }),
});

/** A failing condition's goal as it is written, and that of each failing call above it. */
const sourcesOf = (condition) => (condition ? [condition.source, ...sourcesOf(condition.above)] : []);

test("group and why find the same conditions failing", async () => {
  const sorter = new Sorter(theoryOf(example("grant/theory.pl")), { goal: "grant(Case, Amount)" });
  let compared = 0;
  await fc.assert(
    fc.property(claims, (claim) => {
      const { answer, tally } = sorter.sort(claim, 1);
      if (answer !== undefined) return;
      const conditions = failingConditions(sorter.runner.layer, sorter.mapping.goalOf(1));
      const blockers = blockersOf(tally.failure).map(({ site }) => site.goal);
      expect(conditions.flatMap(sourcesOf)).toEqual(expect.arrayContaining(blockers));
      // `why` also runs on past a failing test, to conditions that use its values. Those follow a blocker in its clause.
      const clauses = blockersOf(tally.failure).map(({ site }) => site.clause);
      for (const condition of conditions)
        expect(blockers.includes(condition.source) || clauses.includes(condition.clause)).toBe(true);
      expect(blockers).toContain(conditions[0].source);
      compared += blockers.length;
    }),
    { numRuns: 500, seed: 1 },
  );
  expect(compared).toBeGreaterThan(500);
});
