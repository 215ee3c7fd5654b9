import { intern } from "../term.ts";

const SLOTS = 4096;
/** In a text longer than this, a name is interned only once it has been met twice. */
const LONG_TEXT = 200_000;

/**
 * The names lately met in a text, so that a repeated one is neither copied nor looked up again. Interned names
 * compare by address, but interning every key of a large table would double the time to read it.
 */
export class Names {
  private readonly recent: (string | undefined)[];
  private readonly isInterned: boolean[];
  private readonly mask: number;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    const size = Math.min(SLOTS, 1 << (32 - Math.clz32(text.length >> 3)));
    this.recent = new Array(size).fill(undefined);
    this.isInterned = new Array(size).fill(false);
    this.mask = size - 1;
  }

  between(start: number, end: number): string {
    const { text } = this;
    let hash = 0;
    for (let offset = start; offset < end; offset++)
      hash = (Math.imul(hash, 31) + text.charCodeAt(offset)) | 0;
    const slot = hash & this.mask;
    const known = this.recent[slot];
    const isKnown = known !== undefined && known.length === end - start && this.standsAt(known, start);
    if (isKnown && this.isInterned[slot]) return known;
    const name = isKnown ? known : text.slice(start, end);
    this.isInterned[slot] = isKnown || text.length < LONG_TEXT;
    this.recent[slot] = this.isInterned[slot] ? intern(name) : name;
    return this.recent[slot] as string;
  }

  private standsAt(name: string, start: number): boolean {
    for (let index = 0; index < name.length; index++) {
      if (name.charCodeAt(index) !== this.text.charCodeAt(start + index)) return false;
    }
    return true;
  }
}
