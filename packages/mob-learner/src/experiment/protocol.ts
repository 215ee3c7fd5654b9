import { type Grammar, inferVowelLetters, KD, S2 } from "@ebl/mob-grammar";
import { scorePhones, testWords } from "../eval/evaluate.ts";
import { FailureDrivenLearner } from "../paper/learner.ts";
import { train } from "../train.ts";
import type { Entry, MethodName } from "../types.ts";
import { lettersOf, type Sample } from "./sample.ts";

/** The result of one test on the unseen words. Rates are from 0 to 1. */
export interface Point {
  /** How much has been trained on. */
  words: number;
  phones: number;
  /** The paper's measure. */
  correct: number;
  /** The same on the words of 4 and 5 letters. */
  correctOfFourAndFive: number;
  phoneErrors: number;
  wordErrors: number;
  /** Rules held and candidate rules tested so far, by the paper's learner. */
  rules?: number;
  tried?: number;
}

const PHONES_BETWEEN_TESTS = 200;
/** The weighted method learns afresh for each test, so it takes only these, counted from 0, and the last. */
const WEIGHTED_TESTS = [0, 2, 5, 10, 20];

/** Trains on a sample, and tests every 200 phones, before each new length and at the end (section 3). */
export function* learningCurve(sample: Sample, method: MethodName | Grammar): Generator<Point> {
  const { training, test } = sample;
  const stops = testStops(training);
  if (method === "weighted") {
    for (const words of stops.filter((_, i) => WEIGHTED_TESTS.includes(i) || i === stops.length - 1)) {
      const { model } = train(training.slice(0, words));
      const said = test.map(({ word }) => model.pronounce(word).readings[0]?.phones ?? []);
      yield pointOf(sample, words, said);
    }
    return;
  }

  const grammar = method === "s2" ? S2 : method === "kd" ? KD : method;
  const learner = new FailureDrivenLearner(
    grammar,
    inferVowelLetters(training.map(({ word }) => word.toLowerCase())),
  );
  let trained = 0;
  for (const words of stops) {
    for (const entry of training.slice(trained, words)) {
      learner.learn({ letters: lettersOf(entry), phones: entry.phones });
    }
    trained = words;
    const said = test.map((entry) => learner.pronounce(lettersOf(entry).join("")));
    yield { ...pointOf(sample, words, said), rules: learner.system.rules.size, tried: learner.tried };
  }
}

/** The numbers of training words after which a test is due. */
function testStops(training: Entry[]): number[] {
  const stops: number[] = [];
  let phones = 0;
  training.forEach((entry, i) => {
    const testsBefore = Math.floor(phones / PHONES_BETWEEN_TESTS);
    phones += entry.phones.length;
    const next = training[i + 1];
    const endsLength = !next || lettersOf(next).length > lettersOf(entry).length;
    if (endsLength || Math.floor(phones / PHONES_BETWEEN_TESTS) > testsBefore) stops.push(i + 1);
  });
  return stops;
}

function pointOf({ training, test }: Sample, words: number, said: string[][]): Point {
  const all = scorePhones(testWords(test), said);
  const isMiddling = (_: unknown, i: number): boolean => [4, 5].includes(lettersOf(test[i]).length);
  const middling = scorePhones(testWords(test.filter(isMiddling)), said.filter(isMiddling));
  return {
    words,
    phones: training.slice(0, words).reduce((sum, entry) => sum + entry.phones.length, 0),
    correct: all.correctPhones.rate,
    correctOfFourAndFive: middling.correctPhones.rate,
    phoneErrors: all.phoneErrors.rate,
    wordErrors: all.wordErrors.rate,
  };
}
