import { share } from "../sample.ts";

const JOINERS = ["|", ",", ".", "-", "_"];
const VOWEL = /[aeiouyæøœɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏ]/i;
const TONED_SYLLABLE = /^[a-z]+\d$/;
/** A list or a tuple, as Python or JSON prints it. */
const LIST = /^[[(]\s*["'].*["'],?\s*[\])]$/;

/** Dots and hyphens also part syllables, but those have vowels, and many phones have none. */
function arePhones(pieces: readonly string[]): boolean {
  if (share(pieces, (piece) => TONED_SYLLABLE.test(piece)) > 0.9) return true;
  return (
    share(pieces, (piece) => /^\S{1,4}$/.test(piece)) > 0.9 &&
    share(pieces, (piece) => !VOWEL.test(piece.normalize("NFD"))) > 0.25
  );
}

/** What finds the phones of a pronunciation, if something other than a space parts them in most of `texts`. */
export function joinedSplitter(texts: readonly string[]): ((text: string) => string[]) | undefined {
  if (share(texts, (text) => LIST.test(text)) > 0.5) {
    return (text) =>
      Array.from(text.matchAll(/(["'])(\S+?)\1(?=\s*[,\])])/g), ([, , phone]) =>
        phone.replaceAll("\\\\", "\\"),
      );
  }
  const joiner = JOINERS.find((sign) => {
    const joined = texts.filter((text) => text.includes(sign));
    const pieces = joined.flatMap((text) => text.split(sign)).map((piece) => piece.trim());
    return joined.length > texts.length / 2 && arePhones(pieces);
  });
  return joiner ? (text) => text.replaceAll(joiner, " ").match(/\S+/g) ?? [] : undefined;
}
