import { inflateSync } from "fflate";

/** The control character that drops the whole item before, however long. */
export const DROP_ALL = 31;

/** Left to itself, fflate allocates 128 KB for any block, which takes longer than the inflating. */
function inflated(bytes: Uint8Array): Uint8Array {
  const out = new Uint8Array(6 * bytes.length);
  const text = inflateSync(bytes, { out });
  return text.length < out.length ? text : inflateSync(bytes);
}

/** The items of a packed column, end to end as UTF-16. Few are ever sought, and a string for each would cost more. */
export class UnpackedColumn {
  readonly length: number;
  readonly units: Uint16Array;
  /** Item `i` is from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [0];

  constructor(bytes: Uint8Array) {
    const text = new TextDecoder().decode(inflated(bytes));
    const { starts } = this;
    const kept = (drop: number, length: number): number => (drop === DROP_ALL ? 0 : length - drop);
    for (let at = 0, length = 0, total = 0; at < text.length; starts.push(total)) {
      length = kept(text.charCodeAt(at++), length);
      for (; at < text.length && text.charCodeAt(at) > DROP_ALL; at++) length++;
      total += length;
    }
    this.length = starts.length - 1;
    const units = new Uint16Array(starts[this.length]);
    for (let row = 0, at = 0, previous = 0; row < this.length; previous = starts[row++]) {
      let to = starts[row];
      const end = previous + kept(text.charCodeAt(at++), to - previous);
      for (let from = previous; from < end; from++) units[to++] = units[from];
      while (to < starts[row + 1]) units[to++] = text.charCodeAt(at++);
    }
    this.units = units;
  }

  text(row: number): string {
    let text = "";
    for (let at = this.starts[row]; at < this.starts[row + 1]; at++)
      text += String.fromCharCode(this.units[at]);
    return text;
  }

  /** Below zero if the item comes before the text, and zero if they are the same. */
  compare(row: number, text: string): number {
    const start = this.starts[row];
    const length = this.starts[row + 1] - start;
    for (let i = 0; i < length && i < text.length; i++) {
      const difference = this.units[start + i] - text.charCodeAt(i);
      if (difference !== 0) return difference;
    }
    return length - text.length;
  }
}
