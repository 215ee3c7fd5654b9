/** A rule as the paper has it: both sides are literal. */
export interface Rule {
  letters: string;
  phones: readonly string[];
  /** The word that it was learned from. */
  source: string;
  /** How often it fired on later training words, and how often rightly. */
  fired: number;
  right: number;
}

/** A rule applied at a place in a word, counted in UTF-16 code units. */
export interface Firing {
  start: number;
  rule: Rule;
}

/** The paper's forward-chaining production system. It holds at most one rule for any letters. */
export class ProductionSystem {
  readonly rules = new Map<string, Rule>();
  private longest = 0;

  add(rule: Rule): void {
    this.rules.set(rule.letters, rule);
    this.longest = Math.max(this.longest, rule.letters.length);
  }

  /** Every rule that matches somewhere in the word, in the order in which conflicts are settled. */
  matches(word: string): Firing[] {
    const matches: Firing[] = [];
    for (let length = Math.min(this.longest, word.length); length > 0; length--) {
      for (let start = word.length - length; start >= 0; start--) {
        const rule = this.rules.get(word.slice(start, start + length));
        if (rule) matches.push({ start, rule });
      }
    }
    return matches;
  }
}

/** Whether one match is tried before another: the longer first, and then the later in the word. */
function precedence(a: Firing, b: Firing): number {
  return b.rule.letters.length - a.rule.letters.length || b.start - a.start;
}

/** The matches that there would be with one more rule. */
export function withRule(word: string, matches: readonly Firing[], rule: Rule): Firing[] {
  const all = [...matches];
  for (let start = word.indexOf(rule.letters); start >= 0; start = word.indexOf(rule.letters, start + 1)) {
    all.push({ start, rule });
  }
  return all.sort(precedence);
}

/** Fires each match whose letters are still unsaid. The result is in the order of the word. */
export function fire(word: string, matches: readonly Firing[]): Firing[] {
  const saidBy: (Firing | undefined)[] = new Array(word.length);
  for (const match of matches) {
    const end = match.start + match.rule.letters.length;
    // Earlier firings are at least as long, so any that overlaps covers one of this match's ends.
    if (saidBy[match.start] || saidBy[end - 1]) continue;
    for (let i = match.start; i < end; i++) saidBy[i] = match;
  }
  return saidBy.filter((firing, i): firing is Firing => firing?.start === i);
}

/** The pronunciation that some firings give. */
export function phonesOf(firings: readonly Firing[]): string[] {
  const phones: string[] = [];
  for (const { rule } of firings) phones.push(...rule.phones);
  return phones;
}
