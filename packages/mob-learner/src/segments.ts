/** A word or a mark of punctuation, at an offset in UTF-16 units. */
export interface Segment {
  text: string;
  start: number;
  isWord: boolean;
}

/** `Intl.Segmenter` takes quadratic time on Node 20, so it gets short runs, cut at punctuation if too long. */
const RUN = /\S{1,500}(?!\S)|\S{1,499}\p{P}|\S{1,500}/gu;
const PLAIN_WORD = /^[A-Za-z]+(?=[.,;:!?]?$)/;
/** Quotes, brackets and the punctuation of a sentence, around something such as "x-ray", "C++" or "a.m.". */
const COMPOUND = /^([("“‘«[]*)(.*?)([)"”»\],;:!?]*)$/su;

function* segmentsOfRun(segmenter: Intl.Segmenter, run: string, offset: number): Generator<Segment> {
  if (run === "") return;
  for (const { segment, index, isWordLike } of segmenter.segment(run)) {
    yield { text: segment, start: offset + index, isWord: isWordLike === true };
  }
}

/** The spellings that a run may stand for as a whole, longest first. */
function compoundsOf(core: string): string[] {
  const bare = core.replace(/[.)"”’'»\],;:!?]+$/, "");
  // A final full stop is the sentence's, unless the word has others.
  const withStop = bare.includes(".") && core[bare.length] === "." ? [`${bare}.`] : [];
  const withApostrophe = /^['’]/.test(core.slice(bare.length)) ? [core.slice(0, bare.length + 1)] : [];
  return [...withStop, ...withApostrophe, bare].filter(
    (word) => /\p{L}/u.test(word) && /[^\p{L}\p{M}]/u.test(word),
  );
}

/**
 * The words and punctuation of a text, in any script, as `Intl.Segmenter` finds them. Something that it would
 * part, such as "x-ray", stays whole if `isListed` says so.
 */
export function* segments(text: string, isListed: (word: string) => boolean): Generator<Segment> {
  let segmenter: Intl.Segmenter | undefined;
  for (const { 0: run, index: start } of text.matchAll(RUN)) {
    const plain = PLAIN_WORD.exec(run)?.[0];
    if (plain) {
      yield { text: plain, start, isWord: true };
      if (plain !== run) yield { text: run.slice(-1), start: start + plain.length, isWord: false };
      continue;
    }
    segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
    const [, opening, core] = COMPOUND.exec(run) as RegExpExecArray;
    const whole = compoundsOf(core).find(isListed);
    if (whole === undefined) {
      yield* segmentsOfRun(segmenter, run, start);
      continue;
    }
    const end = opening.length + whole.length;
    yield* segmentsOfRun(segmenter, opening, start);
    yield { text: whole, start: start + opening.length, isWord: true };
    yield* segmentsOfRun(segmenter, run.slice(end), start + end);
  }
}
