import { forestOfShape } from "../flat.ts";
import type { Grammar } from "../grammar.ts";
import { Cells, Circuit, type Spans } from "./circuit.ts";
import { PairNumbers } from "./numbers.ts";

/** Words in numbers. Word `i` has the letters from `letterStarts[i]` up to `letterStarts[i + 1]`; phones likewise. */
export interface NumberedWords {
  size: number;
  letters: ArrayLike<number>;
  letterStarts: ArrayLike<number>;
  phones: ArrayLike<number>;
  phoneStarts: ArrayLike<number>;
}

/** The best explanation of every word. */
export interface Weighing {
  /** The mappings that the best explanations use, and how often. */
  mappings: { letters: number[]; phones: number[]; count: number }[];
  /** Word `i` has the mappings that `leaves` names from `starts[i]` up to `starts[i + 1]`; none if unexplained. */
  leaves: Int32Array;
  starts: Int32Array;
}

/** The early rounds look only at this many words, evenly spread. */
const SAMPLE = 12_000;
const SAMPLE_ROUNDS = 10;
/** The weight of a mapping that no round has seen. */
const UNSEEN = 1e-7;
/** At first, each letter or phone by which a mapping is lopsided multiplies its weight by this. */
const LOPSIDED = 0.2;

/**
 * Weighs the explanations of many words against each other by inside-outside, and keeps the best of each.
 * A leaf's weight is the chance of its phones given its letters. `grammarFor` gives the grammar for words
 * with so many letters and phones; it may have no `where` test. `report` is called often.
 */
export function weighExplanations(
  words: NumberedWords,
  grammarFor: (letterCount: number, phoneCount: number) => Grammar,
  report: (done: number, total: number) => void = () => {},
): Weighing {
  const forests = new Forests(words, grammarFor);
  const stride = Math.ceil(words.size / SAMPLE);
  const total = Math.ceil(words.size / stride) * (SAMPLE_ROUNDS + 1) + words.size * 2;
  let done = 0;
  const advance = (): void => {
    if (++done % 1024 === 0 || done === total) report(done, total);
  };

  const sample: { circuit: Circuit; mappings: Int32Array }[] = [];
  for (let word = 0; word < words.size; word += stride) {
    const circuit = forests.circuit(word);
    sample.push({ circuit, mappings: forests.leafMappings(word, circuit).slice(0, circuit.leafCount) });
    advance();
  }
  let weights: Float64Array = Float64Array.from(forests.mappings.firsts, (_, mapping) => {
    const { letters, phones } = forests.describe(mapping);
    return LOPSIDED ** Math.abs(letters.length - phones.length);
  });
  for (let round = 0; round < SAMPLE_ROUNDS; round++) {
    const counts = new Float64Array(weights.length);
    for (const { circuit, mappings } of sample) {
      circuit.expect(mappings, weights, counts);
      advance();
    }
    weights = forests.normalize(counts);
  }

  let counts: Float64Array = new Float64Array(weights.length);
  for (let word = 0; word < words.size; word++) {
    const circuit = forests.circuit(word);
    const mappings = forests.leafMappings(word, circuit);
    if (forests.mappings.firsts.length > weights.length) {
      weights = lengthened(weights, forests.mappings.firsts.length * 2, UNSEEN);
      counts = lengthened(counts, weights.length, 0);
    }
    circuit.expect(mappings, weights, counts);
    advance();
  }

  const scores = forests.normalize(counts).map((weight) => Math.round(Math.log(weight) * 1024));
  const chosen: number[] = [];
  const starts = new Int32Array(words.size + 1);
  for (let word = 0; word < words.size; word++) {
    const circuit = forests.circuit(word);
    circuit.best(forests.leafMappings(word, circuit), scores, chosen);
    starts[word + 1] = chosen.length;
    advance();
  }
  const mappings: Weighing["mappings"] = [];
  const places = new Int32Array(scores.length).fill(-1);
  const leaves = new Int32Array(chosen).map((mapping) => {
    if (places[mapping] < 0) places[mapping] = mappings.push({ ...forests.describe(mapping), count: 0 }) - 1;
    mappings[places[mapping]].count++;
    return places[mapping];
  });
  return { mappings, leaves, starts };
}

function lengthened(values: Float64Array, length: number, filler: number): Float64Array {
  const longer = new Float64Array(length).fill(filler);
  longer.set(values);
  return longer;
}

/** The words' forests, shared by shape, and a number for each mapping that occurs in them. */
class Forests {
  readonly mappings = new PairNumbers();
  private readonly letterRuns = new PairNumbers();
  private readonly phoneRuns = new PairNumbers();
  private readonly circuits: Circuit[][] = [];
  private readonly cells = new Cells();
  private readonly letterNumbers = [0];
  private readonly phoneNumbers = [0];
  private leaves = new Int32Array(0);
  private readonly words: NumberedWords;
  private readonly grammarFor: (letterCount: number, phoneCount: number) => Grammar;

  constructor(words: NumberedWords, grammarFor: (letterCount: number, phoneCount: number) => Grammar) {
    this.words = words;
    this.grammarFor = grammarFor;
  }

  circuit(word: number): Circuit {
    const letterCount = this.words.letterStarts[word + 1] - this.words.letterStarts[word];
    const phoneCount = this.words.phoneStarts[word + 1] - this.words.phoneStarts[word];
    this.circuits[letterCount] ??= [];
    this.circuits[letterCount][phoneCount] ??= new Circuit(
      forestOfShape(this.grammarFor(letterCount, phoneCount), letterCount, phoneCount),
      this.cells,
    );
    return this.circuits[letterCount][phoneCount];
  }

  /** The mapping at each leaf of the word's circuit. The next call overwrites the result. */
  leafMappings(word: number, circuit: Circuit): Int32Array {
    const { words, letterNumbers, phoneNumbers, mappings } = this;
    numberRuns(circuit.letterSpans, words.letters, words.letterStarts[word], this.letterRuns, letterNumbers);
    numberRuns(circuit.phoneSpans, words.phones, words.phoneStarts[word], this.phoneRuns, phoneNumbers);
    if (this.leaves.length < circuit.leafCount) this.leaves = new Int32Array(circuit.leafCount);
    const { leafLetters, leafPhones } = circuit;
    for (let leaf = 0; leaf < leafLetters.length; leaf++) {
      this.leaves[leaf] = mappings.number(letterNumbers[leafLetters[leaf]], phoneNumbers[leafPhones[leaf]]);
    }
    return this.leaves;
  }

  describe(mapping: number): { letters: number[]; phones: number[] } {
    return {
      letters: this.letterRuns.run(this.mappings.firsts[mapping]),
      phones: this.phoneRuns.run(this.mappings.seconds[mapping]),
    };
  }

  /** Each mapping's share of the counts of its letters. */
  normalize(counts: Float64Array): Float64Array {
    const { firsts } = this.mappings;
    const totals = new Float64Array(this.letterRuns.firsts.length).fill(UNSEEN);
    for (let mapping = 0; mapping < firsts.length; mapping++) totals[firsts[mapping]] += counts[mapping];
    return counts
      .subarray(0, firsts.length)
      .map((count, mapping) => Math.max(count / totals[firsts[mapping]], UNSEEN));
  }
}

function numberRuns(
  { shorter, lastItem }: Spans,
  items: ArrayLike<number>,
  start: number,
  runs: PairNumbers,
  numbers: number[],
): void {
  for (let span = 1; span < shorter.length; span++) {
    numbers[span] = runs.number(numbers[shorter[span]], items[start + lastItem[span]]);
  }
}
