import { isTooLong, positions } from "../spelling.ts";

/** A word in the letters that a model knows. */
export interface Spelled {
  /** Unknown spaces, digits, dashes and signs part a word, as in `b2b`. No piece is empty. */
  pieces: string[];
  unsaid: string[];
}

/** Characters that may be left out of a word without parting it. */
const WITHIN_WORD = /[\p{L}\p{M}\p{Cf}']/u;
/** Pairs of letters are searched for a base, as `ss` is for `ß`, in alphabets up to this size. */
const MOST_LETTERS_TO_PAIR = 100;

/** Turns spellings into the letters of one alphabet. */
export class Speller {
  private readonly codes: Map<string, number>;
  private readonly bases = new Map<string, string | undefined>();

  constructor(letters: readonly string[]) {
    this.codes = positions(letters);
  }

  /** The positions of a spelling's letters in the alphabet, unless one of them is unknown. */
  encode(spelling: string): number[] | undefined {
    const letters: number[] = [];
    for (const letter of spelling) {
      const code = this.codes.get(letter);
      if (code === undefined) return undefined;
      letters.push(code);
    }
    return letters;
  }

  /**
   * Replaces each unknown character by its known base letters, or leaves it out and names it, unless it is one that
   * a list of rules says. A word past the length limit gives nothing.
   */
  respell(spelling: string, said?: readonly unknown[]): Spelled | undefined {
    if (isTooLong(spelling)) return undefined;
    const pieces = [""];
    const unsaid = new Set<string>();
    for (const [at, character] of [...spelling].entries()) {
      const known = this.codes.has(character) || said?.[at] ? character : this.baseOf(character);
      if (known) {
        pieces[pieces.length - 1] += known;
        continue;
      }
      if (character !== " ") unsaid.add(character);
      if (!WITHIN_WORD.test(character)) pieces.push("");
    }
    if (isTooLong(pieces.join(""))) return undefined;
    return { pieces: pieces.filter((piece) => piece !== ""), unsaid: [...unsaid] };
  }

  /** The letter itself, or else a known one to take its place as the context of its neighbours. */
  standIn(letter: string): number {
    return this.encode(letter)?.[0] ?? this.encode(this.baseOf(letter) ?? "")?.[0] ?? 0;
  }

  private baseOf(character: string): string | undefined {
    if (!/\p{L}/u.test(character)) return undefined;
    return this.bases.getOrInsertComputed(character, () => this.findBase(character));
  }

  /** Unicode's compatibility forms know ligatures and wide letters; its collation knows `ø`, `ł`, `ß` and `æ`. */
  private findBase(letter: string): string | undefined {
    const compatible = letter.normalize("NFKD").toLowerCase();
    if (this.encode(compatible)) return compatible;
    const letters = [...this.codes.keys()].filter((known) => /\p{L}/u.test(known));
    const pairs =
      letters.length > MOST_LETTERS_TO_PAIR ? [] : letters.flatMap((a) => letters.map((b) => a + b));
    const { compare } = new Intl.Collator("en", { sensitivity: "base" });
    return [...letters, ...pairs].find((base) => compare(base, letter) === 0);
  }
}
