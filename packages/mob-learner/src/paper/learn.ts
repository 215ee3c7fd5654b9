import type { Grammar } from "@ebl/mob-grammar";
import { mappingOf } from "../corpus.ts";
import { MobError } from "../errors.ts";
import type { Corpus, Learned, LearnOptions } from "../method.ts";
import { positions } from "../spelling.ts";
import { FailureDrivenLearner, LONGEST_EXPLAINED, type Outcome } from "./learner.ts";
import type { StoredRule } from "./rules.ts";

const REPORT_EVERY = 50;
/** The learner explains each failure afresh, and a whole dictionary would take it many minutes. */
const MOST_EXAMPLES = 30_000;

/** Trains the paper's learner on a corpus, shortest words first (section 2.5.1). */
export function learnPaper(corpus: Corpus, grammar: Grammar, options: LearnOptions): Learned<StoredRule[]> {
  const { alphabet, letterStarts, size } = corpus;
  if (size > MOST_EXAMPLES) {
    throw new MobError(
      "too-large",
      `the paper's learner takes at most ${MOST_EXAMPLES} different entries, and there are ${size}. Use the weighted method, which is the default`,
      { limit: MOST_EXAMPLES, option: "method" },
    );
  }
  const learner = new FailureDrivenLearner(
    grammar,
    new Set(alphabet.letters.filter((_, i) => alphabet.vowels[i])),
  );
  const lengthOf = (example: number): number => letterStarts[example + 1] - letterStarts[example];
  const order = Array.from({ length: size }, (_, example) => example).sort(
    (a, b) => lengthOf(a) - lengthOf(b),
  );

  const reasons: Partial<Record<Outcome, string>> = {
    unexplained: `not explained by the grammar ${grammar.name}`,
    conflicting: "at odds with a rule learned for the same letters",
    "too long": `in need of an explanation of over ${LONGEST_EXPLAINED} letters or phones`,
  };
  const skipped: Learned["skipped"] = [];
  order.forEach((example, done) => {
    if (done % REPORT_EVERY === 0) options.report({ stage: "Learning rules", done, total: size });
    const reason = reasons[learner.learn(mappingOf(corpus, example))];
    if (reason) skipped.push({ example, reason });
  });
  options.report({ stage: "Learning rules", done: size, total: size });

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
