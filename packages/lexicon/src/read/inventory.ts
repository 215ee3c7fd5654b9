import { isArpabet } from "../notation.ts";
import { share } from "../sample.ts";

/** The phones in a preview of a file, counted. They tell a line of phones from a line of prose. */
export class Inventory {
  private readonly counts = new Map<string, number>();
  private readonly total: number;
  /** A token as long as this is too long for a phone of this file. */
  private readonly wordLength: number;
  private readonly capitals: boolean;

  constructor(phones: readonly string[]) {
    for (const phone of phones) this.counts.set(phone, this.count(phone) + 1);
    this.total = phones.length;
    const lengths = Uint16Array.from(phones.map((phone) => phone.length)).sort();
    this.wordLength = Math.max(4, 2 * (lengths[lengths.length >> 1] ?? 0));
    const inCapitals = [...this.counts].filter(([phone]) => isArpabet(phone));
    this.capitals = inCapitals.reduce((sum, [, count]) => sum + count, 0) > 0.9 * this.total;
  }

  count(phone: string): number {
    return this.counts.get(phone) ?? 0;
  }

  /** Whether a token is rare here, and looks like a word where the file's phones do not. */
  isWordlike(token: string): boolean {
    const short = token.length < this.wordLength;
    if (short && !(this.capitals && token.length > 1 && token.charCodeAt(1) >= 0x61)) return false;
    if (this.count(token) > 2 + this.total / 5000) return false;
    if (short) return /^[A-Z]?[a-z]+$/.test(token) && !/^(?:sil|spn|nsn|sp|pau)$/.test(token);
    return /^\(?[A-Za-zÀ-öø-ž\u0400-\u04ff'’-]{3,}[.,:;!?)]*$/.test(token);
  }

  /** Whether there are phones enough that one which is not among them is remarkable. */
  get isLarge(): boolean {
    return this.total > 100 && this.total > 5 * this.counts.size;
  }

  /** Whether so many tokens differ that they are words, and the file is running text. */
  get isProse(): boolean {
    const kinds = [...this.counts.keys()];
    const long = share(kinds, (kind) => /^[\p{Lu}\p{Ll}]{5,}\p{P}*$/u.test(kind));
    if (kinds.length > 100) return kinds.length > this.total / 20 && long > 0.5;
    // A short text has few words twice, where even a short lexicon repeats its phones.
    const words = share(kinds, (kind) => /^\p{Lu}?\p{Ll}{3,}\p{P}*$/u.test(kind));
    return (
      kinds.length >= 10 &&
      kinds.length > this.total / 2 &&
      words > 0.5 &&
      kinds.some((kind) => /\p{L}[.,?!]$/u.test(kind))
    );
  }
}
