import { MobError } from "./error.ts";
import type { Knowledge, Mapping, Span } from "./grammar.ts";
import type { GrammarSymbol } from "./symbols.ts";

/** Runs a symbol's `where` test. A mistake in the test is reported with the symbol's name. */
export function passesTest({ name, where }: GrammarSymbol, mapping: Mapping, knowledge: Knowledge): boolean {
  try {
    return Boolean(where?.(mapping, knowledge));
  } catch (cause) {
    const tested = `${mapping.letters.join("")} → /${mapping.phones.join(" ")}/`;
    const message = `the "where" test of ${name} failed on ${tested}: ${(cause as Error)?.message ?? cause}`;
    throw new MobError("bad-grammar", message, { symbol: name, cause });
  }
}

/** The spans of one word that pass each symbol's `where` test. No span is tested twice. */
export class Anchors {
  private readonly word: Mapping;
  private readonly knowledge: Knowledge;
  /** By symbol, and then by where the spans start. */
  private readonly found: Span[][][] = [];
  /** The phones from each start to each end, shared by the tests. */
  private readonly phoneSlices: string[][][] = [];

  constructor(word: Mapping, knowledge: Knowledge) {
    this.word = word;
    this.knowledge = knowledge;
  }

  passes(symbol: GrammarSymbol, { letterStart, letterEnd, phoneStart, phoneEnd }: Span): boolean {
    const spans = this.from(symbol, letterStart, phoneStart);
    return spans.some((span) => span.letterEnd === letterEnd && span.phoneEnd === phoneEnd);
  }

  /** The passing spans that start at one place. */
  from(symbol: GrammarSymbol, letterStart: number, phoneStart: number): Span[] {
    const { letters, phones } = this.word;
    const start = letterStart * (phones.length + 1) + phoneStart;
    this.found[symbol.index] ??= new Array((letters.length + 1) * (phones.length + 1));
    this.found[symbol.index][start] ??= this.test(symbol, letterStart, phoneStart);
    return this.found[symbol.index][start];
  }

  private test(symbol: GrammarSymbol, letterStart: number, phoneStart: number): Span[] {
    const lastLetterEnd = Math.min(letterStart + symbol.mostLetters, this.word.letters.length);
    const lastPhoneEnd = Math.min(phoneStart + symbol.mostPhones, this.word.phones.length);
    this.phoneSlices[phoneStart] ??= [];
    const slices = this.phoneSlices[phoneStart];
    const passing: Span[] = [];
    for (let letterEnd = letterStart + symbol.leastLetters; letterEnd <= lastLetterEnd; letterEnd++) {
      const letters = this.word.letters.slice(letterStart, letterEnd);
      for (let phoneEnd = phoneStart + symbol.leastPhones; phoneEnd <= lastPhoneEnd; phoneEnd++) {
        slices[phoneEnd] ??= this.word.phones.slice(phoneStart, phoneEnd);
        if (passesTest(symbol, { letters, phones: slices[phoneEnd] }, this.knowledge)) {
          passing.push({ letterStart, letterEnd, phoneStart, phoneEnd });
        }
      }
    }
    return passing;
  }
}
