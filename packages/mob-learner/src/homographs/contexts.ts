import { longer } from "../weighted/table.ts";
import { folded, type Sentence, type Word } from "./sentence.ts";

/** What a rule may ask about one word. */
const FEATURES = ["word", "class", "twoLetters", "threeLetters", "case"] as const;
type Feature = (typeof FEATURES)[number];
/** A feature of the word at an offset from the homograph. */
type Question = readonly [Feature, number];

// Stored rules know a template by its position, so new ones go at the end.
// biome-ignore format: a table
const TEMPLATES: readonly (readonly Question[])[] = [
  [], [["case", 0]],
  [["word", -3]], [["word", -2]], [["word", -1]], [["word", 1]], [["word", 2]],
  [["class", -2]], [["class", -1]], [["class", 1]], [["class", 2]],
  [["twoLetters", -1]], [["twoLetters", 1]], [["threeLetters", -1]], [["threeLetters", 1]],
  [["word", -2], ["word", -1]], [["word", -1], ["word", 1]], [["word", 1], ["word", 2]],
  [["class", -2], ["class", -1]], [["class", -1], ["class", 1]], [["class", 1], ["class", 2]],
  [["class", -2], ["word", -1]], [["word", -1], ["class", 1]], [["class", -1], ["word", 1]], [["word", 1], ["class", 2]],
  [["class", -3], ["class", -2], ["class", -1]], [["class", -2], ["class", -1], ["class", 1]],
  [["class", -1], ["case", 0]], [["case", 0], ["class", 1]],
];
/** The furthest offset that a template asks about. */
const WINDOW = 3;
/** The classes of the words before the homograph count this far back. */
const EARLIER_WINDOW = 6;
/** Steps that set these contexts apart from those of templates. */
const [FAR_WORD, EARLIER_CLASS] = [-2, -3];

/** The context that every sentence has. */
export const ANY_SENTENCE: number = longer(0, 0);

/** Far from the homograph, a word counts by its first letters alone, so that its inflections count as it does. */
const STEM_LENGTH = 5;
const LONGEST_ENDING = 5;

export function hashOf(text: string, length = Infinity): number {
  let hash = 0;
  for (let i = 0; i < text.length && i < length; i++) hash = longer(hash, text.charCodeAt(i));
  return hash;
}

/** The context that a word gives from anywhere in a sentence. */
export function farContext(word: string): number {
  return longer(hashOf(folded(word), STEM_LENGTH), FAR_WORD);
}

/** Something that holds of a homograph's sentence. */
export interface Context {
  hash: number;
  /** Whether the rules that all homographs share may ask about it, besides the word's own. */
  shared: boolean;
  /** What it says, and which words it is about. */
  describe(): { rule: string; words: Word[] };
}

function isCapitalized(text: string): boolean {
  const code = text.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : text[0] !== text[0].toLowerCase();
}

function isWord(text: string): boolean {
  const code = text.charCodeAt(0);
  return code < 128 ? (code | 32) >= 97 && (code | 32) <= 122 : /^\p{L}/u.test(text);
}

