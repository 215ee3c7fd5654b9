import { pronounceTextWith, type TextModel } from "@ebl/mob-english/core";
import type { HomographExplanation } from "@ebl/mob-learner/apply";
import { counted } from "../counts.ts";
import { isEnglish } from "../mob/model.ts";
import { inline, percent, signed } from "../mob/print.ts";
import { readHomographs } from "./homograph-rules.ts";

/** Why each homograph of a sentence is read as it is. An overridden word is no homograph. */
export function explainHomographs(
  model: TextModel,
  sentence: string,
  flags: { model?: string; homographs?: string },
): HomographExplanation[] {
  const own = flags.homographs === undefined ? undefined : readHomographs(flags.homographs);
  const tokens = pronounceTextWith(model, sentence, { homographs: own, numbers: isEnglish(flags) });
  return tokens.flatMap(({ text, start, end, words }) => {
    const rules = [own, model.homographs].find((rules) => rules?.readings(text).length);
    return rules && words[0].readings[0].origin !== "override" ? [rules.explain(sentence, start, end)] : [];
  });
}

/** The readings, the `shown` rules that weigh most, and then the rest as one sum. */
export function describeHomograph({ word, readings, rules }: HomographExplanation, shown: number): string {
  const [chosen, ...rivals] = readings.map(
    ({ phones, probability }) => `/${phones.join(" ")}/ (${percent(probability, 0)})`,
  );
  const ranked = rules.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const rest = ranked.slice(shown);
  const lines = ranked.slice(0, shown).map(({ rule, weight }) => `  ${signed(weight)}  ${rule}`);
  if (rest.length > 0)
    lines.push(
      `  ${signed(rest.reduce((sum, { weight }) => sum + weight, 0))}  ${counted(rest.length, "other rule")}`,
    );
  return [`${word} → ${[chosen, ...rivals].join(", not ")}`, ...lines].map(inline).join("\n");
}
