import type { Factored } from "../factored.ts";
import { FEATURE_NAMES, FIRST_SAID_FEATURE } from "../features.ts";
import type { View } from "./view.ts";

/** These say only which letter it is, so a rule that pairs one with another condition has just that condition. */
const OF_THE_LETTER = ["letter", "kind"].map((name) => FEATURE_NAMES.indexOf(name));

/** For each feature as it is read from the right, the one that asks the same from the left. What has been said has none. */
const MIRRORED = FEATURE_NAMES.map((name, feature) =>
  feature < FIRST_SAID_FEATURE
    ? FEATURE_NAMES.indexOf(name.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+")))
    : FEATURE_NAMES.length + feature,
);

/** A condition that a letter meets, with its row of values. */
export interface Condition {
  feature: number;
  /** The same for the conditions of both directions that ask the same. */
  key: number;
  values: Float64Array;
}

/**
 * The factored rules that apply to one letter, gathered by condition, since there are hundreds.
 * Half the weight of a rule with two conditions is put down to each.
 */
export class Pairs {
  readonly view: View;
  /** The conditions on the letter's surroundings. */
  readonly conditions: Condition[] = [];
  private readonly factored: Factored;
  /** The summed values of the conditions on the letter itself, and those with half the values of the rest. */
  private readonly own: Float64Array;
  private readonly partners: Float64Array;

  constructor(factored: Factored, view: View) {
    this.factored = factored;
    this.view = view;
    this.own = new Float64Array(factored.rank);
    this.partners = new Float64Array(factored.rank);
    const { own, partners } = this;
    for (let i = 0; i < factored.features.length; i++) {
      const feature = factored.features[i];
      const values = factored.valuesOf(i, view.features[feature]);
      const isOwn = OF_THE_LETTER.includes(feature);
      if (!isOwn)
        this.conditions.push({ feature, key: view.backwards ? MIRRORED[feature] : feature, values });
      const sums = isOwn ? own : partners;
      for (let k = 0; k < values.length; k++) sums[k] += values[k];
    }
    for (let k = 0; k < own.length; k++) partners[k] = own[k] + partners[k] / 2;
  }

  /** The weight of the rules that ask nothing of the surroundings. */
  baseline(mapping: number): number {
    return product(this.factored.weighted(this.own, mapping), this.own) / 2;
  }

  /** The weight that is put down to each condition. */
  weights(mapping: number): number[] {
    const weighted = this.factored.weighted(this.partners, mapping);
    return this.conditions.map(({ values }) => product(weighted, values));
  }

  /** The other condition whose rule with this one pushes furthest the way of `sign`, if any does. */
  partnerOf({ values }: Condition, mapping: number, sign: number): Condition | undefined {
    const weighted = this.factored.weighted(values, mapping);
    let partner: Condition | undefined;
    let furthest = 0;
    for (const other of this.conditions) {
      const push = sign * product(weighted, other.values);
      if (push <= furthest || other.values === values) continue;
      partner = other;
      furthest = push;
    }
    return partner;
  }
}

function product(a: Float64Array, b: Float64Array): number {
  let even = 0;
  let odd = 0;
  for (let k = 0; k < a.length; k += 2) {
    even += a[k] * b[k];
    odd += a[k + 1] * b[k + 1];
  }
  return even + odd;
}
