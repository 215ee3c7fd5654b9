import { LEVEL_BITS, LEVEL_MASK, longer, RuleTable, WEIGHTS } from "../weighted/table.ts";
import { type Context, Contexts } from "./contexts.ts";
import { type Homograph, inventoryOf, probabilitiesOf } from "./inventory.ts";
import { folded, type Sentence, sentenceAround } from "./sentence.ts";
import { type Contents, fromJson, toJson } from "./stored.ts";
import type { HomographRule, Homographs, RankedReading } from "./types.ts";

/** Opens the rules that `save` gave, as text or already parsed. */
export function loadHomographs(json: string | object): Homographs {
  return openHomographs(fromJson(json));
}

const NO_PUNCTUATION = /[^!-/:-@[-`{-~¡«»¿‐-‧、。]/;

/** Whether nothing but punctuation stands beside the homograph. */
function isAlone({ words, at }: Sentence): boolean {
  return words.every(({ text }, i) => i === at || !NO_PUNCTUATION.test(text));
}

export function openHomographs(contents: Contents): Homographs {
  const { homographs, traitCount } = inventoryOf(contents.readings);
  const table = new RuleTable(contents.table, 1);
  const sums = new Float64Array(traitCount);
  let opened: Contexts | undefined;
  const contexts = (): Contexts => (opened ??= new Contexts(contents.classes));

  function addRules(context: number): void {
    if (!table.has(context)) return;
    for (let at = table.firsts[0]; at < table.ends[0]; at++) {
      sums[table.words[at] >>> LEVEL_BITS] += WEIGHTS[table.words[at] & LEVEL_MASK];
    }
  }

  function addContext(homograph: Homograph, { hash, shared }: Context): void {
    addRules(longer(hash, homograph.hash));
    if (shared) addRules(hash);
  }

  function rank(homograph: Homograph, sentence: Sentence): (RankedReading & { position: number })[] {
    sums.fill(0);
    // With no rule added all readings tie, and the commonest stays first.
    if (!isAlone(sentence)) {
      for (const context of contexts().of(sentence)) addContext(homograph, context);
    }
    const probabilities = probabilitiesOf(homograph, sums);
    return homograph.readings
      .map(({ label, phones }, position) => ({
        label,
        phones: [...phones],
        probability: probabilities[position],
        position,
      }))
      .sort((a, b) => b.probability - a.probability);
  }

  function rulesFor(
    homograph: Homograph,
    sentence: Sentence,
    chosen: number,
    rival: number,
  ): HomographRule[] {
    const scoreOf = (reading: number): number =>
      homograph.tags[reading].reduce((sum, trait) => sum + sums[trait], sums[reading]);
    // A word that is a class of its own meets two rules with the same wording.
    const rules = new Map<string, HomographRule>();
    for (const context of contexts().of(sentence)) {
      sums.fill(0);
      addContext(homograph, context);
      const { rule, words } = context.describe();
      rules.getOrInsert(rule, { rule, words, weight: 0 }).weight += scoreOf(chosen) - scoreOf(rival);
    }
    return [...rules.values()].filter(({ weight }) => weight !== 0).sort((a, b) => b.weight - a.weight);
  }

  const withoutPosition = ({ label, phones, probability }: RankedReading): RankedReading => ({
    label,
    phones,
    probability,
  });

  return {
    readings: (word) => homographs.get(folded(word))?.readings ?? [],
    choose(text, start, end) {
      const homograph = homographs.get(folded(text.slice(start, end)));
      return homograph ? rank(homograph, sentenceAround(text, start, end)).map(withoutPosition) : [];
    },
    explain(text, start, end) {
      const word = text.slice(start, end);
      const homograph = homographs.get(folded(word));
      if (!homograph) return { word, start, end, readings: [], rules: [] };
      const sentence = sentenceAround(text, start, end);
      const ranked = rank(homograph, sentence);
      const [chosen, rival] = ranked;
      const rules =
        rival && !isAlone(sentence) ? rulesFor(homograph, sentence, chosen.position, rival.position) : [];
      return { word, start, end, readings: ranked.map(withoutPosition), rules };
    },
    save: () => toJson(contents),
  };
}
