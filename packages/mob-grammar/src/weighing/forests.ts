import { passesTest } from "../anchors.ts";
import { MobError } from "../error.ts";
import { forestOfShape } from "../flat.ts";
import { mappingAt } from "../forest.ts";
import type { Grammar, Knowledge } from "../grammar.ts";
import { checkGrammar, type GrammarSymbol } from "../symbols.ts";
import { Cells, Circuit, type Spans } from "./circuit.ts";
import { PairNumbers } from "./numbers.ts";

/** Words in numbers. Word `i` has the letters from `letterStarts[i]` up to `letterStarts[i + 1]`; phones likewise. */
export interface NumberedWords {
  size: number;
  letters: ArrayLike<number>;
  letterStarts: ArrayLike<number>;
  phones: ArrayLike<number>;
  phoneStarts: ArrayLike<number>;
}

/** What `where` tests need: the letter and the phone that each number stands for, and what is known. */
export interface TestSetting {
  letters: readonly string[];
  phones: readonly string[];
  knowledge: Knowledge;
}

/** Gives the grammar for words with so many letters and phones. */
export type GrammarFor = (letterCount: number, phoneCount: number) => Grammar;

/** In place of the mapping of a leaf that has failed its test. */
export const RULED_OUT = 0;
/** The mapping of no letters to no phones. */
export const EMPTY = 1;

/** Words' forests, shared by shape, and a number for each mapping that occurs in them. */
export class Forests {
  readonly mappings = new PairNumbers();
  readonly letterRuns = new PairNumbers();
  readonly phoneRuns = new PairNumbers();
  private readonly circuits: Circuit[][] = [];
  /** The symbol of each of a circuit's tests. */
  private readonly testedSymbols = new Map<Circuit, GrammarSymbol[]>();
  private readonly cells = new Cells();
  private readonly letterNumbers = [0];
  private readonly phoneNumbers = [0];
  private leaves = new Int32Array(0);
  private readonly grammarFor: GrammarFor;
  private readonly setting: TestSetting | undefined;

  constructor(grammarFor: GrammarFor, setting?: TestSetting) {
    this.grammarFor = grammarFor;
    this.setting = setting;
    this.mappings.number(0, 0);
  }

  circuit({ letterStarts, phoneStarts }: NumberedWords, word: number): Circuit {
    const letterCount = letterStarts[word + 1] - letterStarts[word];
    const phoneCount = phoneStarts[word + 1] - phoneStarts[word];
    this.circuits[letterCount] ??= [];
    this.circuits[letterCount][phoneCount] ??= this.build(letterCount, phoneCount);
    return this.circuits[letterCount][phoneCount];
  }

  /** The mapping at each leaf of the word's circuit. The next call overwrites the result. */
  leafMappings(words: NumberedWords, word: number, circuit: Circuit): Int32Array {
    const { letterNumbers, phoneNumbers, mappings } = this;
    numberRuns(circuit.letterSpans, words.letters, words.letterStarts[word], this.letterRuns, letterNumbers);
    numberRuns(circuit.phoneSpans, words.phones, words.phoneStarts[word], this.phoneRuns, phoneNumbers);
    if (this.leaves.length < circuit.leafCount) this.leaves = new Int32Array(circuit.leafCount);
    const { leafLetters, leafPhones } = circuit;
    for (let leaf = 0; leaf < leafLetters.length; leaf++) {
      this.leaves[leaf] = mappings.number(letterNumbers[leafLetters[leaf]], phoneNumbers[leafPhones[leaf]]);
    }
    if (circuit.tests.length > 0) this.ruleOut(words, word, circuit);
    return this.leaves;
  }

  describe(mapping: number): { letters: number[]; phones: number[] } {
    return {
      letters: this.letterRuns.run(this.mappings.firsts[mapping]),
      phones: this.phoneRuns.run(this.mappings.seconds[mapping]),
    };
  }

  private build(letterCount: number, phoneCount: number): Circuit {
    const grammar = this.grammarFor(letterCount, phoneCount);
    const { symbols, start } = checkGrammar(grammar);
    if (start.informed && !this.setting) {
      const message = `grammar ${grammar.name} has a "where" test, which needs the names of the letters and phones`;
      throw new MobError("bad-grammar", message, { grammar: grammar.name });
    }
    const forest = forestOfShape(grammar, letterCount, phoneCount);
    const circuit = new Circuit(forest, this.cells, (node) => !!symbols[node.symbol.index].where);
    this.testedSymbols.set(
      circuit,
      circuit.tests.map(({ node }) => symbols[node.symbol.index]),
    );
    return circuit;
  }

  private ruleOut(words: NumberedWords, word: number, circuit: Circuit): void {
    const { letters, phones, knowledge } = this.setting as TestSetting;
    const named = (items: ArrayLike<number>, starts: ArrayLike<number>, names: readonly string[]): string[] =>
      Array.from({ length: starts[word + 1] - starts[word] }, (_, i) => names[items[starts[word] + i]]);
    const whole = {
      letters: named(words.letters, words.letterStarts, letters),
      phones: named(words.phones, words.phoneStarts, phones),
    };
    const symbols = this.testedSymbols.get(circuit) as GrammarSymbol[];
    circuit.tests.forEach(({ node, leaf }, test) => {
      if (!passesTest(symbols[test], mappingAt(whole, node), knowledge)) this.leaves[leaf] = RULED_OUT;
    });
  }
}

/** A weight as a whole number to be added, so that ties between explanations are exact. */
export function scoreOf(weight: number): number {
  return Math.round(Math.log(weight) * 1024);
}

function numberRuns(
  { shorter, lastItem }: Spans,
  items: ArrayLike<number>,
  start: number,
  runs: PairNumbers,
  numbers: number[],
): void {
  for (let span = 1; span < shorter.length; span++) {
    numbers[span] = runs.number(numbers[shorter[span]], items[start + lastItem[span]]);
  }
}
