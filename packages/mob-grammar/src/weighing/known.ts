import { Forests, type GrammarFor, scoreOf } from "./forests.ts";
import type { PairNumbers } from "./numbers.ts";

/** A mapping in numbers, and the chance of its phones given its letters. */
interface KnownMapping {
  letters: readonly number[];
  phones: readonly number[];
  weight: number;
}

/** Makes a function that gives a word's best explanation, as positions in `known`; none if they cannot explain it. */
export function knownExplainer(
  known: readonly KnownMapping[],
  grammarFor: GrammarFor,
): (letters: ArrayLike<number>, phones: ArrayLike<number>) => number[] {
  const forests = new Forests(grammarFor);
  const numberOf = (items: readonly number[], runs: PairNumbers): number =>
    items.reduce((run, item) => runs.number(run, item), 0);
  const numbers = known.map(({ letters, phones }) =>
    forests.mappings.number(numberOf(letters, forests.letterRuns), numberOf(phones, forests.phoneRuns)),
  );
  const unknown = forests.mappings.firsts.length;
  const scores = new Float64Array(unknown + 1).fill(-Infinity);
  const positions = new Int32Array(unknown);
  numbers.forEach((mapping, position) => {
    scores[mapping] = scoreOf(known[position].weight);
    positions[mapping] = position;
  });

  return (letters, phones) => {
    const word = {
      size: 1,
      letters,
      letterStarts: [0, letters.length],
      phones,
      phoneStarts: [0, phones.length],
    };
    const circuit = forests.circuit(word, 0);
    const mappings = forests.leafMappings(word, 0, circuit);
    for (let leaf = 0; leaf < circuit.leafCount; leaf++) mappings[leaf] = Math.min(mappings[leaf], unknown);
    const chosen: number[] = [];
    circuit.best(mappings, scores, chosen);
    return chosen.map((mapping) => positions[mapping]);
  };
}
