import { ZenEngine } from "@gorules/zen-engine";
import { BANDS } from "./plain.js";

const node = (id, type, content) => ({
  id,
  name: id,
  type,
  position: { x: 0, y: 0 },
  content: content ?? {},
});
const expressions = (id, passThrough, values) =>
  node(id, "expressionNode", {
    passThrough,
    expressions: Object.entries(values).map(([key, value]) => ({ id: key, key, value })),
  });
const column = (field) => ({ id: field, name: field, field });
const nodes = [
  node("in", "inputNode"),
  expressions("conditions", false, {
    adult: "age >= 18",
    resident:
      "status in ['citizen', 'permanent', 'refugee'] and (months >= 12 or status == 'refugee') and weeksAbroad <= 8",
    housed: "(tenure == 'tenant' and rent > 0) or tenure == 'owner'",
    withinCapital: "savings <= (age >= 65 ? 24000 : 16000)",
    active: "workHours >= 16 or jobseeker or age >= 65 or disability >= 8 or careHours >= 35",
    excluded: "sanctioned and not appealed",
    income: "sum(map(income, #.kind == 'maintenance' ? 0 : #.amount))",
    size: "min([3, count(childAged, # < 18)])",
    extra: "disability >= 8 ? 60 : 0",
    zone: "zone",
  }),
  node("bands", "decisionTableNode", {
    hitPolicy: "first",
    passThrough: true,
    inputs: ["zone", "size"].map(column),
    outputs: ["limit", "base"].map(column),
    rules: BANDS.map(([zone, size, limit, base], row) => ({
      _id: `${row}`,
      zone: `'${zone}'`,
      size: `${size}`,
      limit: `${limit}`,
      base: `${base}`,
    })),
  }),
  expressions("amount", false, {
    due: "base + extra - floor(income * 5 / 100)",
    amount:
      "adult and resident and housed and withinCapital and active and (not excluded) and income <= limit and $.due >= 10 ? $.due : 0",
  }),
  node("out", "outputNode"),
];
const edges = nodes
  .slice(1)
  .map(({ id }, index) => ({ id: `to ${id}`, type: "edge", sourceId: nodes[index].id, targetId: id }));
const decision = new ZenEngine().createDecision({ nodes, edges });
const run = (options) => async (c) => (await decision.evaluate(c, options)).result.amount;
const batched = (decide) => Object.assign(decide, { batch: 200 });
export const modes = {
  verdict: () => run(),
  "verdict, 200 in flight": () => batched(run()),
  "trace, 200 in flight": () => batched(run({ trace: true })),
};
