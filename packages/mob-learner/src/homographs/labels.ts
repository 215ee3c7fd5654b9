import { MobError } from "../errors.ts";
import { folded } from "./sentence.ts";
import type { HomographReading, LabelledSentence } from "./types.ts";

const MARK = /\[([^[\]]+)\]\((\/[^/]+\/|[^()]+)\)/g;
const PHONES = /^\/(.*\S.*)\/$/;

/** An error about one labelled sentence. */
function mistake({ file, line }: Partial<LabelledSentence>, problem: string, option?: string): MobError {
  const place = line === undefined ? "" : file === undefined ? `line ${line}: ` : `${file}:${line}: `;
  return new MobError("bad-label", place + problem, { file, line, option });
}

/**
 * Reads a sentence from each line, with its homographs marked as in `I [live](verb) here` or
 * `I [live](/L IH1 V/) here`. Empty lines and lines that begin with `#` are skipped.
 */
export function readLabelled(text: string, file?: string): LabelledSentence[] {
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .flatMap((marked, i) => {
      if (/^\s*(?:#|$)/.test(marked)) return [];
      const place = { ...(file !== undefined && { file }), line: i + 1 };
      const sentence = marked.replace(MARK, "$1");
      let removed = 0;
      const found = Array.from(marked.matchAll(MARK), ({ 0: whole, 1: word, 2: label, index }) => {
        const start = index - removed;
        removed += whole.length - word.length;
        return { sentence, start, end: start + word.length, label: label.trim(), ...place };
      });
      if (found.length === 0)
        throw mistake(place, "no word is marked, as “live” is in: I [live](/L IH1 V/) here.");
      return found;
    });
}

/** The homograph of a labelled sentence, folded. */
export function wordOf(labelled: LabelledSentence): string {
  const { sentence, start, end } = labelled;
  if (
    Number.isInteger(start) &&
    Number.isInteger(end) &&
    0 <= start &&
    start < end &&
    end <= sentence.length
  ) {
    return folded(sentence.slice(start, end));
  }
  throw mistake(labelled, `${start} to ${end} is no stretch of the sentence`);
}

const phonesOf = (label: string): string[] | undefined =>
  PHONES.exec(label)?.[1].normalize().trim().split(/\s+/);

/** The reading that a sentence's label names: by its own label, by its phones, or by a tag that it alone has. */
export function readingNamed(
  label: string,
  readings: readonly HomographReading[],
): HomographReading | undefined {
  const phones = phonesOf(label)?.join(" ");
  const tagged = readings.filter(({ tags }) => tags?.includes(label));
  const named = readings.find((reading) => reading.label === label || reading.phones.join(" ") === phones);
  return named ?? (tagged.length === 1 ? tagged[0] : undefined);
}

/** The given readings, then those that sentences give by their phones alone, commonest first. */
export function readingsOf(
  sentences: readonly LabelledSentence[],
  given: readonly HomographReading[],
): HomographReading[] {
  const byWord = Map.groupBy(given, ({ word }) => folded(word));
  const counts = new Map<HomographReading, number>();
  for (const labelled of sentences) {
    const word = wordOf(labelled);
    const known = byWord.getOrInsert(word, []);
    let reading = readingNamed(labelled.label, known);
    if (!reading) {
      const phones = phonesOf(labelled.label);
      if (!phones) {
        const others = known.length > 0 ? `It has ${known.map(({ label }) => label).join(", ")}. ` : "";
        const advice = "List it in the `readings` option, or give its phones between slashes";
        throw mistake(
          labelled,
          `“${word}” has no reading “${labelled.label}”. ${others}${advice}`,
          "readings",
        );
      }
      reading = { word, label: `/${phones.join(" ")}/`, phones };
      known.push(reading);
      counts.set(reading, 0);
    }
    const count = counts.get(reading);
    if (count !== undefined) counts.set(reading, count + 1);
  }
  return [...given, ...[...counts].sort((a, b) => b[1] - a[1]).map(([reading]) => reading)];
}
