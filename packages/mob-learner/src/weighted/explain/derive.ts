import type { Derivation, RuleUse, Step } from "../../types.ts";
import { ASPECTS, EDGE } from "../inventory.ts";
import type { Search } from "../search.ts";
import { VOTERS, type Voter } from "../stored.ts";
import { type View, viewOf } from "./contexts.ts";
import { Panel } from "./panel.ts";
import type { Witness, Witnesses } from "./witnesses.ts";
import { Wording } from "./wording.ts";

const MOST_RIVALS = 3;
const WORDS_PER_RULE = 3;

/**
 * The rules behind each mapping of a path, for the word that the search has begun. Every weight is looked up
 * in the model and multiplied by its voter's vote, so the weights add up to the path's score.
 */
export function derive(search: Search, votes: number[], witnesses: Witnesses, path: Int32Array): Derivation {
  const account = new Account(search, votes);
  const { letterOf, mappings, stored } = search.inventory;
  const letters = Array.from(path, (mapping) => letterOf[mapping] - 1);
  const phonesOf = (mapping: number): string[] =>
    mappings[mapping].phones.map((phone) => stored.phones[phone]);
  const score = account.score(path);
  const steps = letters.map((letter, at): Step => {
    const alike = new Panel(witnesses.like(letters, at));
    const rules = account.rules(path, at, alike);
    const rivals = account.rivals(path, at).map((rival) => {
      const own = account.rules(rival.path, at, alike);
      const rivalScore = total(rules) + rival.score - score;
      own.push({
        rule: "what this does to the other letters' scores",
        weight: rivalScore - total(own),
        words: [],
      });
      return { phones: phonesOf(rival.path[at]), score: rivalScore, rules: own };
    });
    return {
      letters: stored.letters[letter + 1],
      phones: phonesOf(path[at]),
      score: total(rules),
      rules,
      rivals,
    };
  });
  return { steps, score };
}

function total(rules: RuleUse[]): number {
  return rules.reduce((sum, { weight }) => sum + weight, 0);
}

/** For a rule in favour, the words in its context that agree with it; for one against, those that do otherwise. */
function support(weight: number, inContext: Witness[], agrees: (witness: Witness) => boolean): string[] {
  const words: string[] = [];
  for (const witness of inContext) {
    if (agrees(witness) !== weight > 0 || words.includes(witness.word)) continue;
    if (words.push(witness.word) === WORDS_PER_RULE) break;
  }
  return words;
}

class Account {
  private readonly wording: Wording;
  private readonly search: Search;
  private readonly votes: number[];

  constructor(search: Search, votes: number[]) {
    this.search = search;
    this.votes = votes;
    this.wording = new Wording(search.inventory);
  }

  /** The path's score, by the code that pronounces. */
  score(path: Int32Array): number {
    const { readers, counted, stems } = this.search;
    const backwards = path.toReversed();
    let score = this.vote("stems") * (stems?.match(path).weight ?? 0);
    for (let at = 0; at <= path.length; at++) {
      score += this.vote("counted") * counted.scoreOf(backwards, at, backwards[at] ?? EDGE);
      if (at === path.length) break;
      score += this.vote("backward") * readers[0].scoreOf(backwards, at);
      score += this.vote("forward") * (readers[1]?.scoreOf(path, at) ?? 0);
    }
    return score;
  }

  /** The best paths that differ from this one only in the letter `at`. */
  rivals(path: Int32Array, at: number): { path: Int32Array; score: number }[] {
    const { letterOf, firstMapping, usualEnd } = this.search.inventory;
    const letter = letterOf[path[at]];
    const rivals: { path: Int32Array; score: number }[] = [];
    for (let mapping = firstMapping[letter]; mapping < usualEnd[letter]; mapping++) {
      const other = path.with(at, mapping);
      if (mapping !== path[at]) rivals.push({ path: other, score: this.score(other) });
    }
    return rivals.sort((a, b) => b.score - a.score).slice(0, MOST_RIVALS);
  }

