/** Zone, children (three at most), income limit, base amount. */
export const BANDS = [
  ["north", 0, 1500, 120],
  ["north", 1, 1900, 160],
  ["north", 2, 2300, 200],
  ["north", 3, 2700, 240],
  ["middle", 0, 1400, 90],
  ["middle", 1, 1800, 125],
  ["middle", 2, 2200, 160],
  ["middle", 3, 2600, 195],
  ["south", 0, 1300, 60],
  ["south", 1, 1700, 90],
  ["south", 2, 2100, 120],
  ["south", 3, 2500, 150],
];

const bands = Object.groupBy(BANDS, ([zone]) => zone);
export function incomeOf(c) {
  let sum = 0;
  for (const { kind, amount } of c.income) if (kind !== "maintenance") sum += amount;
  return sum;
}
export function childrenOf(c) {
  let count = 0;
  for (const age of c.childAged) if (age < 18) count++;
  return count;
}
/** The amount, or 0 for a refusal. */
function decide(c) {
  if (c.age < 18 || c.weeksAbroad > 8) return 0;
  if (!(c.status === "refugee" || ((c.status === "citizen" || c.status === "permanent") && c.months >= 12)))
    return 0;
  if (!(c.tenure === "owner" || (c.tenure === "tenant" && c.rent > 0))) return 0;
  if (c.savings > (c.age >= 65 ? 24000 : 16000)) return 0;
  if (!(c.workHours >= 16 || c.jobseeker || c.age >= 65 || c.disability >= 8 || c.careHours >= 35)) return 0;
  if (c.sanctioned && !c.appealed) return 0;
  const income = incomeOf(c);
  const band = bands[c.zone][Math.min(3, childrenOf(c))];
  const amount = band[3] + (c.disability >= 8 ? 60 : 0) - Math.trunc((income * 5) / 100);
  return income <= band[2] && amount >= 10 ? amount : 0;
}
export const modes = { verdict: () => decide };
