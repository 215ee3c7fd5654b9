/** Words in a row, with an edge between them. Letters and outcomes are numbered, and letter 0 is the edge. */
export interface Text {
  /** The letter at each place. */
  letters: Int32Array;
  /** The same as its neighbours see it, to whom a space or a hyphen is an edge. */
  neighbours: Int32Array;
  /** The phones that each letter gives. */
  outcomes: Int32Array;
  letterCount: number;
  outcomeCount: number;
  /** The classes that rules may name, as their letters. No letter is in two. */
  classes: number[][];
}

/** A condition: the letter at this distance is one of these. */
export interface Condition {
  distance: number;
  letters: number[];
}

/** A rule, and how many more letters it gets right than the rules before it do. */
export interface InducedRule {
  letter: number;
  outcome: number;
  /** They leave no gap on either side of the letter. */
  conditions: Condition[];
  gain: number;
}

/** The most neighbours that a rule may ask about. */
export const MOST_CONDITIONS = 5;
/** A longer set of letters would be hard to read. */
const LARGEST_SET = 8;
/** A rule must mend this much more for each of its conditions to beat a shorter one. */
const CONDITION_COST = 0.3;

/**
 * Default and refine: adds the rule that mends the most letters, again and again. A later rule wins over an earlier.
 * Returns at most `limit` rules, in order, of which each refinement mends at least `leastGain` letters.
 */
export function induceRules(text: Text, limit: number, leastGain: number): InducedRule[] {
  const refiner = new Refiner(text);
  const placesOf = Map.groupBy(text.letters.keys(), (place) => text.letters[place]);
  placesOf.delete(0);
  const next = new Map(
    placesOf.entries().map(([letter, places]) => [letter, refiner.commonest(letter, places)]),
  );
  // A letter with no rule at all is left unsaid, so even a rare one gets its default, if there is room for all.
  const defaultsFirst = placesOf.size <= limit / 2;
  const urgency = (rule: InducedRule): number =>
    defaultsFirst && rule.conditions.length === 0 ? Infinity : rule.gain;

  const rules: InducedRule[] = [];
  while (rules.length < limit && next.size > 0) {
    const rule = next.values().reduce((best, other) => (urgency(other) > urgency(best) ? other : best));
    const places = placesOf.get(rule.letter) as number[];
    rules.push(rule);
    refiner.apply(rule, places);
    const refinement = refiner.best(rule.letter, places, leastGain);
    if (refinement) next.set(rule.letter, refinement);
    else next.delete(rule.letter);
  }
  return rules;
}

/** The places where some conditions hold. */
export function matching(
  { neighbours }: Text,
  conditions: readonly Condition[],
  places: readonly number[],
): number[] {
  return places.filter((place) =>
    conditions.every(({ distance, letters }) => letters.includes(neighbours[place + distance])),
  );
}

class Refiner {
  private readonly text: Text;
  /** Whether the rules so far get each place right. */
  private readonly isRight: Uint8Array;
  /** By outcome: in the places at hand, how many have it and are wrong, and how many have it and are right. */
  private readonly wrong: Int32Array;
  private readonly right: Int32Array;
  private readonly classOf: Int32Array;
  private found: Omit<InducedRule, "letter"> | undefined;
  private bar = 0;

  constructor(text: Text) {
    this.text = text;
    this.isRight = new Uint8Array(text.letters.length);
    this.wrong = new Int32Array(text.outcomeCount);
    this.right = new Int32Array(text.outcomeCount);
    this.classOf = new Int32Array(text.letterCount).fill(-1);
    for (const [number, members] of text.classes.entries())
      for (const letter of members) this.classOf[letter] = number;
  }

  commonest(letter: number, places: number[]): InducedRule {
    const { outcome, gain } = this.bestOutcome(places);
    return { letter, outcome, gain, conditions: [] };
  }

  apply({ conditions, outcome }: InducedRule, places: number[]): void {
    for (const place of matching(this.text, conditions, places)) {
      this.isRight[place] = Number(this.text.outcomes[place] === outcome);
    }
  }

  /** The best rule for a letter, by branch and bound over single letters and classes, and then widened to sets. */
  best(letter: number, places: number[], leastGain: number): InducedRule | undefined {
    this.found = undefined;
    this.bar = leastGain - CONDITION_COST * (MOST_CONDITIONS + 1);
    this.search(places, [], 1, -1, leastGain);
    const found = this.found as Omit<InducedRule, "letter"> | undefined;
    return found?.conditions.reduce((rule, _, i) => this.widened(rule, i, places), { ...found, letter });
  }