  /** The rules about the letter `at`, weightiest first. One that both directions have is listed once. */
  rules(path: Int32Array, at: number, panel: Panel): RuleUse[] {
    const rules = new Map<string, RuleUse>();
    const add = (voter: Voter, uses: RuleUse[]): void => {
      for (const { rule, weight, words } of uses) {
        const known = rules.get(rule);
        const sum = weight * this.vote(voter) + (known?.weight ?? 0);
        rules.set(rule, { rule, weight: sum, words: known && known.weight * sum > 0 ? known.words : words });
      }
    };
    const { search } = this;
    const views = search.readers.map(({ backwards }) => viewOf(search, path, at, backwards));
    views.forEach((view, direction) => {
      add(view.backwards ? "backward" : "forward", this.regressed(direction, view, panel));
    });
    add("counted", this.counted(views[0], panel));
    if (at === 0) add("counted", this.counted(viewOf(search, path, -1, true), new Panel([])));
    add("stems", this.stem(path, at, panel));
    return [...rules.values()]
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  private vote(voter: Voter): number {
    return this.votes[VOTERS.indexOf(voter)] ?? 0;
  }

  /** A stem's rule is listed under its last letter. */
  private stem(path: Int32Array, at: number, panel: Panel): RuleUse[] {
    const { length, weight } = this.search.stems?.match(path) ?? { length: 0, weight: 0 };
    if (length !== at + 1) return [];
    const stem = path.subarray(0, length);
    const alike = panel.all.filter(({ path: other }) => stem.every((mapping, i) => other[i] === mapping));
    return [{ rule: this.wording.stem(stem), weight, words: support(weight, alike, () => true) }];
  }

  private regressed(direction: number, view: View, panel: Panel): RuleUse[] {
    const { inventory, readers } = this.search;
    const { templates } = view;
    const reader = readers[direction];
    const mapping = view.path[view.at];
    const letter = inventory.letterOf[mapping];
    const baseline = this.wording.counted(view, 0, mapping);
    if (!inventory.isChoice(mapping)) {
      return [
        {
          rule: baseline,
          weight: mapping < inventory.usualEnd[letter] ? 0 : inventory.priors[mapping],
          words: [],
        },
      ];
    }
    const normalizer = reader.weigh(view.path, view.at, mapping + 1);
    const rules: RuleUse[] = [{ rule: baseline, weight: inventory.priors[mapping] - normalizer, words: [] }];
    for (let template = 0; template < templates.count; template++) {
      const traitOf = (other: number): number =>
        inventory.traits[other * ASPECTS.length + templates.aspects[template]];
      const context = view.contexts[template];
      const weight = reader.tables[letter].weight(context, traitOf(mapping));
      if (weight === 0) continue;
      const inContext = panel.inContext(direction, template, context);
      const words = support(weight, inContext, (witness) => traitOf(witness.mapping) === traitOf(mapping));
      rules.push({ rule: this.wording.regressed(view, template, mapping), weight, words });
    }
    return rules;
  }

  private counted(view: View, panel: Panel): RuleUse[] {
    const counted = this.search.counted.table;
    const mapping = view.at < view.path.length ? view.path[view.at] : EDGE;
    const rules: RuleUse[] = [];
    for (const [neighbours, context] of [0, ...view.neighbourhoods].entries()) {
      if (neighbours > 0 && !counted.has(context)) break;
      const weight = counted.weight(context, 0) + counted.weight(context, mapping + 1);
      const inContext =
        neighbours > 0
          ? panel.all.filter(({ views }) => views[0].neighbourhoods[neighbours - 1] === context)
          : [];
      const words = support(weight, inContext, (witness) => witness.mapping === mapping);
      rules.push({ rule: this.wording.counted(view, neighbours, mapping), weight, words });
    }
    return rules;
  }
}
