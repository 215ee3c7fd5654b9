import type { Grammar, Mapping } from "@ebl/mob-grammar";
import type { Corpus, Learned, LearnOptions } from "../method.ts";
import { positions } from "../spelling.ts";
import { FailureDrivenLearner } from "./learner.ts";
import type { StoredRule } from "./rules.ts";

/** The forests of S2 and KD grow with the sixth power of a word's length. */
const LONGEST_EXPLAINED = 24;
const REPORT_EVERY = 50;

/** Trains the paper's learner on a corpus, shortest words first (section 2.5.1). */
export function learnPaper(corpus: Corpus, grammar: Grammar, options: LearnOptions): Learned<StoredRule[]> {
  const { alphabet, letterStarts, size } = corpus;
  const learner = new FailureDrivenLearner(
    grammar,
    new Set(alphabet.letters.filter((_, i) => alphabet.vowels[i])),
  );
  const lengthOf = (example: number): number => letterStarts[example + 1] - letterStarts[example];
  const order = Array.from({ length: size }, (_, example) => example).sort(
    (a, b) => lengthOf(a) - lengthOf(b),
  );

  const skipped: Learned["skipped"] = [];
  order.forEach((example, done) => {
    if (done % REPORT_EVERY === 0) options.report({ stage: "learning", done, total: size });
    const word = mappingOf(corpus, example);
    if (Math.max(word.letters.length, word.phones.length) > LONGEST_EXPLAINED) {
      skipped.push({
        example,
        reason: `longer than this method's limit of ${LONGEST_EXPLAINED} letters or phones`,
      });
      return;
    }
    const outcome = learner.learn(word);
    if (outcome === "unexplained")
      skipped.push({ example, reason: `not explained by the grammar ${grammar.name}` });
    if (outcome === "conflicting")
      skipped.push({ example, reason: "at odds with the rule for the same letters" });
  });
  options.report({ stage: "learning", done: size, total: size });

  const codes = positions(alphabet.phones);
  const stored = Array.from(
    learner.system.rules.values(),
    ({ letters, phones, source, fired, right }): StoredRule => [
      letters,
      phones.map((phone) => codes.get(phone) as number),
      source,
      fired,
      right,
    ],
  );
  return { stored, skipped };
}

function mappingOf(
  { alphabet, letters, letterStarts, phones, phoneStarts }: Corpus,
  example: number,
): Mapping {
  const named = (codes: Uint16Array, starts: Int32Array, names: string[]): string[] =>
    Array.from(codes.subarray(starts[example], starts[example + 1]), (code) => names[code]);
  return {
    letters: named(letters, letterStarts, alphabet.letters),
    phones: named(phones, phoneStarts, alphabet.phones),
  };
}
