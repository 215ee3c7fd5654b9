import { Anchors } from "./anchors.ts";
import { MobError } from "./error.ts";
import type { Grammar, Knowledge, Mapping, Span } from "./grammar.ts";
import { type CheckedGrammar, checkGrammar, type GrammarSymbol, type Place } from "./symbols.ts";

/** A symbol over a span. It stands once in its forest, however many trees have it. */
export interface ForestNode extends Span {
  symbol: GrammarSymbol;
  /** Nodes are numbered from 0 as they are found. */
  id: number;
}

/** Every explanation that a grammar gives for one word, packed. Nodes are found as they are asked for. */
export interface Forest {
  word: Mapping;
  /** Undefined if the grammar cannot explain the word. */
  root: ForestNode | undefined;
  /** Each way to divide a node, as its children. A leaf has no ways. */
  ways(node: ForestNode): ForestNode[][];
}

const NO_KNOWLEDGE: Knowledge = { isVowel: () => false, isKnown: () => false };

/** How much work a forest may take. */
export interface ForestOptions {
  /** The most divisions of a node among its children to try, in all. Past it, the forest throws. Default 1,000,000. */
  budget?: number;
}

/** Under a second's work. Under S2 and KD, divisions grow with the eighth power of a word's length. */
const USUAL_BUDGET = 1_000_000;

/** The forest of a word's explanations. To explain many words, call `checkGrammar` once and pass its result. */
export function buildForest(
  grammar: Grammar | CheckedGrammar,
  word: Mapping,
  knowledge: Knowledge = NO_KNOWLEDGE,
  { budget = USUAL_BUDGET }: ForestOptions = {},
): Forest {
  return new LazyForest("symbols" in grammar ? grammar : checkGrammar(grammar), word, knowledge, budget);
}

/** The letters and phones of a word that lie in a span. */
export function mappingAt(word: Mapping, span: Span): Mapping {
  return {
    letters: word.letters.slice(span.letterStart, span.letterEnd),
    phones: word.phones.slice(span.phoneStart, span.phoneEnd),
  };
}

/** A different number for each span of a word. */
export function spanKey(word: Mapping, span: Span): number {
  const letters = word.letters.length + 1;
  const phones = word.phones.length + 1;
  return ((span.letterStart * letters + span.letterEnd) * phones + span.phoneStart) * phones + span.phoneEnd;
}

class LazyForest implements Forest {
  readonly word: Mapping;
  readonly root: ForestNode | undefined;
  private readonly anchors: Anchors;
  private readonly symbolCount: number;
  /** Null where the symbol is known not to fit the span. */
  private readonly nodes = new Map<number, ForestNode | null>();
  private readonly waysById: (ForestNode[][] | undefined)[] = [];
  private readonly budget: number;
  private tried = 0;

  constructor(grammar: CheckedGrammar, word: Mapping, knowledge: Knowledge, budget: number) {
    this.budget = budget;
    this.word = word;
    this.anchors = new Anchors(word, knowledge);
    this.symbolCount = grammar.symbols.length;
    const { start } = grammar;
    const [letterEnd, phoneEnd] = [word.letters.length, word.phones.length];
    const fits =
      letterEnd >= start.leastLetters &&
      letterEnd <= start.mostLetters &&
      phoneEnd >= start.leastPhones &&
      phoneEnd <= start.mostPhones;
    const whole = { letterStart: 0, letterEnd, phoneStart: 0, phoneEnd };
    this.root = (fits && this.node(start, whole)) || undefined;
  }

  ways(node: ForestNode): ForestNode[][] {
    let ways = this.waysById[node.id];
    if (!ways) {
      ways = [];
      for (const places of node.symbol.productions) this.divide(places, [], node, ways);
      this.waysById[node.id] = ways;
    }
    return ways;
  }

  /** The node of a symbol over a span within its extent, if it has at least one tree. */
  private node(symbol: GrammarSymbol, span: Span): ForestNode | null {
    const key = spanKey(this.word, span) * this.symbolCount + symbol.index;
    let node = this.nodes.get(key);
    if (node !== undefined) return node;
    node = null;
    if (this.derives(symbol, span)) {
      const { letterStart, letterEnd, phoneStart, phoneEnd } = span;
      node = { symbol, id: this.waysById.length, letterStart, letterEnd, phoneStart, phoneEnd };
      this.waysById.push(undefined);
    }
    this.nodes.set(key, node);
    return node;
  }

  private derives(symbol: GrammarSymbol, span: Span): boolean {
    if (symbol.where && !this.anchors.passes(symbol, span)) return false;
    return (
      symbol.productions.length === 0 || symbol.productions.some((places) => this.divide(places, [], span))
    );
  }

  /**
   * Divides what `children` leave of a span among the remaining places, adding each way to `ways`.
   * With no `ways` it stops at the first, and says whether there is one.
   */
  private divide(places: Place[], children: ForestNode[], span: Span, ways?: ForestNode[][]): boolean {
    if (children.length === places.length) {
      ways?.push(children.slice());
      return !ways;
    }
    const { symbol, rest } = places[children.length];
    const next = places[children.length + 1]?.symbol;
    const previous = children.at(-1);
    const letterStart = previous ? previous.letterEnd : span.letterStart;
    const phoneStart = previous ? previous.phoneEnd : span.phoneStart;
    const firstLetterEnd = Math.max(letterStart + symbol.leastLetters, span.letterEnd - rest.mostLetters);
    const lastLetterEnd = Math.min(letterStart + symbol.mostLetters, span.letterEnd - rest.leastLetters);
    const firstPhoneEnd = Math.max(phoneStart + symbol.leastPhones, span.phoneEnd - rest.mostPhones);
    const lastPhoneEnd = Math.min(phoneStart + symbol.mostPhones, span.phoneEnd - rest.leastPhones);
    const passing = symbol.where && this.anchors.from(symbol, letterStart, phoneStart);
    for (let letterEnd = firstLetterEnd; letterEnd <= lastLetterEnd; letterEnd++) {
      if (passing && !passing.some((anchor) => anchor.letterEnd === letterEnd)) continue;
      for (let phoneEnd = firstPhoneEnd; phoneEnd <= lastPhoneEnd; phoneEnd++) {
        if (++this.tried > this.budget) throw this.overBudget();
        if (letterEnd - letterStart + phoneEnd - phoneStart < symbol.leastSize) continue;
        if (span.letterEnd - letterEnd + span.phoneEnd - phoneEnd < rest.leastSize) break;
        // Few spans pass a test, so looking ahead at the next child saves most of the work on this one.
        if (next?.where && this.anchors.from(next, letterEnd, phoneEnd).length === 0) continue;
        const child = this.node(symbol, { letterStart, letterEnd, phoneStart, phoneEnd });
        if (!child) continue;
        children.push(child);
        const done = this.divide(places, children, span, ways);
        children.pop();
        if (done) return true;
      }
    }
    return false;
  }

  private overBudget(): MobError {
    const { letters, phones } = this.word;
    return new MobError(
      "budget",
      `the explanations of ${letters.length} letters and ${phones.length} phones are past the limit of ${this.budget} divisions: try a shorter word`,
      { limit: this.budget, option: "budget" },
    );
  }
}
