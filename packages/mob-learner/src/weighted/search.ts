import { EDGE, GAP, Inventory } from "./inventory.ts";
import { Reader } from "./reader.ts";
import type { StoredRules } from "./stored.ts";
import { Templates } from "./templates.ts";

/** The beam keeps this many paths, of those within the margin of the best. */
const WIDTH = 6;
const MARGIN = 6;
/** What the search multiplies the two scores by. The calibrated votes then rank what it finds. */
const REGRESSED_VOTE = 0.7;
const COUNTED_VOTE = 0.5;

/** A mapping for each letter of a word, in the order of the spelling, and each voter's log probability. */
export interface Candidate {
  path: Int32Array;
  scores: number[];
  /** Whether it was kept only to make up the number of answers asked for. */
  spare: boolean;
}

/** Whether a letter may take a mapping when so many phones have been said to its right. */
export type Filter = (letter: number, said: number, mapping: number) => boolean;

/** A path through the letters from the right, as far as some letter. */
interface Hypothesis {
  before: Hypothesis | undefined;
  mapping: number;
  score: number;
  regressed: number;
  counted: number;
  said: number;
  accents: number;
  spare: boolean;
}

/** Finds the likeliest paths by a beam search from the right, then has them read from the left too. */
export class Search {
  readonly inventory: Inventory;
  readonly templates: Templates;
  readonly readers: Reader[];
  private path = new Int32Array(0);

  constructor({ inventory, chains, groups, directions }: Omit<StoredRules, "calibration">) {
    this.inventory = new Inventory(inventory);
    this.templates = new Templates(chains);
    this.readers = directions.map(
      (direction, i) => new Reader(this.inventory, this.templates, groups, direction, i === 0),
    );
  }

  begin(letters: readonly number[]): void {
    const forwards = new Int32Array(letters.length);
    const backwards = new Int32Array(letters.length);
    for (let i = 0; i < letters.length; i++) {
      forwards[i] = letters[i];
      backwards[letters.length - 1 - i] = letters[i];
    }
    if (this.path.length < letters.length) this.path = new Int32Array(letters.length * 2);
    for (const reader of this.readers) reader.begin(reader.backwards ? backwards : forwards);
  }

  /** The paths that the beam ends with, and spare ones to make `least` in all. Spare ones never displace others. */
  run(least: number, filter?: Filter): Candidate[] {
    const { inventory } = this;
    const { letters } = this.readers[0];
    const lawful = inventory.hasAccents && !filter && !letters.some((l) => inventory.letterKinds[l] === GAP);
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
    for (let at = 0; at < letters.length; at++) {
      const next = this.advance(beam, at, least, lawful, filter);
      beam = next.length > 0 || !lawful ? next : this.advance(beam, at, least, false);
    }
    const candidates = (lawful ? this.accented(beam) : beam).map((hypothesis) => this.complete(hypothesis));
    if (this.readers.length > 1) this.readForwards(candidates);
    return candidates;
  }

