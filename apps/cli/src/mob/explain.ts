import type { TreeNode } from "@ebl/draw";
import type { Explanation, Reading, RuleUse, Step } from "@ebl/mob-learner/apply";
import { counted } from "../counts.ts";
import { CommandError } from "../errors.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { type ModelFlags, openModel } from "./model.ts";
import { brief, inline, percent, signed, table, warningOf } from "./print.ts";

interface Flags extends ModelFlags {
  full?: boolean;
  rules?: number;
  svg?: string;
  homographs?: string;
}

const SHOWN_RULES = 4;
const SHOWN_RIVALS = 2;

export async function run(words: string[], flags: Flags): Promise<void> {
  if (flags.svg && words.length > 1) throw new CommandError("bad-flags", "--svg draws one word at a time");
  checkOutputs([flags.svg], [flags.model, flags.rulesFile, ...(flags.overrides ?? [])]);
  const model = await openModel(flags);
  for (const word of words) {
    const isSentence = /\S\s+\S/.test(word) && !model.lists(word, { overrides: true }) && !flags.rulesOnly;
    if ((isSentence || flags.homographs) && !flags.svg) {
      const { describeHomograph, explainHomographs } = await import("../english/explain-homographs.ts");
      const homographs = explainHomographs(model, word, flags);
      const described = homographs.map((homograph) =>
        describeHomograph(homograph, flags.rules ?? SHOWN_RULES),
      );
      if (homographs.length > 0) {
        console.log(flags.json ? JSON.stringify({ homographs }) : described.join("\n"));
        continue;
      }
    }
    const explanation = model.explain(word, flags);
    if (explanation.error) {
      throw new CommandError("not-pronounced", `${brief(word)}: not pronounced, ${explanation.error}`);
    }
    const warning = warningOf(explanation);
    if (warning) console.error(warning);
    // Files come first, since a closed pipe ends the command.
    if (flags.svg) {
      const { drawTree } = await import("@ebl/draw");
      await writeOut(drawTree(treeOf(explanation), `Why ${word} is said so`), flags.svg);
    }
    await writeOut(`${flags.json ? JSON.stringify(explanation) : describe(explanation, flags)}\n`);
  }
}

function slashed(phones: readonly string[]): string {
  return `/${phones.join(" ")}/`;
}

function mapping({ letters, phones }: Step): string {
  return `${letters
    .replace(/^(?=\p{M})/u, "◌")
    .replaceAll(" ", "␣")
    .normalize("NFC")} → ${slashed(phones)}`;
}

function sourceOf({ origin, probability, alias }: Reading): string {
  if (origin === "rules") return `guessed by the rules, ${percent(probability, 0)} sure`;
  return `${origin === "lexicon" ? "listed in the lexicon" : "an override"}${alias ? `, as “${inline(alias)}”` : ""}`;
}

function describe(explanation: Explanation, { full, rules }: Flags): string {
  const { word, readings, phones, steps } = explanation;
  const lines = readings.map(
    (reading) => `${inline(word)} → ${slashed(reading.phones)}, ${sourceOf(reading)}`,
  );
  if (steps.length > 0 && slashed(phones) !== slashed(readings[0].phones)) {
    lines.push(`The rules alone would give ${slashed(phones)}:`);
  }
  if (steps.length > 0) {
    lines.push(
      ...(full || rules !== undefined ? fullAccount(explanation, rules ?? SHOWN_RULES) : shortAccount(steps)),
    );
  }
  return lines.map(inline).join("\n");
}

/** A line for each step: its mapping, how sure it is, its nearest rival, and the context that mattered most. */
function shortAccount(steps: Step[]): string[] {
  const rows = steps.map((step) => {
    const { probability, reason, rivals } = step;
    const words = reason?.words.length ? `as in ${reason.words.join(", ")}` : "";
    const why = reason ? [reason.context, words].filter(Boolean).join(", ") : "as usual";
    return [
      mapping(step),
      percent(probability, 0).padStart(4),
      rivals[0] ? `not ${slashed(rivals[0].phones)}` : "",
      why,
    ];
  });
  return table(rows, 4)
    .split("\n")
    .map((line, i) => `${i < rows.length - 1 ? "├─" : "└─"} ${line}`);
}

function fullAccount({ steps, score }: Explanation, shown: number): string[] {
  const lines: string[] = [];
  for (const step of steps) {
    lines.push(`├─ ${mapping(step)}  score ${signed(step.score)}`);
    lines.push(...ruleLines(step.rules, shown).map((line) => `│    ${line}`));
    for (const rival of step.rivals.slice(0, SHOWN_RIVALS)) {
      lines.push(`│    not ${slashed(rival.phones)}  score ${signed(rival.score)}`);
      lines.push(...ruleLines(rival.rules ?? [], Math.min(shown, 1)).map((line) => `│      ${line}`));
    }
  }
  return [...lines, `└─ total score ${signed(score)}`];
}

/** The strongest rules for a choice, the strongest against it, and then the rest as one sum. */
function ruleLines(rules: RuleUse[], shown: number): string[] {
  const ranked = rules.toSorted((a, b) => b.weight - a.weight);
  if (shown > 1) ranked.splice(shown - 1, 0, ...ranked.splice(-1));
  const lines = ranked
    .slice(0, shown)
    .map(
      ({ rule, weight, words }) =>
        `${signed(weight)}  ${rule}${words.length > 0 ? `  (as in ${words.join(", ")})` : ""}`,
    );
  const rest = ranked.slice(shown);
  const weight = rest.reduce((sum, rule) => sum + rule.weight, 0);
  return rest.length > 0 ? [...lines, `${signed(weight)}  ${counted(rest.length, "other rule")}`] : lines;
}

function treeOf({ word, readings, phones, steps }: Explanation): TreeNode {
  return {
    label: `${word} → ${slashed(steps.length > 0 ? phones : readings[0].phones)}`,
    children: steps.map((step) => ({ label: mapping(step), note: `score ${signed(step.score)}` })),
  };
}
