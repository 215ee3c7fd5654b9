import type { Problem } from "./analysis.ts";

const FILES = import.meta.glob<string>("../../../../examples/*/*.pl", { query: "?raw", import: "default" });

/** By title: the file of a case under `examples/`, and its goal. */
export const PRESETS: Record<string, readonly [example: string, goal: string]> = {
  "Safe to stack (IMEX paper)": ["safe-to-stack/example", "safe_to_stack(obj1, obj2)"],
  "Isosceles triangle (IMEX paper)": ["isosceles/example", "measure(abc, 45)"],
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

export async function loadPreset(title: string): Promise<Problem> {
  const [path, goal] = PRESETS[title];
  const read = (name: string): Promise<string> =>
    FILES[`../../../../examples/${name}.pl`]?.() ?? Promise.resolve("");
  const [theory, example] = await Promise.all([read(path.replace(/\/.*/, "/theory")), read(path)]);
  return { theory, example, goal, overrides: [], boundary: 0 };
}
