// It has no lists, so JavaScript gives it the sum and the count.
import Engine from "publicodes";
import { BANDS, childrenOf, incomeOf } from "./plain.js";

const all = (...items) => ({ "toutes ces conditions": items });
const any = (...items) => ({ "une de ces conditions": items });
const choose = (si, alors, sinon) => ({ variations: [{ si, alors }, { sinon }] });
const table = (column) => ({
  variations: ["north", "middle", "south"].map((zone) => ({
    si: `zone = '${zone}'`,
    alors: {
      variations: BANDS.filter((row) => row[0] === zone).map((row) => ({
        si: `size = ${row[1]}`,
        alors: row[column],
      })),
    },
  })),
});
const NUMBERS = ["age", "months", "weeksAbroad", "rent", "savings", "workHours", "disability", "careHours"];
const WORDS = ["status", "tenure", "zone"];
const FLAGS = ["jobseeker", "sanctioned", "appealed"];
const engine = new Engine(
  {
    ...Object.fromEntries([...NUMBERS, ...WORDS, ...FLAGS, "income", "children"].map((name) => [name, null])),
    senior: "age >= 65",
    disabled: "disability >= 8",
    resident: all(
      any("status = 'citizen'", "status = 'permanent'", "status = 'refugee'"),
      any("months >= 12", "status = 'refugee'"),
      "weeksAbroad <= 8",
    ),
    housed: any(all("tenure = 'tenant'", "rent > 0"), "tenure = 'owner'"),
    capitalLimit: choose("senior", 24000, 16000),
    active: any("workHours >= 16", "jobseeker", "senior", "disabled", "careHours >= 35"),
    excluded: all("sanctioned", "appealed = non"),
    eligible: all("age >= 18", "resident", "housed", "savings <= capitalLimit", "active", "excluded = non"),
    size: { valeur: "children", plafond: 3 },
    limit: table(2),
    base: table(3),
    extra: choose("disabled", 60, 0),
    taper: "income * 5 // 100",
    due: "base + extra - taper",
    amount: choose(all("eligible", "income <= limit", "due >= 10"), "due", 0),
  },
  { logger: { log() {}, warn() {}, error: console.error } },
);

function situationOf(c) {
  const situation = { income: incomeOf(c), children: childrenOf(c) };
  for (const name of NUMBERS) situation[name] = c[name];
  for (const name of WORDS) situation[name] = `'${c[name]}'`;
  for (const name of FLAGS) situation[name] = c[name] ? "oui" : "non";
  return situation;
}
// Every evaluation builds its explanation, so the verdict costs the same as the trace.
export const modes = {
  "verdict and trace": () => (c) => engine.setSituation(situationOf(c)).evaluate("amount").nodeValue,
};
