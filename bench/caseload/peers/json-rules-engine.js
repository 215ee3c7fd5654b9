// It has no arithmetic or aggregates, so those are computed facts in JavaScript.
import { Engine } from "json-rules-engine";
import { BANDS, childrenOf, incomeOf } from "./plain.js";

const test = (operator) => (fact, value) => ({ fact, operator, value });
const [is, atLeast, atMost, among] = ["equal", "greaterThanInclusive", "lessThanInclusive", "in"].map(test);
const engine = new Engine();
engine.addFact("total", async (_, facts) => incomeOf({ income: await facts.factValue("income") }));
engine.addFact("size", async (_, facts) =>
  Math.min(3, childrenOf({ childAged: await facts.factValue("childAged") })),
);
engine.addRule({
  priority: 2,
  event: { type: "eligible" },
  conditions: {
    all: [
      atLeast("age", 18),
      among("status", ["citizen", "permanent", "refugee"]),
      { any: [atLeast("months", 12), is("status", "refugee")] },
      atMost("weeksAbroad", 8),
      { any: [{ all: [is("tenure", "tenant"), atLeast("rent", 1)] }, is("tenure", "owner")] },
      { any: [atMost("savings", 16000), { all: [atLeast("age", 65), atMost("savings", 24000)] }] },
      {
        any: [
          atLeast("workHours", 16),
          is("jobseeker", true),
          atLeast("age", 65),
          atLeast("disability", 8),
          atLeast("careHours", 35),
        ],
      },
      { not: { all: [is("sanctioned", true), is("appealed", false)] } },
    ],
  },
  onFailure: () => engine.stop(),
});
for (const [zone, size, limit, base] of BANDS)
  engine.addRule({
    event: { type: "band", params: { base } },
    conditions: { all: [is("zone", zone), is("size", size), atMost("total", limit)] },
  });

// Every run builds its tree of results, so the verdict costs the same as the trace.
async function decide(c) {
  const { events } = await engine.run(c);
  if (events.length < 2) return 0;
  const amount = events[1].params.base + (c.disability >= 8 ? 60 : 0) - Math.trunc((incomeOf(c) * 5) / 100);
  return amount >= 10 ? amount : 0;
}
export const modes = { "verdict and trace": () => decide };
