import { foldKey } from "../cases/names.ts";

const BLOCK_ENTRIES = 1024;

/** Keys that are nearly the same have one hash, so that a search for one comes across the other. */
function hashOf(written: string): number {
  const key = foldKey(written);
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** Follows each entry's key, and its text. */
const END = 0;

interface Block {
  /** UTF-8. */
  readonly bytes: Uint8Array;
  /** Where each entry starts, and where the last one ends. */
  readonly starts: Uint32Array;
  /** Of each key. */
  readonly hashes: Uint32Array;
}

/**
 * Texts by key, for the millions of rows of a side table. A `Map` of arrays takes about ten times the room, and the
 * heap grows to a multiple of what it holds. So the entries are bytes, chained by the hash of their key.
 */
export class RowIndex {
  readonly #blocks: Block[] = [];
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #pending: [key: string, text: string][] = [];
  #size = 0;
  /** One more than the first entry with each hash, and than the next entry after each. */
  #heads = new Uint32Array(1);
  #next = new Uint32Array(0);
  #taken = new Uint8Array(0);
  /** The entries that a record passed over, as its key is only nearly theirs, each with that key. */
  readonly #nearlyTaken = new Map<number, string>();

  /** Neither may have a NUL character. */
  add(key: string, text: string): void {
    this.#size++;
    if (this.#pending.push([key, text]) === BLOCK_ENTRIES) this.#flush();
  }

  /** To be called once, after the last `add`. */
  seal(): void {
    this.#flush();
    this.#heads = new Uint32Array(this.#size + 1);
    this.#next = new Uint32Array(this.#size);
    this.#taken = new Uint8Array(this.#size);
    for (let entry = this.#size - 1; entry >= 0; entry--) {
      const slot = this.#hashAt(entry) % this.#heads.length;
      this.#next[entry] = this.#heads[slot];
      this.#heads[slot] = entry + 1;
    }
  }

  /** The texts of a key, joined in the order in which they were added. Undefined if they were taken before. */
  take(key: string): string | undefined {
    const hash = hashOf(key);
    let found = "";
    for (let link = this.#heads[hash % this.#heads.length]; link > 0; link = this.#next[link - 1]) {
      if (this.#hashAt(link - 1) !== hash) continue;
      const [own, text] = this.#entryAt(link - 1);
      if (own !== key) {
        if (!this.#taken[link - 1] && foldKey(own) === foldKey(key)) this.#nearlyTaken.set(link - 1, key);
        continue;
      }
      this.#nearlyTaken.delete(link - 1);
      if (this.#taken[link - 1]) return undefined;
      this.#taken[link - 1] = 1;
      found += text;
    }
    return found;
  }

  /** It has entries, and none was taken. */
  get isUntouched(): boolean {
    return this.#size > 0 && !this.#taken.includes(1);
  }

  /** A key that was never taken, though one that is nearly the same was asked for. */
  nearMiss(): [key: string, asked: string] | undefined {
    const [first] = this.#nearlyTaken;
    return first && [this.#entryAt(first[0])[0], first[1]];
  }

  /** The keys that were never taken. One whose rows are apart comes once for each run of them. */
  *untaken(): Generator<string> {
    for (let entry = 0; entry < this.#size; entry++) if (!this.#taken[entry]) yield this.#entryAt(entry)[0];
  }

  #hashAt(entry: number): number {
    return this.#blocks[Math.floor(entry / BLOCK_ENTRIES)].hashes[entry % BLOCK_ENTRIES];
  }

  #entryAt(entry: number): [key: string, text: string] {
    const { bytes, starts } = this.#blocks[Math.floor(entry / BLOCK_ENTRIES)];
    const at = entry % BLOCK_ENTRIES;
    const both = this.#decoder.decode(bytes.subarray(starts[at], starts[at + 1] - 1));
    const end = both.indexOf("\0");
    return [both.slice(0, end), both.slice(end + 1)];
  }

  #flush(): void {
    const pending = this.#pending;
    const bytes = new TextEncoder().encode(pending.map(([key, text]) => `${key}\0${text}\0`).join(""));
    const starts = new Uint32Array(pending.length + 1);
    for (let at = 0, ends = 0; at < bytes.length; at++)
      if (bytes[at] === END && ++ends % 2 === 0) starts[ends / 2] = at + 1;
    this.#blocks.push({ bytes, starts, hashes: Uint32Array.from(pending, ([key]) => hashOf(key)) });
    this.#pending = [];
  }
}
