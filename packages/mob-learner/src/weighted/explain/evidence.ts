import type { RuleUse } from "../../types.ts";
import { ASPECTS, EDGE } from "../inventory.ts";
import type { Search } from "../search.ts";
import { VOTERS, type Voter } from "../stored.ts";
import type { View } from "./view.ts";
import type { Witness } from "./witnesses.ts";
import type { Wording } from "./wording.ts";

const WORDS_PER_RULE = 3;

/** A context of the letter that has rules. It is put into words, and its witnesses are found, when first needed. */
interface Context {
  direction: number;
  template: number;
  worded?: { subject: string; condition: string; witnesses: Witness[] };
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
  /** What the softmax of each direction takes from each mapping. */
  private readonly normalizers: number[];
  private rules = new Map<string, RuleUse>();

  constructor(search: Search, votes: number[], wording: Wording, views: View[], witnesses: Witness[]) {
    this.search = search;
    this.votes = votes;
    this.wording = wording;
    this.views = views;
    this.witnesses = witnesses;
    this.normalizers = views.map(({ path, at, templates, contexts }, direction) => {
      const reader = search.readers[direction];
      const { table } = reader.rules[reader.letters[at]];
      for (let template = 0; template < templates.count; template++) {
        if (table.mayHave(contexts[template])) this.contexts.push({ direction, template });
      }
      return reader.weigh(path, at, 0);
    });
  }

  /**
   * The rules about the mapping `path[at]`, weightiest first. One that both directions have is listed once.
   * `edge` is the view from beyond the first letter, if this is that letter.
   */
  about(path: Int32Array, at: number, edge: View | undefined): RuleUse[] {
    this.rules = new Map();
    this.addRegressed(path[at]);
    this.addCounted(this.views[0], path[at], this.witnesses);
    if (edge) this.addCounted(edge, EDGE, []);
    this.addStem(path, at);
    return [...this.rules.values()]
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  private add(voter: Voter, claim: string, context: string, weight: number, words: string[]): void {
    const rule = context ? `${claim} ${context}` : claim;
    const known = this.rules.get(rule);
    const sum = weight * (this.votes[VOTERS.indexOf(voter)] ?? 0) + (known?.weight ?? 0);
    this.rules.set(rule, {
      rule,
      context,
      weight: sum,
      words: known && known.weight * sum > 0 ? known.words : words,
    });
  }

  private addRegressed(mapping: number): void {
    const { inventory, readers } = this.search;
    const { wording } = this;
    const letter = inventory.letterOf[mapping];
    const voterOf = (direction: number): Voter => (direction === 0 ? "backward" : "forward");
    const isChoice = inventory.isChoice(mapping);
    this.normalizers.forEach((normalizer, direction) => {
      const prior = isChoice || mapping >= inventory.usualEnd[letter] ? inventory.priors[mapping] : 0;
      this.add(voterOf(direction), wording.baseline(mapping), "", isChoice ? prior - normalizer : prior, []);
    });
    if (!isChoice) return;
    const outcomes = ASPECTS.map((aspect) => wording.outcome(aspect, mapping));
    for (const context of this.contexts) {
      const { direction, template } = context;
      const view = this.views[direction];
      const aspect = view.templates.aspects[template];
      const traitOf = (other: number): number => inventory.traits[other * ASPECTS.length + aspect];
      const hash = view.contexts[template];
      const weight = readers[direction].rules[letter].table.weight(hash, traitOf(mapping));
      if (weight === 0) continue;
      context.worded ??= {
        ...wording.context(view, template),
        witnesses: this.witnesses.filter(({ views }) => views[direction].contexts[template] === hash),
      };
      const { subject, condition, witnesses } = context.worded;
      const words = support(weight, witnesses, (witness) => traitOf(witness.mapping) === traitOf(mapping));
      const claim = `${subject} ${outcomes[aspect]}`;
      this.add(voterOf(direction), condition ? claim : `${claim} anywhere`, condition, weight, words);
    }
  }

  private addCounted(view: View, mapping: number, witnesses: readonly Witness[]): void {
    const { table } = this.search.counted;
    const weightIn = (context: number): number =>
      table.weight(context, 0) + table.weight(context, mapping + 1);
    this.add("counted", this.wording.baseline(mapping), "", weightIn(0), []);
    let inContext = witnesses;
    for (let back = 0; back < view.reach && table.has(view.neighbourhoods[back]); back++) {
      const context = view.neighbourhoods[back];
      inContext = inContext.filter(({ views }) => views[0].neighbourhoods[back] === context);
      const weight = weightIn(context);
      const words = support(weight, inContext, (witness) => witness.mapping === mapping);
      this.add(
        "counted",
        this.wording.subject(mapping),
        this.wording.neighbours(view, back + 1),
        weight,
        words,
      );
    }
  }

  /** A stem's rule is listed under its last letter. */
  private addStem(path: Int32Array, at: number): void {
    const { length, weight } = this.search.stems?.match(path) ?? { length: 0, weight: 0 };
    if (length !== at + 1) return;
    const stem = path.subarray(0, length);
    const alike = this.witnesses.filter(({ path: other }) =>
      stem.every((mapping, i) => other[i] === mapping),
    );
    this.add(
      "stems",
      this.wording.stem(stem),
      "",
      weight,
      support(weight, alike, () => true),
    );
  }
}
