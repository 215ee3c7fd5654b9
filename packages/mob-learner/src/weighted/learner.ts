import { doubled } from "./arrays.ts";
import { type Draft, DraftWriter } from "./draft.ts";
import type { Needs } from "./features.ts";
import { RULE_SIZE, SQUARED_GRADIENTS, TRAIT, WEIGHT } from "./growing-layout.ts";
import { GrowingTable } from "./growing-table.ts";
import { ASPECT_COUNT, type Inventory } from "./inventory.ts";
import { type OnlineLearner, SUCCESS } from "./passes.ts";
import { DRAWS, nextSeed, Random } from "./random.ts";
import type { Schedule } from "./schedule.ts";
import { softmax } from "./softmax.ts";
import type { Templates } from "./templates.ts";

/** A letter whose right mapping gets less than this is a failure, and new rules are proposed for it. */
const FAILURE = 0.85;
/** A wrong mapping that gets more than this has rules proposed against it. */
const RIVAL = 0.25;
/** The few rules of a compact model have further to go. */
const PRUNED_RATE_FACTOR = 2.5;
const NEGLIGIBLE_GRADIENT = 0.01;
/** A compact model is cut again after one more pass, at this many times the worth. */
const SECOND_CUT = 5;

/**
 * Context regression with weights. A failure proposes rules with one more step of context,
 * and every test adjusts the weights of the rules that took part (softmax, Adagrad).
 */
export class Learner implements OnlineLearner {
  readonly needs: Needs;
  readonly random = new Random(1);
  rate = 0;
  private readonly table = new GrowingTable();
  /** By `trait * ASPECT_COUNT + aspect`, which is also what the growing table calls a trait. */
  private readonly sums: Float64Array;
  private readonly gradients: Float64Array;
  private readonly traits: Int32Array;
  private readonly probabilities: Float64Array;
  /** For the letter under test, each template's context, and its block or 0. */
  private readonly contexts: Int32Array;
  private readonly blocks: Int32Array;
  /** The templates that take part in the test. */
  private readonly active: Int32Array;
  private activeCount = 0;
  private moved = new Int32Array(256);
  private isPruned = false;
  private readonly inventory: Inventory;
  private readonly templates: Templates;
  private readonly damping: number;
  private readonly leastWorth: number;
  private dropout: number;

  /** For a compact model, `leastWorth` is what a rule must be worth to outlast the first cut; otherwise it is 0. */
  constructor(
    inventory: Inventory,
    templates: Templates,
    { dropout, damping }: Schedule,
    leastWorth: number,
  ) {
    this.needs = templates.needs;
    this.leastWorth = leastWorth;
    this.damping = damping;
    this.inventory = inventory;
    this.templates = templates;
    this.dropout = dropout;
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
    this.gradients = new Float64Array(this.sums.length);
    this.traits = inventory.slots;
    this.probabilities = new Float64Array(inventory.mostMappings);
    this.contexts = new Int32Array(templates.count + 1);
    this.blocks = new Int32Array(templates.count + 1).fill(1);
    this.active = new Int32Array(templates.count + 1);
  }

  learn(features: Int32Array, right: number, weight: number): number {
    const letter = this.inventory.letterOf[right];
    const first = this.inventory.firstMapping[letter];
    const end = this.inventory.usualEnd[letter];
    this.match(features);
    this.test(letter, first, end);
    const { gradients, traits, probabilities } = this;
    const { aspectCount } = this.templates;
    const chance = probabilities[right - first];
    if (chance > SUCCESS) return chance;
    for (let mapping = first; mapping < end; mapping++) {
      const gradient = weight * (Number(mapping === right) - probabilities[mapping - first]);
      if (gradient === 0) continue;
      for (let i = mapping * ASPECT_COUNT; i < mapping * ASPECT_COUNT + aspectCount; i++)
        gradients[traits[i]] += gradient;
    }
    if (chance < FAILURE && !this.isPruned) {
      this.extend();
      for (let mapping = first; mapping < end; mapping++) {
        if (mapping === right || probabilities[mapping - first] > RIVAL) this.propose(mapping);
      }
    }
    this.adjust();
    this.inventory.clear(gradients, letter, aspectCount);
    return chance;
  }

  /** For a compact model, drops weak rules and proposes no more, so that the rest learn to do without them. */
  beforePass(passesLeft: number): void {
    if (this.leastWorth === 0 || passesLeft > 1) return;
    const least = passesLeft === 1 ? this.leastWorth : this.leastWorth * SECOND_CUT;
    this.table.retain(
      (weight, squaredGradients) => weight * weight * squaredGradients >= least,
      1 - this.dropout,
    );
    this.dropout = 0;
    this.isPruned = true;
  }

