import type { Saved } from "./saved.ts";

const FILES = import.meta.glob<string>("../../../../examples/*/*.{pl,csv}", {
  query: "?raw",
  import: "default",
});

/** By title: the file of a case under `examples/`, and its goal. */
export const PRESETS: Record<string, readonly [example: string, goal: string]> = {
  "Safe to stack (IMEX paper)": ["safe-to-stack/example", "safe_to_stack(obj1, obj2)"],
  "Isosceles triangle (IMEX paper)": ["isosceles/example", "measure(abc, 45)"],
  "Grant: a caseload from a spreadsheet": ["grant/claims", "grant(Case, Amount)"],
  Cup: ["cup/example", "cup(mug)"],
  Suicide: ["suicide/example", "kills(colonel, colonel)"],
  "Fees: a cut": ["fees/example", "fee(p1, Fee)"],
  "Conditional operationality": ["conditional/example", "mailable(book)"],
  "Two boundaries": ["two-boundaries/example", "approve(a17)"],
  "Benefits: a lone parent": ["benefits/example", "award(ana, Amount)"],
  "Benefits: pensioners": ["benefits/pensioners", "award(dora, Amount)"],
  "Benefits: too much capital (fails)": ["benefits/savings", "award(gus, Amount)"],
  "Benefits: a student (fails)": ["benefits/student", "award(finn, Amount)"],
  "Access: nested groups": ["access/example", "may(ines, write, roadmap)"],
  "Access: a deletion": ["access/deletion", "may(lea, delete, old_survey)"],
  "Access: an emergency": ["access/emergency", "may(omar, read, runbook)"],
  "Access: a denial (fails)": ["access/denied", "may(jon, write, roadmap)"],
  "Access: a contractor (fails)": ["access/contractor", "may(kit, read, manual)"],
  "Pricing: a regular customer": ["pricing/example", "quote(o1, Total)"],
  "Pricing: a coupon": ["pricing/coupon", "quote(o2, Total)"],
  "Pricing: a gold customer": ["pricing/gold", "quote(o3, Total)"],
  "Pricing: overdue (fails)": ["pricing/overdue", "quote(o4, Total)"],
  Roles: ["roles/example", "can(ada, approve, invoices)"],
  Routes: ["routes/example", "route(mill, church, Route)"],
  Equations: ["equations/example", "solve(2 * x + 1 = 9, x, X)"],
};

export const FIRST_PRESET: string = Object.keys(PRESETS)[0];

const read = (name: string): Promise<string> =>
  FILES[`../../../../examples/${name}`]?.() ?? Promise.resolve("");

async function loadGrant(preset: string, goal: string): Promise<Saved> {
  const theory = (await Promise.all(["grant/theory.pl", "grant/words.pl"].map(read))).join("\n");
  const tables = Object.entries({ "claims.csv": "", "incomes.csv": "income", "children.csv": "child_aged" });
  const files = await Promise.all(
    tables.map(async ([file, table]) => ({ file, table, text: await read(`grant/${file}`) })),
  );
  const problem = {
    theory,
    example: "age(ana, 17).\n",
    goal: "grant(ana, Amount)",
    overrides: [],
    boundary: 0,
  };
  return {
    preset,
    problem,
    step: 0,
    generalized: false,
    many: true,
    caseload: { goal, files, baseline: theory, expect: "Paid" },
  };
}

export async function loadPreset(preset: string): Promise<Saved> {
  const [path, goal] = PRESETS[preset];
  if (path === "grant/claims") return loadGrant(preset, goal);
  const [theory, example] = await Promise.all([path.replace(/\/.*/, "/theory.pl"), `${path}.pl`].map(read));
  return {
    preset,
    problem: { theory, example, goal, overrides: [], boundary: 0 },
    step: 0,
    generalized: false,
  };
}
