import type { AlignedEntry } from "../builder/alignment.ts";
import { type InducedRule, induceRules, MOST_CONDITIONS, matching, type Text } from "./induce.ts";
import { EDGE, IN_WORD, writeLetter, writePhones } from "./notation.ts";

/** A rule of a list, with its record on the words that it was made from. */
export interface ListedRule {
  /** Such as `c → s / _ {e, i}`. */
  rule: string;
  letter: string;
  phones: string[];
  /** How many letters it decides, and how many of those rightly. */
  count: number;
  right: number;
  examples: string[];
  /** Words in which it decides a letter wrongly, each with the phones that the letter does give. */
  exceptions: { word: string; phones: string[] }[];
}

const EXAMPLES = 3;
const EXCEPTIONS = 2;
/** Words of about this length show a rule best: shorter ones are often abbreviations. */
const EXAMPLE_LENGTH = 5;
/** In a lexicon of more words, a rule that mends only one letter is an exception, and no rule. */
const FEW_WORDS = 200;
const CLASS_NAMES = ["V", "C"];
/** Comments start in this column, where the rule is short enough. */
const COMMENT_COLUMN = 32;

/** Makes at most `limit` rules from aligned words, and writes them down. */
export function draftRules(
  aligned: readonly AlignedEntry[],
  vowels: ReadonlySet<string>,
  limit: number,
): { text: string; classes: Record<string, string[]>; rules: ListedRule[] } {
  const { text, letterNames, phonesOf, wordAt } = numbered(aligned, vowels);
  const induced = induceRules(text, limit, aligned.length < FEW_WORDS ? 1 : 2);
  const setOf = (letters: number[]): string =>
    `{${letters.map((letter) => writeLetter(letterNames[letter])).join(", ")}}`;
  const placesOf = Map.groupBy(text.letters.keys(), (place) => text.letters[place]);

  const written = ({ letter, outcome, conditions }: InducedRule): string => {
    const context = [...conditions, { distance: 0, letters: [] }]
      .sort((a, b) => a.distance - b.distance)
      .map(({ distance, letters }) => {
        if (distance === 0) return "_";
        return (
          CLASS_NAMES[text.classes.indexOf(letters)] ??
          (letters.length > 1 ? setOf(letters) : writeLetter(letterNames[letters[0]]))
        );
      });
    const mapping = `${writeLetter(letterNames[letter])} → ${writePhones(phonesOf[outcome])}`;
    return conditions.length > 0 ? `${mapping} / ${context.join(" ")}` : mapping;
  };
  const decided = new Uint8Array(text.letters.length);
  const recorded = (rule: InducedRule): ListedRule => {
    const places = matching(text, rule.conditions, placesOf.get(rule.letter) ?? []).filter(
      (place) => !decided[place],
    );
    for (const place of places) decided[place] = 1;
    const right = places.filter((place) => text.outcomes[place] === rule.outcome);
    const wrong = places.filter((place) => text.outcomes[place] !== rule.outcome);
    const chosen = (some: number[], count: number): number[] => {
      const unfitness = (place: number): number => Math.abs(wordAt[place].length - EXAMPLE_LENGTH);
      const byLength = some.toSorted((a, b) => unfitness(a) - unfitness(b));
      return [...new Map(byLength.slice(0, count * 3).map((place) => [wordAt[place], place])).values()].slice(
        0,
        count,
      );
    };
    return {
      rule: written(rule),
      letter: letterNames[rule.letter].normalize("NFC"),
      phones: phonesOf[rule.outcome],
      count: places.length,
      right: right.length,
      examples: chosen(right, EXAMPLES).map((place) => wordAt[place]),
      exceptions: chosen(wrong, EXCEPTIONS).map((place) => ({
        word: wordAt[place],
        phones: phonesOf[text.outcomes[place]],
      })),
    };
  };
  // The last rule decides first. One that later rules leave nothing to is dropped, unless it is a letter's default.
  const rules = induced
    .toSorted((a, b) => a.letter - b.letter)
    .reverse()
    .map((rule) => ({ listed: recorded(rule), isDefault: rule.conditions.length === 0 }))
    .filter(({ listed, isDefault }) => isDefault || listed.count > 0)
    .map(({ listed }) => listed)
    .reverse();

  const named = CLASS_NAMES.map((name, i) => ({ name, members: text.classes[i] })).filter(
    ({ members }) => members.length > 0,
  );
  const paragraphs = [
    named.map(({ name, members }) => `${name} = ${setOf(members)}\n`),
    ...Map.groupBy(rules, ({ letter }) => letter)
      .values()
      .map((own) => own.map(lineOf)),
  ];
  return {
    text: paragraphs.map((lines) => lines.join("")).join("\n"),
    classes: Object.fromEntries(
      named.map(({ name, members }) => [name, members.map((letter) => letterNames[letter].normalize("NFC"))]),
    ),
    rules,
  };
}

function lineOf({ rule, count, right, examples, exceptions }: ListedRule): string {
  const but = exceptions.map(({ word, phones }) => `${word} (${writePhones(phones)})`).join(", ");
  return `${rule.padEnd(COMMENT_COLUMN)} ; ${right} of ${count}: ${examples.join(", ")}${but && `; but ${but}`}\n`;
}

function numbered(aligned: readonly AlignedEntry[], vowels: ReadonlySet<string>) {
  const seen = new Set(aligned.flatMap(({ mappings }) => mappings.map(({ letters }) => letters)));
  const letterNames = [EDGE, ...Array.from(seen, (letter) => letter.normalize("NFD")).sort()];
  const letterOf = new Map(letterNames.map((letter, number) => [letter.normalize("NFC"), number]));
  const inWord = new RegExp(`^${IN_WORD}`, "u");
  const isInWord = letterNames.map((letter) => inWord.test(letter));
  const size = aligned.reduce((sum, { mappings }) => sum + mappings.length + 1, 2 * MOST_CONDITIONS);
  const [letters, outcomes] = [new Int32Array(size), new Int32Array(size)];
  const phonesOf: string[][] = [];
  const outcomeOf = new Map<string, number>();
  const wordAt: string[] = new Array(size).fill("");
  let place = MOST_CONDITIONS;
  for (const { entry, mappings } of aligned) {
    for (const mapping of mappings) {
      letters[place] = letterOf.get(mapping.letters) as number;
      outcomes[place] = outcomeOf.getOrInsertComputed(
        mapping.phones.join("\n"),
        () => phonesOf.push(mapping.phones) - 1,
      );
      wordAt[place++] = entry.word;
    }
    place++;
  }
  const spelling = [...letterNames.keys()].filter(
    (letter) => isInWord[letter] && letterNames[letter] !== "'",
  );
  const isVowel = (letter: number): boolean => vowels.has([...letterNames[letter]][0]);
  const text: Text = {
    letters,
    neighbours: letters.map((letter) => (isInWord[letter] ? letter : 0)),
    outcomes,
    letterCount: letterNames.length,
    outcomeCount: phonesOf.length,
    classes: [spelling.filter(isVowel), spelling.filter((letter) => !isVowel(letter))],
  };
  return { text, letterNames, phonesOf, wordAt };
}