  private advance(
    beam: Hypothesis[],
    at: number,
    least: number,
    lawful: boolean,
    filter?: Filter,
  ): Hypothesis[] {
    const { inventory, path } = this;
    const [reader] = this.readers;
    const { letters, regressedScores, countedScores } = reader;
    const first = inventory.firstMapping[letters[at]];
    const end = filter ? inventory.firstMapping[letters[at] + 1] : inventory.usualEnd[letters[at]];
    const kept: Hypothesis[] = [];
    const spares: Hypothesis[] = [];
    // Under the law of one accent, the best paths with and without it are kept whatever their scores.
    const champions: (Hypothesis | undefined)[] = [undefined, undefined];
    let bar = -Infinity;
    let spareBar = least > 1 ? -Infinity : Infinity;
    for (const before of beam) {
      if (before.score < spareBar && (before.spare || (before.score < bar && !lawful))) continue;
      trace(before, path, at);
      reader.weighRegressed(path, at, end);
      reader.weighCounted(path, at, first, end);
      for (let mapping = first; mapping < end; mapping++) {
        const regressed = regressedScores[mapping - first];
        const counted = countedScores[mapping - first];
        const score = before.score + REGRESSED_VOTE * regressed + COUNTED_VOTE * counted;
        const accents = lawful ? before.accents + inventory.accents[mapping] : 0;
        if (accents > 1) continue;
        const isKept = !before.spare && score > bar;
        const isChampion = lawful && !before.spare && score > (champions[accents]?.score ?? -Infinity);
        if (!isKept && !isChampion && score <= spareBar) continue;
        if (filter && !filter(letters.length - 1 - at, before.said, mapping)) continue;
        const hypothesis: Hypothesis = {
          before,
          mapping,
          score,
          regressed: before.regressed + regressed,
          counted: before.counted + counted,
          said: before.said + inventory.mappings[mapping].phones.length,
          accents,
          spare: true,
        };
        if (isChampion) champions[accents] = hypothesis;
        if (isKept) bar = Math.max(insert(kept, hypothesis, WIDTH), kept[0].score - MARGIN);
        if (score > spareBar) spareBar = insert(spares, hypothesis, least);
      }
    }
    while (kept.length > 0 && kept[kept.length - 1].score < bar) kept.pop();
    for (const champion of champions) if (champion && !kept.includes(champion)) kept.push(champion);
    for (const hypothesis of kept) hypothesis.spare = false;
    for (const hypothesis of spares) if (hypothesis.spare) kept.push(hypothesis);
    return kept;
  }

  /** The paths that have their accent, or no vowel to bear one; all of them if no kept path does. */
  private accented(beam: Hypothesis[]): Hypothesis[] {
    const { mappings, isVowel } = this.inventory;
    const hasVowel = ({ mapping, before }: Hypothesis): boolean =>
      mappings[mapping].phones.some((phone) => isVowel[phone]) || (before !== undefined && hasVowel(before));
    const obeying = beam.filter((hypothesis) => hypothesis.accents === 1 || !hasVowel(hypothesis));
    return obeying.some(({ spare }) => !spare) ? obeying : beam;
  }

  private complete(hypothesis: Hypothesis): Candidate {
    const [reader] = this.readers;
    const { length } = reader.letters;
    const path = new Int32Array(length);
    trace(hypothesis, path, length);
    reader.weighCounted(path, length, EDGE, EDGE + 1);
    const scores = [hypothesis.regressed, hypothesis.counted + reader.countedScores[0]];
    return { path: path.reverse(), scores, spare: hypothesis.spare };
  }

  private readForwards(candidates: Candidate[]): void {
    const reader = this.readers[1];
    const { letters, regressedScores, countedScores } = reader;
    // In this order, paths that begin alike are neighbours, and one weighing serves them all.
    const sorted = candidates.toSorted((a, b) => {
      const at = sharedLength(a.path, b.path);
      return a.path[at] - b.path[at];
    });
    const shared = sorted.map(({ path }, i) => (i === 0 ? -1 : sharedLength(sorted[i - 1].path, path)));
    for (const { scores } of sorted) scores.push(0, 0);
    for (let at = 0; at <= letters.length; at++) {
      const letter = at < letters.length ? letters[at] : EDGE;
      const first = this.inventory.firstMapping[letter];
      for (let i = 0; i < sorted.length; i++) {
        const { path, scores } = sorted[i];
        const mapping = letter === EDGE ? EDGE : path[at];
        if (letter !== EDGE) {
          if (shared[i] < at) reader.weighRegressed(path, at, this.inventory.firstMapping[letter + 1]);
          scores[2] += regressedScores[mapping - first];
        }
        if (shared[i] <= at) reader.weighCounted(path, at, mapping, mapping + 1);
        scores[3] += countedScores[0];
      }
    }
  }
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

function sharedLength(a: Int32Array, b: Int32Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