const isFirst = (words: Word[], at: number): boolean =>
  at === 0 || (at === 1 && /^["“‘(]$/.test(words[0].text));

/** Finds the contexts that rules may ask about. */
export class Contexts {
  private readonly classes = new Map<string, string>();
  private readonly endings = new Map<string, string>();

  constructor(classes: Readonly<Record<string, readonly string[]>>) {
    for (const [name, words] of Object.entries(classes)) {
      for (const word of words) {
        if (word.startsWith("-")) this.endings.set(word.slice(1), name);
        else this.classes.set(word, name);
      }
    }
  }

  /** The shared contexts come first. */
  of(sentence: Sentence): Context[] {
    const { words, at } = sentence;
    const hashes = new Int32Array(FEATURES.length * (2 * WINDOW + 1));
    const contexts = TEMPLATES.map((questions, template): Context => {
      let hash = longer(0, template);
      for (const { 0: feature, 1: offset } of questions) {
        const slot = FEATURES.indexOf(feature) * (2 * WINDOW + 1) + WINDOW + offset;
        hashes[slot] ||= hashOf(this.answer(sentence, feature, offset));
        hash = longer(hash, hashes[slot]);
      }
      return { hash, shared: true, describe: () => this.describe(sentence, questions) };
    });

    const seen = new Set<number>();
    const add = (hash: number, shared: boolean, describe: Context["describe"]): void => {
      if (!seen.has(hash)) contexts.push({ hash, shared, describe });
      seen.add(hash);
    };
    // In "to drink and abuse", it is "to" that says what may follow "and".
    const before = hashOf(this.answer(sentence, "class", -1));
    for (let i = at - 2; i >= Math.max(0, at - EARLIER_WINDOW); i--) {
      if (!isWord(words[i].text)) continue;
      const name = this.classOf(words, i);
      add(longer(longer(hashOf(name), EARLIER_CLASS), before), true, () => ({
        rule: `an earlier word, “${words[i].text}”, is of the class ${name}, and ${this.wording(sentence, ["class", -1])}`,
        words: [words[i], words[at - 1]],
      }));
    }
    for (const word of words) {
      if (word === words[at] || !isWord(word.text)) continue;
      add(farContext(word.text), false, () => ({ rule: `the sentence has “${word.text}”`, words: [word] }));
    }
    return contexts;
  }

  private answer({ words, at }: Sentence, feature: Feature, offset: number): string {
    if (at + offset < 0 || at + offset >= words.length) return "";
    const { text } = words[at + offset];
    if (feature === "class") return this.classOf(words, at + offset);
    if (feature === "case")
      return !isCapitalized(text) ? "lower case" : isFirst(words, at) ? "first" : "capitalized";
    return folded(text).slice(feature === "word" ? 0 : feature === "twoLetters" ? -2 : -3);
  }

  private classOf(words: Word[], at: number): string {
    const { text } = words[at];
    if (!isWord(text)) return /\d/.test(text) ? "number" : text.replace(/[“”]/, '"');
    const word = folded(text);
    if (isCapitalized(text) && !isFirst(words, at) && word.length > 3 && !word.includes("'")) return "name";
    let found = this.classes.get(word);
    for (let length = Math.min(LONGEST_ENDING, word.length - 1); !found && length > 0; length--) {
      found = this.endings.get(word.slice(-length));
    }
    return found ?? (isCapitalized(text) ? "name" : "other");
  }

  private describe(sentence: Sentence, questions: readonly Question[]): { rule: string; words: Word[] } {
    const isAbsent = (offset: number): boolean => sentence.words[sentence.at + offset] === undefined;
    // That a word is missing goes without saying where a nearer one is said to be.
    const said = questions.filter(
      ([, offset]) => !questions.some(([, nearer]) => isAbsent(nearer) && offset / nearer > 1),
    );
    return {
      rule: said.map((question) => this.wording(sentence, question)).join(", and ") || "in any sentence",
      words: questions.flatMap(([, offset]) => sentence.words[sentence.at + offset] ?? []),
    };
  }

  private wording(sentence: Sentence, [feature, offset]: Question): string {
    const answer = this.answer(sentence, feature, offset);
    if (feature === "case") return answer === "first" ? "it begins the sentence" : `it is ${answer}`;
    const side = offset < 0 ? "before" : "after";
    if (answer === "")
      return `${["no word comes", "at most one word comes", "at most two words come"][Math.abs(offset) - 1]} ${side} it`;
    const place = `the ${["", "second ", "third "][Math.abs(offset) - 1]}word ${side}`;
    const { text } = sentence.words[sentence.at + offset];
    if (feature === "word" || answer === folded(text)) return `${place} is “${text}”`;
    return `${place}, “${text}”, ${feature === "class" ? `is of the class ${answer}` : `ends in “${answer}”`}`;
  }
}
