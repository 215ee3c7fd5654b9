import {
  buildForest,
  type CheckedGrammar,
  checkGrammar,
  contextRegression,
  type Forest,
  type Grammar,
  type Knowledge,
  type Mapping,
} from "@ebl/mob-grammar";
import { hasEveryStretch } from "@ebl/mob-grammar/internal";
import { correctInOrder } from "../eval/align.ts";
import { type Firing, fire, ProductionSystem, phonesOf, type Rule, withRule } from "./production-system.ts";
import { stretchesAround } from "./stretches.ts";

/** How well a word is pronounced. */
interface Performance {
  correct: number;
  extra: number;
}

/** What came of one training word. */
export type Outcome = "right" | "learned" | "unexplained" | "conflicting" | "too long";

/** The forests of S2 and KD grow with the sixth power of a word's length. */
export const LONGEST_EXPLAINED = 24;
/** The length of the paper's longest words. */
const LONGEST_EXPLAINED_WHOLE = 7;

/** The failure-driven learner of section 2.6. */
export class FailureDrivenLearner {
  readonly system = new ProductionSystem();
  /** How many candidate rules have been tested. */
  tried = 0;
  private readonly grammar: CheckedGrammar;
  private readonly vowels: ReadonlySet<string>;
  private readonly explainsStretches: boolean;
  private readonly candidates = contextRegression();

  constructor(grammar: Grammar, vowels: ReadonlySet<string>) {
    this.grammar = checkGrammar(grammar);
    this.vowels = vowels;
    this.explainsStretches = hasEveryStretch(this.grammar);
  }

  pronounce(word: string): string[] {
    return phonesOf(this.run(word));
  }

  /** Learns from a training word, if it is pronounced wrongly. */
  learn(example: Mapping): Outcome {
    const word = example.letters.join("");
    const isRight = (): boolean => {
      const { correct, extra } = perform(this.run(word), example.phones);
      return correct === example.phones.length && extra === 0;
    };
    keepRecord(this.run(word), example.phones);
    if (isRight()) return "right";
    // No rule can have more context than the whole word.
    if (this.system.rules.has(word)) return "conflicting";

    const added: Rule[] = [];
    let outcome: Outcome = "learned";
    while (outcome === "learned" && !isRight()) {
      outcome = "too long";
      for (const part of this.partsToExplain(word, example)) {
        if (Math.max(part.letters.length, part.phones.length) > LONGEST_EXPLAINED) break;
        // The word is explained afresh, since the last rule is now a known mapping.
        const forest = buildForest(this.grammar, part, this.knowledge(), { budget: Infinity });
        const rule = this.firstThatHelps(word, example.phones, forest);
        outcome = rule ? "learned" : forest.root ? "conflicting" : "unexplained";
        if (!rule) continue;
        this.system.add(rule);
        added.push(rule);
        break;
      }
    }
    const used = new Set(this.run(word).map((firing) => firing.rule));
    for (const rule of added) if (!used.has(rule)) this.system.rules.delete(rule.letters);
    return outcome;
  }

  /** Where any stretch of a word is a node of its forest, as under S2 and KD, a long word is opened where it fails. */
  private *partsToExplain(word: string, example: Mapping): Generator<Mapping> {
    if (this.explainsStretches && example.letters.length > LONGEST_EXPLAINED_WHOLE) {
      yield* stretchesAround(word, this.run(word), example.phones);
    }
    yield example;
  }

  /** What is known until the next rule is added. */
  private knowledge(): Knowledge {
    // A forest asks about the same letters many times in a row.
    let asked: readonly string[] | undefined;
    let known: readonly string[] | undefined;
    return {
      isVowel: (letter) => this.vowels.has(letter),
      isKnown: ({ letters, phones }) => {
        if (letters !== asked) known = this.system.rules.get(letters.join(""))?.phones;
        asked = letters;
        return known?.length === phones.length && known.every((phone, i) => phone === phones[i]);
      },
    };
  }

  private run(word: string): Firing[] {
    return fire(word, this.system.matches(word));
  }

  private firstThatHelps(word: string, right: readonly string[], forest: Forest): Rule | undefined {
    const matches = this.system.matches(word);
    const before = perform(fire(word, matches), right);
    for (const { letters, phones } of this.candidates(forest)) {
      const rule = { letters: letters.join(""), phones, source: word, fired: 0, right: 0 };
      // Nothing could decide between two rules for the same letters, so this needs more context.
      if (this.system.rules.has(rule.letters)) continue;
      this.tried++;
      if (isBetter(perform(fire(word, withRule(word, matches, rule)), right), before)) return rule;
    }
    return undefined;
  }
}

function perform(firings: Firing[], right: readonly string[]): Performance {
  const said = phonesOf(firings);
  const correct = correctInOrder(said, right);
  return { correct, extra: said.length - correct };
}

/** The paper counts correct phones alone. Counting extra ones too is what lets silent letters be learned. */
function isBetter(after: Performance, before: Performance): boolean {
  const gained = after.correct - before.correct;
  const shed = before.extra - after.extra;
  return gained >= 0 && shed >= 0 && gained + shed > 0;
}

/** A firing counts as right if it lies in the stretch that is right from either end of the word. */
function keepRecord(firings: Firing[], right: readonly string[]): void {
  const length = phonesOf(firings).length;
  const standsAt = (rule: Rule, at: number): boolean =>
    rule.phones.every((phone, i) => phone === right[at + i]);
  let at = 0;
  for (const { rule } of firings) {
    rule.fired++;
    if (standsAt(rule, at) || standsAt(rule, at + right.length - length)) rule.right++;
    at += rule.phones.length;
  }
}
