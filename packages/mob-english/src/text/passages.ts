/** A text takes a hundred times its own memory while it is read, so a long one is read about this much at a time. */
const PASSAGE = 2 ** 18;
/** Where a passage may end, best first: at the end of a line, of a sentence, or of a word. */
const GAPS = [/\n/, /(?<=\p{Ll}{4}[.!?]) /u, /\s/];

/** A stretch of a long text that can be read by itself. */
export interface Passage {
  text: string;
  /** Where it starts in the whole. */
  offset: number;
  /** Whether it begins within a line. A voice's symbols have no space at either end, so one must then be put between. */
  continuesLine: boolean;
}

/** Cuts a text into passages of a few hundred thousand characters. */
export function* passagesOf(whole: string): Generator<Passage> {
  for (let offset = 0, end = 0; offset < whole.length; offset = end) {
    const ahead = whole.slice(offset + PASSAGE, offset + 2 * PASSAGE);
    const cut = GAPS.map((gap) => ahead.search(gap)).find((at) => at >= 0);
    end = offset + PASSAGE + (cut ?? ahead.length);
    yield { text: whole.slice(offset, end), offset, continuesLine: offset > 0 && whole[offset] !== "\n" };
  }
}
