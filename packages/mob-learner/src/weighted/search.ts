import { Counted } from "./counted.ts";
import { EDGE, Inventory } from "./inventory.ts";
import { Memo } from "./memo.ts";
import { Reader } from "./reader.ts";
import { Regressed } from "./regressed.ts";
import { Stems } from "./stems.ts";
import { type Beam, type StoredRules, VOTERS, WIDE_BEAM } from "./stored.ts";
import type { StoredTable } from "./table.ts";
import { Templates } from "./templates.ts";
import { isTier, Tier } from "./tiers.ts";

/** What the search multiplies the two scores by. */
const REGRESSED_VOTE = 0.65;
const COUNTED_VOTE = 0.4;
const FORWARD = VOTERS.indexOf("forward");
const STEMS = VOTERS.indexOf("stems");

/** A mapping for each letter of a word, in the order of the spelling. */
export interface Candidate {
  path: Int32Array;
  /** The search's own score. */
  score: number;
  /** Each voter's score. Those that took no part in the search may leave out what is the same for all contenders. */
  scores: number[];
}

/** The paths that a search ends with, each list best first. Asking for more others never changes the contenders. */
export interface Found {
  contenders: Candidate[];
  others: Candidate[];
}

/** Whether the letter `at` may take a mapping when so many phones have been said to its right. */
export type Filter = (at: number, said: number, mapping: number) => boolean;

/** A path through the letters from the right, as far as some letter. */
interface Hypothesis {
  before: Hypothesis | undefined;
  mapping: number;
  score: number;
  regressed: number;
  counted: number;
  said: number;
  accents: number;
  /** Whether it is outside the beam, and kept only to make up the number of paths asked for. */
  spare: boolean;
}

/** Finds the likeliest paths by a beam search from the right, then has the other voters score the best. */
export class Search {
  readonly inventory: Inventory;
  /** From the right and, unless the model is compact, from the left. */
  readonly readers: Reader[];
  readonly counted: Counted;
  readonly stems: Stems | undefined;
  readonly tiers: Tier[];
  private readonly beam: Beam;
  private path = new Int32Array(0);

  constructor({ inventory, groups, tables, factors, beam = WIDE_BEAM }: Omit<StoredRules, "calibration">) {
    this.inventory = new Inventory(inventory);
    this.beam = beam;
    const templates = groups.map(({ chains }) => new Templates(chains));
    const readerOf = (stored: StoredTable[], direction: number): Reader => {
      const memo = new Memo(this.inventory.mostMappings);
      const byLetter: Regressed[] = [];
      groups.forEach(({ letters }, group) => {
        const rules = new Regressed(
          this.inventory,
          templates[group],
          stored[group],
          memo,
          factors?.[direction][group] ?? undefined,
        );
        for (const letter of letters) byLetter[letter] = rules;
      });
      return new Reader(this.inventory, byLetter, direction === 0);
    };
    this.readers = [tables.backward, tables.forward ?? []]
      .filter((stored) => stored.length > 0)
      .map(readerOf);
    this.counted = new Counted(inventory.mappings.length, tables.counted[0]);
    this.stems = tables.stems?.[0] && new Stems(this.inventory, tables.stems[0]);
    this.tiers = VOTERS.filter(isTier).flatMap((name) =>
      (tables[name] ?? []).map((stored) => new Tier(name, this.inventory, stored)),
    );
  }

  /** Turns to a word. */
  begin(letters: readonly number[]): void {
    if (this.path.length < letters.length) this.path = new Int32Array(letters.length * 2);
    for (const reader of this.readers) reader.begin(letters);
  }

