const CHUNK_ENTRIES = 1024;

function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

interface Chunk {
  /** Each entry as its key, a line break and its text. A key is JSON, and so has no line break. */
  readonly text: string;
  readonly ends: Uint32Array;
}

/**
 * Texts by key, for the millions of rows of a side table. A `Map` of arrays takes about ten times the room, so the
 * entries are kept in long strings, and chained by the hash of their key.
 */
export class RowIndex {
  readonly #chunks: Chunk[] = [];
  #pending: string[] = [];
  #size = 0;
  /** One more than the first entry with each hash, and than the next entry after each. */
  #heads = new Uint32Array(1);
  #next = new Uint32Array(0);
  #taken = new Uint8Array(0);

  add(key: string, text: string): void {
    this.#size++;
    if (this.#pending.push(`${JSON.stringify(key)}\n${text}`) === CHUNK_ENTRIES) this.#flush();
  }

  /** To be called once, after the last `add`. */
  seal(): void {
    this.#flush();
    this.#heads = new Uint32Array(this.#size + 1);
    this.#next = new Uint32Array(this.#size);
    this.#taken = new Uint8Array(this.#size);
    for (let entry = this.#size - 1; entry >= 0; entry--) {
      const slot = hashOf(this.#keyAt(entry)) % this.#heads.length;
      this.#next[entry] = this.#heads[slot];
      this.#heads[slot] = entry + 1;
    }
  }

  /** The texts of a key in the order in which they were added, joined by commas. Undefined if they were taken before. */
  take(key: string): string | undefined {
    const start = `${JSON.stringify(key)}\n`;
    let found = "";
    for (let link = this.#heads[hashOf(start) % this.#heads.length]; link > 0; link = this.#next[link - 1]) {
      const text = this.#textAt(link - 1);
      if (!text.startsWith(start)) continue;
      if (this.#taken[link - 1]) return undefined;
      this.#taken[link - 1] = 1;
      found += (found && ",") + text.slice(start.length);
    }
    return found;
  }

  /** The keys that were never taken. One whose rows are apart comes once for each run of them. */
  *untaken(): Generator<string> {
    for (let entry = 0; entry < this.#size; entry++)
      if (!this.#taken[entry]) yield JSON.parse(this.#keyAt(entry));
  }

  #keyAt(entry: number): string {
    const text = this.#textAt(entry);
    return text.slice(0, text.indexOf("\n") + 1);
  }

  #textAt(entry: number): string {
    const { text, ends } = this.#chunks[Math.floor(entry / CHUNK_ENTRIES)];
    const at = entry % CHUNK_ENTRIES;
    return text.slice(at === 0 ? 0 : ends[at - 1], ends[at]);
  }

  #flush(): void {
    let end = 0;
    const ends = Uint32Array.from(this.#pending, ({ length }) => (end += length));
    this.#chunks.push({ text: this.#pending.join(""), ends });
    this.#pending = [];
  }
}