  /** Conditions are added to the right first, and then to the left, so that no context is met twice. 0 closes a side. */
  private search(
    places: number[],
    conditions: Condition[],
    right: number,
    left: number,
    leastGain: number,
  ): void {
    const { outcome, gain, bound } = this.bestOutcome(places);
    const cost = CONDITION_COST * conditions.length;
    if (conditions.length > 0 && gain >= leastGain && gain - cost > this.bar) {
      this.found = { outcome, gain, conditions };
      this.bar = gain - cost;
    }
    const canImprove = (mendable: number): boolean =>
      mendable >= leastGain && mendable - cost - CONDITION_COST > this.bar;
    if (conditions.length === MOST_CONDITIONS) return;
    for (const distance of [right, left]) {
      if (distance === 0 || !canImprove(bound)) continue;
      for (const { letters, own, mendable } of this.divide(places, distance)) {
        if (!canImprove(mendable)) break;
        const further = letters[0] === 0 ? 0 : distance + Math.sign(distance);
        const longer = [...conditions, { distance, letters }];
        this.search(own, longer, distance > 0 ? further : 0, distance > 0 ? left : further, leastGain);
      }
    }
  }

  /** The places by their neighbour, and by its class, with the most wrong ones first. */
  private divide(
    places: number[],
    distance: number,
  ): { letters: number[]; own: number[]; mendable: number }[] {
    const { neighbours, classes, letterCount } = this.text;
    const parts: { letters: number[]; own: number[]; mendable: number }[] = [];
    const partOf: number[] = [];
    const add = (key: number, place: number): void => {
      partOf[key] ??=
        parts.push({
          letters: key < letterCount ? [key] : classes[key - letterCount],
          own: [],
          mendable: 0,
        }) - 1;
      parts[partOf[key]].own.push(place);
      parts[partOf[key]].mendable += 1 - this.isRight[place];
    };
    for (const place of places) {
      const neighbour = neighbours[place + distance];
      add(neighbour, place);
      if (this.classOf[neighbour] >= 0) add(letterCount + this.classOf[neighbour], place);
    }
    // Where a class and one of its letters have the same places, the letter says more exactly what was seen.
    return parts.sort(
      (a, b) => b.mendable - a.mendable || a.own.length - b.own.length || a.letters.length - b.letters.length,
    );
  }

  /** The outcome that gains the most at some places, and the most that any could gain at a part of them. */
  private bestOutcome(places: number[]): { outcome: number; gain: number; bound: number } {
    const { wrong, right, isRight } = this;
    const { outcomes } = this.text;
    let allRight = 0;
    for (const place of places) {
      (isRight[place] ? right : wrong)[outcomes[place]]++;
      allRight += isRight[place];
    }
    const best = { outcome: 0, gain: -Infinity, bound: 0 };
    for (const place of places) {
      const outcome = outcomes[place];
      const gain = wrong[outcome] + right[outcome] - allRight;
      if (wrong[outcome] > 0 && gain > best.gain) [best.outcome, best.gain] = [outcome, gain];
      best.bound = Math.max(best.bound, wrong[outcome]);
      wrong[outcome] = right[outcome] = 0;
    }
    return best;
  }

  /** The rule with one condition replaced by the set of letters that do best there, if that gains more. */
  private widened(rule: InducedRule, which: number, places: number[]): InducedRule {
    const { neighbours, outcomes } = this.text;
    const { distance, letters: before } = rule.conditions[which];
    const others = rule.conditions.toSpliced(which, 1);
    const isOutermost = !others.some((other) => other.distance === distance + Math.sign(distance));
    const gains = new Map<number, number>();
    for (const place of matching(this.text, others, places)) {
      const neighbour = neighbours[place + distance];
      if (neighbour === 0 && !isOutermost) continue;
      const gain = Number(outcomes[place] === rule.outcome) - this.isRight[place];
      gains.set(neighbour, (gains.get(neighbour) ?? 0) + gain);
    }
    // One word is too little to add a letter on.
    const best = [...gains]
      .filter(([letter, gain]) => gain >= (before.includes(letter) ? 1 : 2))
      .sort((a, b) => b[1] - a[1])
      .slice(0, LARGEST_SET);
    const gain = best.reduce((sum, [, own]) => sum + own, 0);
    if (gain <= rule.gain + 1) return rule;
    const letters = best.map(([letter]) => letter).sort((a, b) => a - b);
    return { ...rule, gain, conditions: rule.conditions.with(which, { distance, letters }) };
  }
}
