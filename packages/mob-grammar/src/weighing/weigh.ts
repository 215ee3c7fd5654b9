import type { Grammar } from "../grammar.ts";
import type { Circuit } from "./circuit.ts";
import { EMPTY, Forests, type NumberedWords, RULED_OUT, scoreOf, type TestSetting } from "./forests.ts";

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
/** Later, each phone past its first, and each letter past its second, multiplies it by this, which favours short mappings. */
const EXTRA_PHONE = 0.4;
/** After the first rounds, counts are discounted, so that a word does not vouch for an odd mapping of its own. */
const UNDISCOUNTED_ROUNDS = 3;
const DISCOUNT = 0.8;
const LEAST_KEPT = 0.02;

/**
 * Weighs the explanations of many words against each other by inside-outside, and keeps the best of each.
 * A leaf's weight is the chance of its phones given its letters. `grammarFor` gives the grammar for words
 * with so many letters and phones. `report` is called often. A grammar with a `where` test needs a `setting`.
 */
export function weighExplanations(
  words: NumberedWords,
  grammarFor: (letterCount: number, phoneCount: number) => Grammar,
  report: (done: number, total: number) => void = () => {},
  setting?: TestSetting,
): Weighing {
  const forests = new Forests(grammarFor, setting);
  const stride = Math.ceil(words.size / SAMPLE);
  // Many words speak for themselves, and are explained worse if the weights are nudged.
  const [discount, penalty] = stride > 1 ? [0, 1] : [DISCOUNT, EXTRA_PHONE];
  const total = Math.ceil(words.size / stride) * (SAMPLE_ROUNDS + 1) + words.size * 2;
  let done = 0;
  const advance = (): void => {
    if (++done % 1024 === 0 || done === total) report(done, total);
  };

  const sample: { circuit: Circuit; mappings: Int32Array }[] = [];
  for (let word = 0; word < words.size; word += stride) {
    const circuit = forests.circuit(words, word);
    sample.push({
      circuit,
      mappings: forests.leafMappings(words, word, circuit).slice(0, circuit.leafCount),
    });
    advance();
  }
  const { firsts, seconds } = forests.mappings;
  const [letterCounts, phoneCounts] = [forests.letterRuns.lengths(), forests.phoneRuns.lengths()];
  let weights = withFixedWeights(
    Float64Array.from(
      firsts,
      (letters, mapping) => LOPSIDED ** Math.abs(letterCounts[letters] - phoneCounts[seconds[mapping]]),
    ),
  );
  for (let round = 0; round < SAMPLE_ROUNDS; round++) {
    const counts = new Float64Array(weights.length);
    for (const { circuit, mappings } of sample) {
      circuit.expect(mappings, weights, counts);
      advance();
    }
    weights = normalize(forests, counts, round < UNDISCOUNTED_ROUNDS ? 0 : discount, penalty);
  }

  let counts: Float64Array = new Float64Array(weights.length);
  for (let word = 0; word < words.size; word++) {
    const circuit = forests.circuit(words, word);
    const mappings = forests.leafMappings(words, word, circuit);
    if (firsts.length > weights.length) {
      weights = lengthened(weights, firsts.length * 2, UNSEEN);
      counts = lengthened(counts, weights.length, 0);
    }
    circuit.expect(mappings, weights, counts);
    advance();
  }

  const scores = normalize(forests, counts, discount, penalty).map(scoreOf);
  const chosen: number[] = [];
  const starts = new Int32Array(words.size + 1);
  for (let word = 0; word < words.size; word++) {
    const circuit = forests.circuit(words, word);
    circuit.best(forests.leafMappings(words, word, circuit), scores, chosen);
    let end = starts[word];
    for (let i = end; i < chosen.length; i++) if (chosen[i] !== EMPTY) chosen[end++] = chosen[i];
    chosen.length = starts[word + 1] = end;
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

/** Each mapping's share of the counts of its letters, less the discount and the cost of its extra phones. */
function normalize(forests: Forests, counts: Float64Array, discount: number, penalty: number): Float64Array {
  const { firsts, seconds } = forests.mappings;
  const letterCounts = forests.letterRuns.lengths();
  const phoneCounts = forests.phoneRuns.lengths();
  const totals = new Float64Array(letterCounts.length).fill(UNSEEN);
  for (let mapping = 0; mapping < firsts.length; mapping++) totals[firsts[mapping]] += counts[mapping];
  const weights = counts.subarray(0, firsts.length).map((count, mapping) => {
    const kept = Math.max(count - discount, count * LEAST_KEPT);
    const extra =
      Math.max(phoneCounts[seconds[mapping]] - 1, 0) + Math.max(letterCounts[firsts[mapping]] - 2, 0);
    return Math.max((kept * penalty ** extra) / totals[firsts[mapping]], UNSEEN);
  });
  return withFixedWeights(weights);
}

function withFixedWeights(weights: Float64Array): Float64Array {
  weights[RULED_OUT] = 0;
  weights[EMPTY] = 1;
  return weights;
}
