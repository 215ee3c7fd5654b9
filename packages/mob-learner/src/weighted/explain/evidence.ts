import type { RuleUse } from "../../types.ts";
import { ASPECT_COUNT, ASPECTS, EDGE } from "../inventory.ts";
import type { Search } from "../search.ts";
import { VOTERS, type Voter } from "../stored.ts";
import type { RuleTable } from "../table.ts";
import type { Tier } from "../tiers.ts";
import { type Condition, Pairs } from "./pairs.ts";
import type { View } from "./view.ts";
import type { Witness } from "./witnesses.ts";
import type { Worded, Wording } from "./wording.ts";

const WORDS_PER_RULE = 3;
/** Rules that come to less than this share of the weightiest one with words to show are not put forward as the reason. */
const SHARE_OF_A_REASON = 0.75;

/** A context of the letter that has regressed rules, which lie in `table` from `first` up to `end`. */
interface Context {
  direction: number;
  /** What the rules' weights are multiplied by. */
  vote: number;
  template: number;
  aspect: number;
  table: RuleTable;
  first: number;
  end: number;
  /** A bit for each witness that is in the context. */
  witnessed: number;
  /** It is found when it is first needed. */
  worded?: Worded;
}

/** For a rule in favour, the words in its context that agree with it; for one against, those that do otherwise. */
function support(
  weight: number,
  inContext: readonly Witness[],
  agrees: (witness: Witness) => boolean,
): string[] {
  const words: string[] = [];
  for (const witness of inContext) {
    if (agrees(witness) !== weight > 0 || words.includes(witness.word)) continue;
    if (words.push(witness.word) === WORDS_PER_RULE) break;
  }
  return words;
}

/** The rules that speak for and against each mapping of one letter, with the rest of a path as it is. */
export class Evidence {
  private readonly search: Search;
  private readonly votes: number[];
  private readonly wording: Wording;
  private readonly views: View[];
  private readonly witnesses: Witness[];
  private readonly contexts: Context[] = [];
  /** For each direction that has factored rules for the letter. */
  private readonly pairs: Pairs[] = [];
  /** What the softmax of each direction takes from each mapping. */
  private readonly normalizers: number[];

  constructor(search: Search, votes: number[], wording: Wording, views: View[], witnesses: Witness[]) {
    this.search = search;
    this.votes = votes;
    this.wording = wording;
    this.views = views;
    this.witnesses = witnesses;
    this.normalizers = views.map(({ path, at, templates, contexts }, direction) => {
      const reader = search.readers[direction];
      const { table, factored, share } = reader.rules[reader.letters[at]];
      if (factored) this.pairs[direction] = new Pairs(factored, views[direction]);
      table.find(contexts, 0, templates.count);
      for (let template = 0; template < templates.count; template++) {
        const [first, end] = [table.firsts[template], table.ends[template]];
        if (first === end) continue;
        let witnessed = 0;
        for (let i = 0; i < witnesses.length; i++)
          witnessed |= Number(witnesses[i].views[direction].contexts[template] === contexts[template]) << i;
        const aspect = templates.aspects[template];
        const vote = share * this.directionVote(direction);
        this.contexts.push({ direction, vote, template, aspect, table, first, end, witnessed });
      }
      return reader.weigh(path, at, 0);
    });
  }

