// It has no trace. JSON Logic has no "let", so the decision is three rules, each fed by those before.
import { LogicEngine } from "json-logic-engine";
import { BANDS } from "./plain.js";

const op =
  (name) =>
  (...args) => ({ [name]: args });
const [and, or, not, when, is, atLeast, atMost] = ["and", "or", "!", "if", "===", ">=", "<="].map(op);
const v = (name) => ({ var: name });
const engine = new LogicEngine();
engine.addMethod("floor", ([value]) => Math.floor(value), { deterministic: true, sync: true });
const eligible = and(
  atLeast(v("age"), 18),
  { in: [v("status"), ["citizen", "permanent", "refugee"]] },
  or(atLeast(v("months"), 12), is(v("status"), "refugee")),
  atMost(v("weeksAbroad"), 8),
  or(and(is(v("tenure"), "tenant"), { ">": [v("rent"), 0] }), is(v("tenure"), "owner")),
  atMost(v("savings"), when(atLeast(v("age"), 65), 24000, 16000)),
  or(
    atLeast(v("workHours"), 16),
    v("jobseeker"),
    atLeast(v("age"), 65),
    atLeast(v("disability"), 8),
    atLeast(v("careHours"), 35),
  ),
  not(and(v("sanctioned"), not(v("appealed")))),
);
const sum = (list, term) => ({ reduce: [v(list), { "+": [v("accumulator"), term] }, 0] });
const income = sum("income", when(is(v("current.kind"), "maintenance"), 0, v("current.amount")));
const size = { min: [3, sum("childAged", when({ "<": [v("current"), 18] }, 1, 0))] };
const due = (base) => ({
  "-": [
    { "+": [base, when(atLeast(v("disability"), 8), 60, 0)] },
    { floor: [{ "/": [{ "*": [v("income"), 5] }, 100] }] },
  ],
});
const amount = when(
  ...BANDS.flatMap(([zone, count, limit, base]) => [
    and(is(v("zone"), zone), is(v("size"), count)),
    when(and(atMost(v("income"), limit), atLeast(due(base), 10)), due(base), 0),
  ]),
  0,
);
const [isEligible, incomeOf, sizeOf, amountOf] = [eligible, income, size, amount].map((rule) =>
  engine.build(rule),
);
export const modes = {
  verdict: () => (c) =>
    isEligible(c)
      ? amountOf({ zone: c.zone, disability: c.disability, income: incomeOf(c), size: sizeOf(c) })
      : 0,
};