  /** The contenders, and others to make `least` paths in all. A filter must let some path through. */
  run(least: number, filter?: Filter): Found {
    const contenders: Candidate[] = [];
    const others: Candidate[] = [];
    const beam = this.finalBeam(least, true, filter);
    const bar = (beam.find(isInBeam) as Hypothesis).score - this.beam.contention;
    for (const hypothesis of beam) {
      if (!hypothesis.spare && hypothesis.score > bar) contenders.push(this.candidate(hypothesis));
      else if (least > 1) others.push(this.candidate(hypothesis));
    }
    if (contenders.length > 1) this.poll(contenders);
    return { contenders, others };
  }

  /** The best path that the filter lets through, if any. */
  force(filter: Filter): Candidate | undefined {
    const [best] = this.finalBeam(1, false, filter);
    return best && this.candidate(best);
  }

  private finalBeam(least: number, isGuess: boolean, filter: Filter | undefined): Hypothesis[] {
    const { inventory, path } = this;
    const [reader] = this.readers;
    const { letters, length } = reader;
    const oneAccentOnly =
      inventory.hasAccents && isGuess && letters.lastIndexOf(inventory.space, length - 1) < 0;
    let beam: Hypothesis[] = [
      {
        before: undefined,
        mapping: EDGE,
        score: 0,
        regressed: 0,
        counted: 0,
        said: 0,
        accents: 0,
        spare: false,
      },
    ];
    for (let at = 0; at < length; at++) {
      const next = this.advance(beam, at, least, oneAccentOnly, filter);
      beam = oneAccentOnly && !next.some(isInBeam) ? this.advance(beam, at, least, false, filter) : next;
    }
    if (oneAccentOnly) {
      const obeying = beam.filter((hypothesis) => hypothesis.accents === 1 || !this.hasVowel(hypothesis));
      if (obeying.some(isInBeam)) beam = obeying;
    }
    const ended: Hypothesis[] = [];
    for (const hypothesis of beam) {
      trace(hypothesis, path, length);
      const edge = this.counted.scoreOf(path, length, EDGE);
      hypothesis.counted += edge;
      hypothesis.score += COUNTED_VOTE * edge;
      insert(ended, hypothesis, beam.length);
    }
    return ended;
  }

  /** The next beam. With `oneAccentOnly`, no path in it has two accents. */
  private advance(
    beam: Hypothesis[],
    at: number,
    least: number,
    oneAccentOnly: boolean,
    filter: Filter | undefined,
  ): Hypothesis[] {
    const { inventory, path } = this;
    const [reader] = this.readers;
    const { letters, length, scores: regressedScores } = reader;
    const { width, margin } = this.beam;
    const countedScores = this.counted.scores;
    const first = inventory.firstMapping[letters[at]];
    const end = filter ? inventory.firstMapping[letters[at] + 1] : inventory.usualEnd[letters[at]];
    const kept: Hypothesis[] = [];
    const spares: Hypothesis[] = [];
    // The best paths with and without an accent stay whatever their scores, so that the law can be obeyed.
    const champions: (Hypothesis | undefined)[] = [undefined, undefined];
    let bar = -Infinity;
    let spareBar = least > 1 ? -Infinity : Infinity;
    for (const before of beam) {
      if (before.spare && before.score < spareBar) continue;
      trace(before, path, at);
      this.counted.weigh(path, at, first, end);
      let isWeighed = false;
      for (let mapping = first; mapping < end; mapping++) {
        const accents = oneAccentOnly ? before.accents + inventory.accents[mapping] : 0;
        if (accents > 1) continue;
        const counted = countedScores[mapping - first];
        const championBar = oneAccentOnly ? (champions[accents]?.score ?? -Infinity) : Infinity;
        const lowestBar = before.spare ? spareBar : Math.min(bar, championBar, spareBar);
        // Regressed rules cost the most and can only lower a score, so they wait for a mapping that has a chance.
        if (before.score + COUNTED_VOTE * counted <= lowestBar) continue;
        if (filter && !filter(length - 1 - at, before.said, mapping)) continue;
        if (!isWeighed) reader.weigh(path, at, end);
        isWeighed = true;
        const regressed = regressedScores[mapping - first];
        const score = before.score + REGRESSED_VOTE * regressed + COUNTED_VOTE * counted;
        if (score <= lowestBar) continue;
        const hypothesis: Hypothesis = {
          before,
          mapping,
          score,
          regressed: before.regressed + regressed,
          counted: before.counted + counted,
          said: before.said + inventory.phoneCount(mapping),
          accents,
          spare: true,
        };
        if (score > spareBar) spareBar = insert(spares, hypothesis, least);
        if (before.spare) continue;
        if (score > championBar) champions[accents] = hypothesis;
        if (score > bar) bar = Math.max(insert(kept, hypothesis, width), kept[0].score - margin);
      }
    }
    while (kept.length > 0 && kept[kept.length - 1].score < bar) kept.pop();
    for (const champion of champions) if (champion && !kept.includes(champion)) kept.push(champion);
    for (const hypothesis of kept) hypothesis.spare = false;
    for (const hypothesis of spares) if (hypothesis.spare) kept.push(hypothesis);
    return kept;
  }