  /**
   * The rules about the mapping `path[at]`, weightiest first.
   * `edge` is the view from beyond the first letter, if this is that letter.
   * A brief list has the same total, but lumps together the regressed and factored rules that cannot be the reason.
   */
  about(path: Int32Array, at: number, edge: View | undefined, isBrief: boolean): RuleUse[] {
    const mapping = path[at];
    const [baseline, ...counted] = this.counted(this.views[0], mapping, this.witnesses);
    baseline.weight += this.prior(mapping);
    const outlined = this.search.tiers.flatMap((tier) => {
      const read = tier.read(path);
      baseline.weight += this.vote(tier.name) * tier.counted.unconditional[tier.symbols[mapping]];
      const own = this.outlined(tier, path, read, at);
      return edge ? [own, this.outlined(tier, path, read, -1)] : own;
    });
    const factored = this.factored(mapping, isBrief);
    const shown = [...factored, ...counted].filter(({ words }) => words.length > 0);
    return [baseline]
      .concat(
        this.regressed(mapping, isBrief, Math.max(0, ...shown.map(({ weight }) => weight))),
        factored,
        counted,
        outlined,
        edge ? this.counted(edge, EDGE, []) : [],
        this.stem(path, at),
      )
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  private vote(voter: Voter): number {
    return this.votes[VOTERS.indexOf(voter)] ?? 0;
  }

  private directionVote(direction: number): number {
    return this.vote(direction === 0 ? "backward" : "forward");
  }

  /** What the regressed voters give a mapping before any rule. */
  private prior(mapping: number): number {
    const { inventory } = this.search;
    const isChoice = inventory.isChoice(mapping);
    if (!isChoice && mapping < inventory.usualEnd[inventory.letterOf[mapping]]) return 0;
    return this.normalizers.reduce((sum, normalizer, direction) => {
      const weighed = isChoice ? (this.pairs[direction]?.baseline(mapping) ?? 0) - normalizer : 0;
      return sum + this.directionVote(direction) * (inventory.priors[mapping] + weighed);
    }, 0);
  }

  /** A rule that both directions have is listed once. `toBeat` is the weight of the best reason of another kind. */
  private regressed(mapping: number, isBrief: boolean, toBeat: number): RuleUse[] {
    const { inventory } = this.search;
    if (!inventory.isChoice(mapping)) return [];
    const { traits } = inventory;
    const outcomes: string[] = [];
    const rules = new Map<Worded, RuleUse>();
    const weights = this.contexts.map(
      ({ vote, aspect, table, first, end }) =>
        vote * table.weightAmong(first, end, traits[mapping * ASPECT_COUNT + aspect]),
    );
    const isWanted = isBrief ? this.mayBeReason(mapping, weights, toBeat) : () => true;
    let lumped = 0;
    for (const [i, context] of this.contexts.entries()) {
      const { direction, template, aspect, witnessed } = context;
      const trait = traits[mapping * ASPECT_COUNT + aspect];
      const weight = weights[i];
      if (weight === 0 || !isWanted(context)) {
        lumped += weight;
        continue;
      }
      context.worded ??= this.wording.context(this.views[direction], template);
      const known = rules.get(context.worded);
      if (known && known.weight * (known.weight + weight) > 0) {
        known.weight += weight;
        continue;
      }
      const { subject, condition } = context.worded;
      outcomes[aspect] ??= this.wording.outcome(ASPECTS[aspect], mapping);
      rules.set(context.worded, {
        rule: `${subject} ${outcomes[aspect]} ${condition || "anywhere"}`,
        context: condition,
        weight: weight + (known?.weight ?? 0),
        words: support(
          weight,
          this.witnesses.filter((_, witness) => (witnessed >> witness) & 1),
          (witness) => traits[witness.mapping * ASPECT_COUNT + aspect] === trait,
        ),
      });
    }
    return [...rules.values(), { rule: "other rules", weight: lumped, words: [] }];
  }

  /** Contexts that read the same have the same witnesses, so those are kept or lumped together. */
  private mayBeReason(mapping: number, weights: number[], toBeat: number): (context: Context) => boolean {
    const { traits } = this.search.inventory;
    const traitOf = (other: number, aspect: number): number => traits[other * ASPECT_COUNT + aspect];
    const agreeing = ASPECTS.map((_, aspect) =>
      this.witnesses.reduce(
        (bits, witness, i) =>
          bits | (Number(traitOf(witness.mapping, aspect) === traitOf(mapping, aspect)) << i),
        0,
      ),
    );
    const keyOf = ({ witnessed, aspect }: Context): number => witnessed * ASPECT_COUNT + aspect;
    const sums = new Map<number, number>();
    let best = 0;
    this.contexts.forEach((context, i) => {
      if (weights[i] <= 0) return;
      sums.set(keyOf(context), (sums.get(keyOf(context)) ?? 0) + weights[i]);
      if (context.witnessed & agreeing[context.aspect]) best = Math.max(best, weights[i]);
    });
    const least = Math.max(best, toBeat) * SHARE_OF_A_REASON;
    return (context) => (sums.get(keyOf(context)) ?? 0) > least;
  }

  /** A rule for each condition, with the other condition that it is most strongly paired with. */
  private factored(mapping: number, isBrief: boolean): RuleUse[] {
    if (this.pairs.length === 0 || !this.search.inventory.isChoice(mapping)) return [];
    const { wording } = this;
    const conditions = new Map<number, { direction: number; condition: Condition; weight: number }>();
    this.pairs.forEach((pairs, direction) => {
      const weights = pairs.weights(mapping);
      for (const [i, condition] of pairs.conditions.entries()) {
        conditions.getOrInsert(condition.key, { direction, condition, weight: 0 }).weight +=
          this.directionVote(direction) * weights[i];
      }
    });
    const outcome = wording.outcome("phones", mapping);
    const rules: RuleUse[] = [];
    let lumped = 0;
    for (const { direction, condition, weight } of [...conditions.values()].sort(
      (a, b) => b.weight - a.weight,
    )) {
      if (isBrief && (weight <= 0 || rules.at(-1)?.words.length)) {
        lumped += weight;
        continue;
      }
      const pairs = this.pairs[direction];
      const { feature } = condition;
      const inContext = this.witnesses.filter(
        ({ views }) => views[direction].features[feature] === pairs.view.features[feature],
      );
      const wordsFor = (other: Condition): Worded => wording.factored(pairs.view, other.feature);
      const worded = wordsFor(condition);
      const partner = pairs.partnerOf(condition, mapping, Math.sign(weight));
      rules.push({
        rule: `${worded.subject} ${outcome} ${worded.condition}${partner ? `, the more so ${wordsFor(partner).condition}` : ""}`,
        context: worded.condition,
        weight,
        words: support(weight, inContext, (witness) => witness.mapping === mapping),
      });
    }
    return [...rules, { rule: "other rules", weight: lumped, words: [] }];
  }

  /** The baseline first, and then a rule for each longer run of neighbours. */
  private counted(view: View, mapping: number, witnesses: readonly Witness[]): RuleUse[] {
    const { table } = this.search.counted;
    const { wording } = this;
    const weightIn = (context: number): number =>
      this.vote("counted") * (table.weight(context, 0) + table.weight(context, mapping + 1));
    const rules: RuleUse[] = [{ rule: wording.baseline(mapping), weight: weightIn(0), words: [] }];
    let inContext = witnesses;
    for (let back = 0; back < view.reach && table.has(view.neighbourhoods[back]); back++) {
      const hash = view.neighbourhoods[back];
      inContext = inContext.filter(({ views }) => views[0].neighbourhoods[back] === hash);
      const weight = weightIn(hash);
      const context = wording.neighbours(view, back + 1);
      const words = support(weight, inContext, (witness) => witness.mapping === mapping);
      rules.push({ rule: `${wording.subject(mapping)} ${context}`, context, weight, words });
    }
    return rules;
  }

  /** A tier's rule for `path[at]` in the longest context that it knows, past the baseline. -1 is the word's start. */
  private outlined(tier: Tier, path: Int32Array, read: Int32Array, at: number): RuleUse {
    const { counted, symbols, name } = tier;
    const place = path.length - 1 - at;
    const score = counted.scoreOf(read, place, read[place]);
    const weight = this.vote(name) * (at < 0 ? score : score - counted.unconditional[read[place]]);
    const neighbours = Array.from({ length: counted.known }, (_, i) => path[at + 1 + i] ?? EDGE);
    const inContext = this.witnesses.filter(
      (witness) =>
        at >= 0 &&
        neighbours.every((other, i) => symbols[witness.path[witness.at + 1 + i] ?? EDGE] === symbols[other]),
    );
    // With no `context` it is never given as the reason. Its weight sums several contexts, and would outweigh plainer rules.
    return {
      rule: this.wording.outlined(name, path[at] ?? EDGE, neighbours),
      weight,
      words: support(weight, inContext, (witness) => symbols[witness.mapping] === read[place]),
    };
  }

  /** A stem's rule is listed under its last letter. */
  private stem(path: Int32Array, at: number): RuleUse[] {
    const { length, weight } = this.search.stems?.match(path) ?? { length: 0, weight: 0 };
    if (length !== at + 1) return [];
    const stem = path.subarray(0, length);
    const alike = this.witnesses.filter(({ path: other }) =>
      stem.every((mapping, i) => other[i] === mapping),
    );
    return [
      {
        rule: this.wording.stem(stem),
        weight: this.vote("stems") * weight,
        words: support(weight, alike, () => true),
      },
    ];
  }
}
