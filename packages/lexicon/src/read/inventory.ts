import { isArpabet } from "../notation.ts";
import { sample, share } from "../sample.ts";

/** The phones of a file, counted. They tell a line of phones from a line of prose. */
export class Inventory {
  private readonly phones = new Map<string, { phone: string; count: number }>();
  private total = 0;
  private shape?: { length: number; capitals: boolean };

  /** Counts phones, and swaps each for the one copy of its string that all entries share. */
  add(phones: string[]): void {
    for (let i = 0; i < phones.length; i++) {
      const seen = this.phones.get(phones[i]);
      if (seen) {
        seen.count++;
        phones[i] = seen.phone;
      } else {
        this.phones.set(phones[i], { phone: phones[i], count: 1 });
      }
    }
    this.total += phones.length;
  }

  count(phone: string): number {
    return this.phones.get(phone)?.count ?? 0;
  }

  /** Notes what the file's phones look like, from lists of them. Call it before `isWordlike`. */
  study(readings: readonly (readonly string[])[]): void {
    const tokens = sample(readings).flat();
    const lengths = tokens.map((token) => token.length).sort((a, b) => a - b);
    this.shape = {
      length: Math.max(4, 2 * (lengths[lengths.length >> 1] ?? 0)),
      capitals: share(tokens, isArpabet) > 0.9,
    };
  }

  /** Whether a token is rare here, and looks like a word where the file's phones do not. */
  isWordlike(token: string): boolean {
    const { length = 4, capitals = false } = this.shape ?? {};
    if (token.length < (capitals ? 2 : length) || this.count(token) > 2 + this.total / 5000) return false;
    if (token.length < length) return /^[A-Z]?[a-z]+$/.test(token) && !/^(?:sil|spn|nsn|sp|pau)$/.test(token);
    return /^\(?[A-Za-zÀ-öÀ-ž\u0400-\u04ff'’-]{3,}[.,:;!?)]*$/.test(token);
  }

  /** Whether so many tokens differ that they are words, and the file is running text. */
  get isProse(): boolean {
    const kinds = [...this.phones.keys()];
    return (
      kinds.length > 100 &&
      kinds.length > this.total / 20 &&
      share(kinds, (kind) => /^\p{L}{5,}\p{P}*$/u.test(kind)) > 0.5
    );
  }
}
