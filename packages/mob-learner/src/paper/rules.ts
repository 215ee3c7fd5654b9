import type { Fixed, Guess, Rules, Surroundings } from "../method.ts";
import { positions } from "../spelling.ts";
import type { Derivation, Step } from "../types.ts";
import { type Firing, fire, ProductionSystem, type Rule } from "./production-system.ts";

/** A rule in a model file. Its phones are positions in the alphabet. */
export type StoredRule = [letters: string, phones: number[], source: string, fired: number, right: number];

/** The score of a letter that no rule says: as good as a guess. */
const UNSAID_SCORE = /* @__PURE__ */ Math.log(0.01);

/** The rule for a fixed letter, which has never been wrong. Its step is replaced by the list's. */
const CERTAIN = { phones: [], source: "", fired: Number.MAX_VALUE, right: Number.MAX_VALUE };

/** The chance that a rule is right, from its record, by Laplace's rule of succession. */
function logConfidence({ fired, right }: Rule): number {
  return Math.log((right + 1) / (fired + 2));
}

/** Applies the rules of the paper's learner. They give one pronunciation for each word. */
export function openPaper(stored: StoredRule[], { alphabet }: Surroundings): Rules {
  const system = new ProductionSystem();
  for (const [letters, codes, source, fired, right] of stored) {
    system.add({ letters, phones: codes.map((code) => alphabet.phones[code]), source, fired, right });
  }
  const phoneCodes = positions(alphabet.phones);

  const run = (letters: number[], fixed?: Fixed): Derivation & Omit<Guess, "probability"> => {
    const spelled = letters.map((letter) => alphabet.letters[letter]);
    const word = spelled.join("");
    // A fixed letter fires first, by a rule of its own, and no other rule may cover it.
    const taken = new Map<number, number[]>();
    const given: Firing[] = [];
    for (let at = 0, start = 0; fixed && at < letters.length; start += spelled[at++].length) {
      const phones = fixed[at];
      if (!phones) continue;
      taken.set(start, phones);
      given.push({ start, rule: { ...CERTAIN, letters: spelled[at] } });
    }
    const isFree = ({ start, rule }: Firing): boolean =>
      given.every((other) => other.start < start || other.start >= start + rule.letters.length);
    const firings = fire(
      word,
      fixed ? [...given, ...system.matches(word).filter(isFree)] : system.matches(word),
    );
    const steps = stepsOf(word, firings);
    return {
      steps,
      score: steps.reduce((sum, step) => sum + step.score, 0),
      phones: firings.flatMap(
        ({ start, rule }) => taken.get(start) ?? rule.phones.map((phone) => phoneCodes.get(phone) as number),
      ),
      // Accents and apostrophes often need no rule.
      unsaid: steps.flatMap(({ letters, rules }) =>
        rules[0].words.length === 0 && /[\p{L}\p{N}]/u.test(letters) ? letters : [],
      ),
    };
  };
  const explain = (letters: number[], wanted: number[], fixed?: Fixed): Derivation | undefined => {
    const { steps, score, phones } = run(letters, fixed);
    return String(phones) === String(wanted) ? { steps, score } : undefined;
  };
  return {
    guess(letters, _, fixed) {
      const { phones, score, unsaid } = run(letters, fixed);
      return [{ phones, probability: Math.exp(score), unsaid }];
    },
    score: (letters, phones) => explain(letters, phones)?.score ?? -Infinity,
    explain,
  };
}

function stepsOf(word: string, firings: Firing[]): Step[] {
  const steps: Step[] = [];
  let end = 0;
  const skipTo = (start: number): void => {
    for (const letters of word.slice(end, start)) {
      const rules = [
        { rule: `no rule for ${letters}`, context: "for want of a rule", weight: UNSAID_SCORE, words: [] },
      ];
      steps.push({
        letters,
        phones: [],
        score: UNSAID_SCORE,
        probability: Math.exp(UNSAID_SCORE),
        reason: rules[0],
        rules,
        rivals: [],
      });
    }
  };
  for (const { start, rule } of firings) {
    skipTo(start);
    const { letters, phones, source } = rule;
    const score = logConfidence(rule);
    const text = `${letters} → /${phones.join(" ")}/`.normalize("NFC");
    const rules = [{ rule: text, weight: score, words: [source.normalize("NFC")] }];
    steps.push({
      letters,
      phones: [...phones],
      score,
      probability: Math.exp(score),
      reason: rules[0],
      rules,
      rivals: [],
    });
    end = start + letters.length;
  }
  skipTo(word.length);
  return steps;
}
