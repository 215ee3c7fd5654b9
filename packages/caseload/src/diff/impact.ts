import { toTerm } from "@ebl/prover/internal";
import type { Decision } from "../decide/decision.ts";
import { numberOf, rounded } from "../decide/format.ts";

/** What some changes come to. The amount is the goal's last variable, if that is a number, and 0 for a refusal. */
export interface Impact {
  /** How many cases were refused, and now hold. */
  readonly gained: number;
  /** How many held, and are now refused. */
  readonly lost: number;
  /** How many still hold, with a higher amount. */
  readonly higher: number;
  readonly lower: number;
  /** How many changed in another way: in a value that is no amount, or to or from an error. */
  readonly other: number;
  /** The sum of the amounts' rises, that of their falls, which is negative, and the sum of both. */
  readonly increase: number;
  readonly decrease: number;
  readonly net: number;
}

/** Undefined for an error, or a value that is no number. */
export function amountOf({ holds, values }: Decision, name: string | undefined): number | undefined {
  if (values === undefined || name === undefined) return undefined;
  const amount = holds ? numberOf(toTerm(values[name], () => name)) : 0;
  return amount === undefined ? amount : Number(amount);
}

export function impactOf(
  changes: readonly { before: Decision; after: Decision }[],
  name: string | undefined,
): Impact {
  const counts = { gained: 0, lost: 0, higher: 0, lower: 0, other: 0 };
  let [increase, decrease] = [0, 0];
  for (const { before, after } of changes) {
    const change = (amountOf(after, name) ?? Number.NaN) - (amountOf(before, name) ?? Number.NaN);
    if (change > 0) increase += change;
    if (change < 0) decrease += change;
    if (before.holds === false && after.holds) counts.gained++;
    else if (before.holds && after.holds === false) counts.lost++;
    else counts[change > 0 ? "higher" : change < 0 ? "lower" : "other"]++;
  }
  [increase, decrease] = [rounded(increase), rounded(decrease)];
  return { ...counts, increase, decrease, net: rounded(increase + decrease) };
}
