import type { Example } from "../../method.ts";
import type { Derivation, RuleUse, Step } from "../../types.ts";
import { EDGE } from "../inventory.ts";
import { dot } from "../ranking.ts";
import type { Filter, Search } from "../search.ts";
import { VOTERS } from "../stored.ts";
import { Evidence } from "./evidence.ts";
import { bothWays, type Read, View } from "./view.ts";
import { Witnesses } from "./witnesses.ts";
import { Wording } from "./wording.ts";

const MOST_RIVALS = 3;
/** So many whole paths are sought, in which to find rivals that change several letters at once. */
const PATHS_SOUGHT = 8;

interface Scored {
  path: Int32Array;
  score: number;
}

function total(rules: RuleUse[]): number {
  return rules.reduce((sum, { weight }) => sum + weight, 0);
}

/** The weightiest rule in favour that has a context, and training words to show for it if any has. */
function reasonOf(rules: RuleUse[]): RuleUse | undefined {
  const inFavour = rules.filter(({ context, weight }) => context && weight > 0);
  return inFavour.find(({ words }) => words.length > 0) ?? inFavour[0];
}

/** Gives the rules behind paths. Every weight is looked up in the model and multiplied by its voter's vote. */
export class Account {
  private readonly search: Search;
  private readonly votes: number[];
  private readonly wording: Wording;
  private readonly witnesses: Witnesses;
  private readonly views: View[];
  private readonly edge: View;

  constructor(search: Search, votes: number[], examples: Iterable<Example>) {
    this.search = search;
    this.votes = votes;
    this.wording = new Wording(search.inventory);
    this.witnesses = new Witnesses(search, examples);
    this.views = search.readers.map((reader) => new View(search.inventory, reader));
    this.edge = new View(search.inventory, search.readers[0]);
  }

  /** The rules behind each mapping of a path, for the word that the search has begun. They add up to its score. */
  derive(path: Int32Array, filter: Filter | undefined): Derivation {
    const { search } = this;
    const { mappings, stored } = search.inventory;
    const phonesOf = (mapping: number): string[] =>
      mappings[mapping].phones.map((phone) => stored.phones[phone]);
    this.wording.tidy();
    const reads = bothWays(search.inventory, path);
    const own = this.scored(path);
    const { contenders, others } = search.run(PATHS_SOUGHT, filter);
    const found = [...contenders, ...others].map((other) => this.scored(other.path));
    const known = new Map([...found, own].map((scored) => [scored.path.join(), scored]));

    const steps = Array.from(path, (mapping, at): Step => {
      const rules = this.rulesAt(reads, at)(mapping);

      const paths = [...known.values()];
      for (const changed of this.changesAt(reads, at))
        if (!known.has(changed.join())) paths.push(this.scored(changed));
      paths.sort((a, b) => b.score - a.score);
      const share = (some: Scored[]): number =>
        some.reduce((sum, { score }) => sum + Math.exp(score - paths[0].score), 0);
      const byMapping = Map.groupBy(paths, (other) => other.path[at]);
      const probability = share(byMapping.get(mapping) ?? []) / share(paths);
      byMapping.delete(mapping);

      const nearest = [...byMapping].slice(0, MOST_RIVALS);
      const scores = nearest.map(([, [best]]) => total(rules) + best.score - own.score);
      const rivalRules = (): RuleUse[][] => {
        search.begin([...reads[1].letters]);
        const rulesFor = this.rulesAt(reads, at);
        return nearest.map(([rival], i) => {
          const theirs = rulesFor(rival);
          const weight = scores[i] - total(theirs);
          return [...theirs, { rule: "what this does to the other letters' scores", weight, words: [] }];
        });
      };
      // Most of the time would go on the rivals' rules, which only a full account reads.
      let listed: RuleUse[][] | undefined;
      const rivals = nearest.map(([rival], i) => ({
        phones: phonesOf(rival),
        score: scores[i],
        get rules(): RuleUse[] {
          listed ??= rivalRules();
          return listed[i];
        },
        set rules(replaced) {
          listed = (listed ?? rivalRules()).with(i, replaced);
        },
      }));
      const letters = stored.letters[mappings[mapping].letter];
      return {
        letters,
        phones: phonesOf(mapping),
        score: total(rules),
        probability,
        reason: reasonOf(rules),
        rules,
        rivals,
      };
    });
    return { steps, score: own.score };
  }

  /** Gives the rules about any mapping of the letter `at`, with the rest of the path as it is, until it is called again. */
  private rulesAt(reads: Read[], at: number): (mapping: number) => RuleUse[] {
    const { search } = this;
    const views = this.views.map((view, direction) => view.look(reads[direction], at));
    const witnesses = this.witnesses.like(reads[1].letters, at);
    const evidence = new Evidence(search, this.votes, this.wording, views, witnesses);
    return (mapping) => {
      const path = reads[1].path.with(at, mapping);
      const edge = at === 0 ? this.edge.look(bothWays(search.inventory, path)[0], -1) : undefined;
      return evidence.about(path, at, edge);
    };
  }

  /** A path with its score, by the code that pronounces. */
  private scored(path: Int32Array): Scored {
    const { readers, counted, stems, tiers } = this.search;
    const backwards = path.toReversed();
    const scores = [
      0,
      counted.scoreOf(backwards, path.length, EDGE),
      0,
      stems?.match(path).weight ?? 0,
      0,
      0,
      0,
    ];
    for (const tier of tiers) scores[VOTERS.indexOf(tier.name)] = tier.scoreOf(path);
    for (let at = 0; at < path.length; at++) {
      scores[0] += readers[0].scoreOf(backwards, at);
      scores[1] += counted.scoreOf(backwards, at, backwards[at]);
      scores[2] += readers[1]?.scoreOf(path, at) ?? 0;
    }
    return { path, score: dot(scores, this.votes) };
  }

  /** The paths that differ from this one only in the letter `at`, by the mappings that its own rules like best. */
  private changesAt([backward, { path, letters }]: Read[], at: number): Int32Array[] {
    const { inventory, readers } = this.search;
    const first = inventory.firstMapping[letters[at]];
    const { scores } = readers[0];
    readers[0].weigh(backward.path, path.length - 1 - at, 0);
    return Array.from({ length: inventory.usualEnd[letters[at]] - first }, (_, choice) => first + choice)
      .filter((mapping) => mapping !== path[at])
      .sort((a, b) => scores[b - first] - scores[a - first])
      .slice(0, MOST_RIVALS)
      .map((mapping) => path.with(at, mapping));
  }
}
