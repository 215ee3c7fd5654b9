import { ACCENTS, EDGE, IN_WORD } from "./notation.ts";
import type { Choices, ReadRule } from "./read.ts";

/** A rule, and the letters of a word that it says. */
export interface Match {
  rule: ReadRule;
  letters: string;
}

/** A letter is not itself if an accent follows: `e` does not match `é`. */
function patternOf(choices: Choices, edge: string): string {
  const letters = choices.filter((choice) => choice !== EDGE).sort((a, b) => b.length - a.length);
  const patterns = letters.length > 0 ? [`(?:${letters.map(RegExp.escape).join("|")})(?![${ACCENTS}])`] : [];
  return `(?:${[...patterns, ...(choices.includes(EDGE) ? [edge] : [])].join("|")})`;
}

function compile({ targets, left, right }: ReadRule): RegExp {
  const before = left.map((choices) => patternOf(choices, `(?<!${IN_WORD})`)).join("");
  const after = right.map((choices) => patternOf(choices, `(?!${IN_WORD})`)).join("");
  return new RegExp(`(?<=${before})${patternOf(targets, "")}(?=${after})`, "uy");
}

/** Applies a list of rules, in which a later rule wins over an earlier one. */
export class Matcher {
  readonly rules: readonly ReadRule[];
  private readonly patterns: RegExp[] = [];
  /** The rules that can start at each letter. */
  private readonly byLetter = new Map<string, number[]>();

  constructor(rules: readonly ReadRule[]) {
    this.rules = rules;
    rules.forEach(({ targets }, rule) => {
      for (const letter of new Set(targets.map(([first]) => first)))
        this.byLetter.getOrInsert(letter, []).push(rule);
    });
  }

  /** For each code point of a spelling, the match that says it; or nothing, if no rule applies. */
  match(spelling: string): (Match | undefined)[] | undefined {
    const points = [...spelling];
    const found: { rule: number; at: number; letters: string }[] = [];
    for (let at = 0, offset = 0; at < points.length; offset += points[at++].length) {
      const candidates = this.byLetter.get(points[at]) ?? [];
      for (let i = candidates.length - 1; i >= 0; i--) {
        const rule = candidates[i];
        this.patterns[rule] ??= compile(this.rules[rule]);
        this.patterns[rule].lastIndex = offset;
        const letters = this.patterns[rule].exec(spelling)?.[0];
        if (letters) found.push({ rule, at, letters });
        // A rule for several letters may yet lose one of them to a later rule, and leave this one to an earlier.
        if (letters === points[at]) break;
      }
    }
    if (found.length === 0) return undefined;

    const matches: (Match | undefined)[] = points.map(() => undefined);
    for (const { rule, at, letters } of found.sort((a, b) => b.rule - a.rule)) {
      const end = at + [...letters].length;
      if (!matches.slice(at, end).some(Boolean)) matches.fill({ rule: this.rules[rule], letters }, at, end);
    }
    return matches;
  }
}
