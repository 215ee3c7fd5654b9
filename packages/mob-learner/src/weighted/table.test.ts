import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DraftWriter, prune } from "./draft.ts";
import { longer, RuleTable } from "./table.ts";

test("a table gives back, nearly, the weight of each rule that is worth keeping", async () => {
  const rule = fc.record({
    step: fc.nat(20),
    trait: fc.oneof(fc.nat(5), fc.nat(100_000)),
    weight: fc.double({ min: -30, max: 30, noNaN: true }),
    worth: fc.nat(2),
  });
  const rules = fc.uniqueArray(rule, {
    selector: ({ step, trait }) => `${step} ${trait}`,
    maxLength: 400,
    size: "max",
  });
  await fc.assert(
    fc.property(rules, (all) => {
      const draft = new DraftWriter();
      for (const { step, trait, weight, worth } of all) draft.add(longer(0, step), trait, weight, worth);
      const table = new RuleTable(prune(draft.finish(), 1), 1);
      const errors = all.map(({ step, trait, weight, worth }) =>
        Math.abs(table.weight(longer(0, step), trait) - (worth < 1 ? 0 : weight)),
      );
      expect(Math.max(0, ...errors)).toBeLessThanOrEqual(0.12);
    }),
    { numRuns: 25 },
  );
});

test("a context may have more rules than a byte counts", () => {
  const draft = new DraftWriter();
  for (let trait = 0; trait < 1000; trait++) draft.add(7, trait, trait % 2 ? 1 : -1, 1);
  const table = new RuleTable(prune(draft.finish(), 0), 1);
  expect([998, 999, 1000].map((trait) => Math.round(table.weight(7, trait)))).toEqual([-1, 1, 0]);
});
