import { isCyclic, list, listItems, struct, type Term, type Var, variantKey } from "@ebl/logic";
import type { Edit } from "./revision.ts";
import type { Round } from "./round.ts";
import { GATE, type Judge, type Sample, spread } from "./tester.ts";

/*
 * A missing condition or clause is found by assuming it. A gate stands in its place, and is reached with various values
 * of the clause's variables: its instances. Selecting some of them, as a bit each, blocks those uses of the clause or
 * makes those calls hold. A selection that mends a case is a plausible explanation of it.
 */

/** What a gate met in one case. */
export interface Observation {
  readonly sample: Sample;
  readonly instances: readonly (readonly Term[])[];
  readonly bits: ReadonlyMap<string, number>;
  /** In a wrong case, the instances in its smallest explanations. In a right one, those that break it alone. */
  telling: number;
  readonly isRight: Map<number, boolean>;
}

const MOST_INSTANCES = 12;
/** With this few instances, every selection is tried. */
const FEW_INSTANCES = 5;
const WRONG_FIRST = 8;

export const gateGoal = (variables: readonly Term[]): Term => struct(GATE, list(variables));
export const allOf = ({ instances }: Observation): number => 2 ** instances.length - 1;

export class Gate {
  readonly edit: Edit;
  readonly variables: readonly Var[];
  /** The wrong cases that some selection mends. */
  readonly mendable: Observation[] = [];
  /** Some of the right cases that selecting every instance breaks, and how many cases each stands for. */
  readonly breakable: Observation[] = [];
  breakWeight = 1;
  readonly #round: Round;
  readonly #judge: Judge;
  #scanned = 0;

  /** `edit` puts `gateGoal(variables)` into a clause. */
  constructor(round: Round, edit: Edit, variables: readonly Var[]) {
    this.#round = round;
    this.edit = edit;
    this.variables = variables;
    this.#judge = round.judgeOf(edit);
  }

  get mendWeight(): number {
    return this.#round.wrong.length / this.#round.few.length;
  }

  observeWrong(): this {
    const { few } = this.#round;
    const first = spread(few, WRONG_FIRST);
    for (const samples of [first, few.filter((sample) => !first.includes(sample))]) {
      for (const sample of samples) this.#explain(this.observe(sample));
      if (this.mendable.length === 0) break;
    }
    return this;
  }

  /** Goes on through the right cases until it has this many that can be broken, or has seen `most`. */
  observeRight(count: number, most: number): void {
    const { right } = this.#round;
    for (; this.#scanned < Math.min(most, right.length) && this.breakable.length < count; this.#scanned++) {
      const sample = right[this.#scanned];
      if (this.#run(sample, () => true)) continue;
      const seen = this.observe(sample);
      const singles = [...seen.instances.keys()].map((index) => 2 ** index);
      for (const bit of singles) if (!this.isRight(seen, bit)) seen.telling |= bit;
      this.breakable.push(seen);
    }
    this.breakWeight = right.length / Math.max(1, this.#scanned);
  }

  observe(sample: Sample): Observation {
    const instances: Term[][] = [];
    const bits = new Map<string, number>();
    const [withNone, withAll] = [false, true].map((isSelected) =>
      this.#run(sample, (key, values) => {
        if (!bits.has(key) && bits.size < MOST_INSTANCES)
          bits.set(key, 2 ** (instances.push(listItems(values) as Term[]) - 1));
        return isSelected;
      }),
    );
    const isRight = new Map([
      [2 ** bits.size - 1, withAll],
      [0, withNone],
    ]);
    return { sample, instances, bits, telling: 0, isRight };
  }

  isRight(seen: Observation, selection: number): boolean {
    return seen.isRight.getOrInsertComputed(selection, () =>
      this.#run(seen.sample, (key) => ((seen.bits.get(key) ?? 0) & selection) !== 0),
    );
  }

  #explain(seen: Observation): void {
    const all = allOf(seen);
    const singles = [...seen.instances.keys()].map((index) => 2 ** index);
    const others =
      seen.instances.length <= FEW_INSTANCES ? Array.from({ length: all }, (_, index) => index + 1) : [all];
    for (const bit of singles) if (this.isRight(seen, bit)) seen.telling |= bit;
    seen.telling ||= others.find((selection) => this.isRight(seen, selection)) ?? 0;
    if (seen.telling !== 0) this.mendable.push(seen);
  }

  #run(sample: Sample, isSelected: (key: string, values: Term) => boolean): boolean {
    const adds = this.edit.kind === "add-clause";
    this.#round.tester.gate = (values) =>
      isCyclic(values) ? !adds : isSelected(variantKey(values), values) === adds;
    return this.#judge(sample) === "right";
  }
}
