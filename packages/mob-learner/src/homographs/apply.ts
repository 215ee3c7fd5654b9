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

/** Well above what the reach of a sentence allows. */
const MOST_CONTEXTS = 512;
const NO_PUNCTUATION = /[^!-/:-@[-`{-~¡«»¿‐-‧、。]/;

/** Whether nothing but punctuation stands beside the homograph. */
function isAlone({ words, at }: Sentence): boolean {
  return words.every(({ text }, i) => i === at || !NO_PUNCTUATION.test(text));
}

export function openHomographs(contents: Contents): Homographs {
  const { homographs, traitCount } = inventoryOf(contents.readings);
  const sums = new Float64Array(traitCount);
  const hashes = new Int32Array(2 * MOST_CONTEXTS);
  // Many texts have no homograph, so these wait for the first.
  let opened: { contexts: Contexts; table: RuleTable } | undefined;
  const open = () =>
    (opened ??= {
      contexts: new Contexts(contents.classes),
      table: new RuleTable(contents.table, hashes.length),
    });

  /** Sets `sums` to the weights that the word's own rules and the shared ones give in some contexts. */
  function weigh(homograph: Homograph, contexts: readonly Context[]): void {
    const { table } = open();
    let count = 0;
    for (const { hash, shared } of contexts) {
      hashes[count++] = longer(hash, homograph.hash);
      if (shared) hashes[count++] = hash;
    }
    table.find(hashes, 0, count);
    sums.fill(0);
    for (let i = 0; i < count; i++) {
      for (let at = table.firsts[i]; at < table.ends[i]; at++) {
        sums[table.words[at] >>> LEVEL_BITS] += WEIGHTS[table.words[at] & LEVEL_MASK];
      }
    }
  }

  function rank(homograph: Homograph, sentence: Sentence): (RankedReading & { position: number })[] {
    // With no rule added all readings tie, and the commonest stays first.
    if (isAlone(sentence)) sums.fill(0);
    else weigh(homograph, open().contexts.of(sentence));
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
    for (const context of open().contexts.of(sentence)) {
      weigh(homograph, [context]);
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