  /** The rules that are worth at least `bar`. */
  draft(bar: number): Draft {
    const draft = new DraftWriter();
    this.table.forEachRule((context, trait, learned, squaredGradients) => {
      const weight = learned * (1 - this.dropout);
      const worth = weight * weight * squaredGradients;
      if (worth >= bar) draft.add(context, Math.floor(trait / ASPECT_COUNT), weight, worth);
    });
    return draft.finish();
  }

  private match(features: Int32Array): void {
    const { table, contexts, blocks, active } = this;
    const { parents, count } = this.templates;
    this.templates.fill(contexts, features);
    table.warm(contexts);
    const leastDraw = Math.ceil(this.dropout * DRAWS);
    let seed = this.random.seed[0];
    let activeCount = 0;
    for (let template = 0; template < count; template++) {
      const block = blocks[parents[template]] && table.block(contexts[template]);
      blocks[template] = block;
      active[activeCount] = template;
      seed = nextSeed(seed);
      activeCount += Number(block !== 0) & Number(seed >>> 2 >= leastDraw);
    }
    this.random.seed[0] = seed;
    let warmed = 0;
    for (let i = 0; i < activeCount; i++) warmed ^= table.ints[blocks[active[i]]];
    table.warmed = warmed;
    this.activeCount = activeCount;
  }

  private test(letter: number, first: number, end: number): void {
    const { sums, traits, probabilities, blocks, active } = this;
    const { ints, floats } = this.table;
    const { priors } = this.inventory;
    const { aspectCount } = this.templates;
    this.inventory.clear(sums, letter, aspectCount);
    for (let i = 0; i < this.activeCount; i++) {
      const block = blocks[active[i]];
      const last = block + ints[block] * RULE_SIZE;
      for (let rule = block + 1; rule < last; rule += RULE_SIZE)
        sums[ints[rule + TRAIT]] += floats[rule + WEIGHT];
    }
    for (let mapping = first; mapping < end; mapping++) {
      const at = mapping * ASPECT_COUNT;
      let score = priors[mapping] + sums[traits[at]];
      for (let aspect = 1; aspect < aspectCount; aspect++) score += sums[traits[at + aspect]];
      probabilities[mapping - first] = score;
    }
    softmax(probabilities, end - first);
  }

  /** Context regression: adds the contexts that are one step longer than those known. */
  private extend(): void {
    const { table, contexts, blocks } = this;
    const { parents, count } = this.templates;
    // Children first, so that none sees a parent that has just been added.
    for (let template = count - 1; template >= 0; template--) {
      if (blocks[template] !== 0 || blocks[parents[template]] === 0) continue;
      blocks[template] = table.add(contexts[template]);
      this.active[this.activeCount++] = template;
    }
  }

  private propose(mapping: number): void {
    const { table, contexts, blocks, active } = this;
    for (let i = 0; i < this.activeCount; i++) {
      const template = active[i];
      const trait = this.traits[mapping * ASPECT_COUNT + this.templates.aspects[template]];
      if (Math.abs(this.gradients[trait]) <= 1 - FAILURE) continue;
      blocks[template] = table.addRule(contexts[template], blocks[template], trait);
    }
  }

  private adjust(): void {
    const { gradients, blocks, active, damping, activeCount } = this;
    const rate = this.isPruned ? this.rate * PRUNED_RATE_FACTOR : this.rate;
    const { ints, floats } = this.table;
    let { moved } = this;
    // The rules to move are listed first, with no branch, since which they are cannot be predicted.
    let count = 0;
    for (let i = 0; i < activeCount; i++) {
      const block = blocks[active[i]];
      const size = ints[block];
      while (count + size > moved.length) moved = this.moved = doubled(moved);
      for (let rule = block + 1, last = block + size * RULE_SIZE; rule < last; rule += RULE_SIZE) {
        moved[count] = rule;
        count += +(Math.abs(gradients[ints[rule + TRAIT]]) >= NEGLIGIBLE_GRADIENT);
      }
    }
    for (let i = 0; i < count; i++) {
      const rule = moved[i];
      const gradient = gradients[ints[rule + TRAIT]];
      const squaredGradients = floats[rule + SQUARED_GRADIENTS] + gradient * gradient;
      floats[rule + SQUARED_GRADIENTS] = squaredGradients;
      floats[rule + WEIGHT] += (rate * gradient) / Math.sqrt(squaredGradients + damping);
    }
  }
}