  private hasVowel({ mapping, before }: Hypothesis): boolean {
    const { mappings, isVowel } = this.inventory;
    return (
      mappings[mapping].phones.some((phone) => isVowel[phone]) ||
      (before !== undefined && this.hasVowel(before))
    );
  }

  private candidate(hypothesis: Hypothesis): Candidate {
    const path = new Int32Array(this.readers[0].length);
    let at = 0;
    for (let step = hypothesis; step.before; step = step.before) path[at++] = step.mapping;
    return {
      path,
      score: hypothesis.score,
      scores: [hypothesis.regressed, hypothesis.counted, 0, 0, 0, 0, 0],
    };
  }

  /** Adds the scores of the voters that took no part in the search. */
  private poll(contenders: Candidate[]): void {
    if (this.readers.length > 1) this.readForwards(contenders);
    if (this.stems) for (const { path, scores } of contenders) scores[STEMS] = this.stems.match(path).weight;
    for (const tier of this.tiers) {
      const voter = VOTERS.indexOf(tier.name);
      tier.lead(contenders[0].path);
      for (let i = 1; i < contenders.length; i++)
        contenders[i].scores[voter] = tier.advantage(contenders[i].path);
    }
  }

  private readForwards(contenders: Candidate[]): void {
    const reader = this.readers[1];
    const agreed = contenders.map(({ path }) => sharedLength(path, contenders[0].path));
    for (let at = Math.min(...agreed); at < reader.length; at++) {
      const { path: leading } = contenders[0];
      const first = this.inventory.firstMapping[reader.letters[at]];
      // One weighing serves all that have come here the same way as the leader.
      reader.weigh(leading, at, leading[at] + 1);
      for (let i = 0; i < contenders.length; i++) {
        if (agreed[i] >= at) contenders[i].scores[FORWARD] += reader.scores[contenders[i].path[at] - first];
      }
      for (let i = 1; i < contenders.length; i++) {
        if (agreed[i] < at) contenders[i].scores[FORWARD] += reader.scoreOf(contenders[i].path, at);
      }
    }
  }
}

function isInBeam({ spare }: Hypothesis): boolean {
  return !spare;
}

/** Writes the `length` mappings of a hypothesis into `path`, in the order of reading. */
function trace(hypothesis: Hypothesis, path: Int32Array, length: number): void {
  let at = length;
  for (let step = hypothesis; step.before; step = step.before) path[--at] = step.mapping;
}

/** Inserts into a list of the best `width`, and returns the score that the next must beat to get in. */
function insert(best: Hypothesis[], hypothesis: Hypothesis, width: number): number {
  let place = Math.min(best.length, width - 1);
  for (; place > 0 && best[place - 1].score < hypothesis.score; place--) best[place] = best[place - 1];
  best[place] = hypothesis;
  return best.length === width ? best[width - 1].score : -Infinity;
}

export function sharedLength(a: Int32Array, b: Int32Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
