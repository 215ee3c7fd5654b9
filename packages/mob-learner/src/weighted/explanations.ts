import {
  buildForest,
  checkGrammar,
  type Grammar,
  type TestSetting,
  type Weighing,
  weighExplanations,
} from "@ebl/mob-grammar";
import { mappingOf, type Sorted, sortOut } from "../corpus.ts";
import type { Corpus, LearnOptions } from "../method.ts";
import type { Entry } from "../types.ts";
import { usualGrammars } from "./grammars.ts";

/**
 * A leaf with no limit on its letters, such as the `λ` of S2 and KD, would explain any word at one stroke. So
 * such a grammar gives only its leaves of several letters, as units that may stand among the usual single letters.
 */
function unitsOf(grammar: Grammar): Grammar["restrictions"] | undefined {
  const leaves = checkGrammar(grammar).symbols.filter(({ productions }) => productions.length === 0);
  if (leaves.every(({ mostLetters }) => mostLetters < Infinity)) return undefined;
  const units = leaves.filter(({ mostLetters }) => mostLetters > 1 && mostLetters < Infinity);
  return Object.fromEntries(units.map(({ name }) => [`unit:${name}`, grammar.restrictions[name]]));
}

function grammarsFrom(grammar: Grammar | undefined, examples: number): ReturnType<typeof usualGrammars> {
  const usualGrammar = usualGrammars(examples);
  if (!grammar) return usualGrammar;
  const units = unitsOf(grammar);
  if (!units) return () => grammar;
  return (letterCount, phoneCount) => {
    const restrictions = { ...usualGrammar(letterCount, phoneCount).restrictions, ...units };
    const Word = Object.keys(restrictions).flatMap((leaf) => [leaf, `${leaf} Word`]);
    return { name: grammar.name, start: "Word", productions: { Word }, restrictions };
  };
}

/** No rule is known yet when the weighted method explains. */
function settingOf({ alphabet: { letters, phones, vowels } }: Corpus): TestSetting {
  const vowelLetters = new Set(letters.filter((_, letter) => vowels[letter]));
  return {
    letters,
    phones,
    knowledge: { isVowel: (letter) => vowelLetters.has(letter), isKnown: () => false },
  };
}

/** As `sortOut`, but the entries for which a user's grammar has no explanation are left out of the corpus too. */
export function sortOutFor(
  lexicon: Iterable<Entry>,
  vowels: string | undefined,
  grammar: Grammar | undefined,
): Sorted {
  const entries = [...lexicon];
  const sorted = sortOut(entries, vowels);
  if (!grammar || unitsOf(grammar)) return sorted;
  const { corpus, items } = sorted;
  const checked = checkGrammar(grammar);
  const { knowledge } = settingOf(corpus);
  const unexplained = items.filter(
    ({ example }) => example >= 0 && !buildForest(checked, mappingOf(corpus, example), knowledge).root,
  );
  if (unexplained.length === 0) return sorted;
  const reason = `not explained by the grammar ${grammar.name}`;
  // The grammar's tests must see the same vowels again, and entries past a limit must not take the places left free.
  const sameVowels = corpus.alphabet.letters.filter(knowledge.isVowel).join("");
  const leftOut = [...sorted.skipped, ...unexplained.map(({ entry }) => ({ entry, reason }))];
  return sortOut(entries, sameVowels, new Map(leftOut.map((skipped) => [skipped.entry, skipped.reason])));
}

/** The best explanation of each example, under a user's grammar or the usual one. */
export function explainExamples(corpus: Corpus, { grammar, report }: Omit<LearnOptions, "budget">): Weighing {
  const advance = (done: number, total: number): void => report({ stage: "Explaining entries", done, total });
  return weighExplanations(corpus, grammarsFrom(grammar, corpus.size), advance, settingOf(corpus));
}
