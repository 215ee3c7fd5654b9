import type { Example } from "../../method.ts";
import type { Derivation, RuleUse, Step } from "../../types.ts";
import { EDGE } from "../inventory.ts";
import { dot } from "../ranking.ts";
import { type Filter, type Search, sharedLength } from "../search.ts";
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
  /** For each of the first three voters, its score for each letter in its order of reading. */
  terms: number[][];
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
    const found = [...contenders, ...others].map((other) => this.scored(other.path, own));
    const known = new Map([...found, own].map((scored) => [scored.path.join(), scored]));

    const steps = Array.from(path, (mapping, at): Step => {
      const brief = this.rulesAt(reads, at, true)(mapping);

      const paths = [...known.values()];
      for (const changed of this.changesAt(reads, at))
        if (!known.has(changed.join())) paths.push(this.scored(changed, own));
      paths.sort((a, b) => b.score - a.score);
      const share = (some: Scored[]): number =>
        some.reduce((sum, { score }) => sum + Math.exp(score - paths[0].score), 0);
      const byMapping = Map.groupBy(paths, (other) => other.path[at]);
      const probability = share(byMapping.get(mapping) ?? []) / share(paths);
      byMapping.delete(mapping);

      const nearest = [...byMapping].slice(0, MOST_RIVALS);
      const score = total(brief);
      const scores = nearest.map(([, [best]]) => score + best.score - own.score);
      const listAll = (): RuleUse[][] => {
        search.begin([...reads[1].letters]);
        const rulesFor = this.rulesAt(reads, at, false);
        const ofRivals = nearest.map(([rival], i) => {
          const theirs = rulesFor(rival);
          const weight = scores[i] - total(theirs);
          return [...theirs, { rule: "what this does to the other letters' scores", weight, words: [] }];
        });
        return [rulesFor(mapping), ...ofRivals];
      };
      // Most of the time would go on wording every rule, which only a full account reads.
      let lists: RuleUse[][] | undefined;
      const withRules = <Choice>(choice: Choice, i: number): Choice & { rules: RuleUse[] } =>
        Object.defineProperty(choice as Choice & { rules: RuleUse[] }, "rules", {
          enumerable: true,
          configurable: true,
          get() {
            lists ??= listAll();
            return lists[i];
          },
          set(replaced) {
            lists = (lists ?? listAll()).with(i, replaced);
          },
        });
      const rivals = nearest.map(([rival], i) =>
        withRules({ phones: phonesOf(rival), score: scores[i] }, i + 1),
      );
      const letters = stored.letters[mappings[mapping].letter];
      return withRules(
        { letters, phones: phonesOf(mapping), score, probability, reason: reasonOf(brief), rivals },
        0,
      );
    });
    return { steps, score: own.score };
  }

  /** Gives the rules about any mapping of the letter `at`, with the rest of the path as it is, until it is called again. */
  private rulesAt(reads: Read[], at: number, isBrief: boolean): (mapping: number) => RuleUse[] {
    const { search } = this;
    const views = this.views.map((view, direction) => view.look(reads[direction], at));
    const witnesses = this.witnesses.like(reads[1].letters, at);
    const evidence = new Evidence(search, this.votes, this.wording, views, witnesses);
    return (mapping) => {
      const path = reads[1].path.with(at, mapping);
      const edge = at === 0 ? this.edge.look(bothWays(search.inventory, path)[0], -1) : undefined;
      return evidence.about(path, at, edge, isBrief);
    };
  }

  /** A path with its score, by the code that pronounces. As far as it is read as `like` is, it scores the same. */
  private scored(path: Int32Array, like?: Scored): Scored {
    const { readers, counted, stems, tiers } = this.search;
    const backwards = path.toReversed();
    const fromRight = like ? sharedLength(backwards, like.path.toReversed()) : 0;
    const fromLeft = like ? sharedLength(path, like.path) : 0;
    const terms = [fromRight, fromRight, fromLeft].map(
      (shared, voter) => like?.terms[voter].slice(0, shared) ?? [],
    );
    for (let at = fromRight; at < path.length; at++) {
      terms[0].push(readers[0].scoreOf(backwards, at));
      terms[1].push(counted.scoreOf(backwards, at, backwards[at]));
    }
    for (let at = fromLeft; at < path.length; at++) terms[2].push(readers[1]?.scoreOf(path, at) ?? 0);
    const scores = [
      ...terms.map((own) => own.reduce((a, b) => a + b)),
      stems?.match(path).weight ?? 0,
      0,
      0,
      0,
    ];
    scores[1] += counted.scoreOf(backwards, path.length, EDGE);
    for (const tier of tiers) scores[VOTERS.indexOf(tier.name)] = tier.scoreOf(path);
    return { path, score: dot(scores, this.votes), terms };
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
