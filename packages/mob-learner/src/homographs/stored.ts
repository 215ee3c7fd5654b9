import CRC32 from "crc-32";
import { MobError } from "../errors.ts";
import type { StoredTable } from "../weighted/table.ts";
import type { HomographReading } from "./types.ts";

const FORMAT = "ebl-homographs";
const VERSION = 1;

/** Everything in a file of homograph rules. */
export interface Contents {
  readings: readonly HomographReading[];
  classes: Readonly<Record<string, readonly string[]>>;
  table: StoredTable;
}

/** The file's JSON. Lists of words are joined by spaces, and the table's arrays are in Base64. */
interface Json {
  format: string;
  version: number;
  readings: [word: string, label: string, phones: string, tags: string][];
  classes: Record<string, string>;
  table: { wordBits: number; buckets: string; largeBuckets: string; words: string; checksum: number };
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);
const split = (text: string): string[] => (text === "" ? [] : text.split(" "));
const checksumOf = (arrays: Uint8Array[]): number => arrays.reduce((sum, bytes) => CRC32.buf(bytes, sum), 0);

export function toJson({ readings, classes, table }: Contents): string {
  const arrays = [table.buckets, table.largeBuckets, table.words].map(bytesOf);
  const [buckets, largeBuckets, words] = arrays.map((bytes) => bytes.toBase64());
  const wordBits = 8 * table.words.BYTES_PER_ELEMENT;
  const json: Json = {
    format: FORMAT,
    version: VERSION,
    readings: readings.map(({ word, label, phones, tags = [] }) => [
      word,
      label,
      phones.join(" "),
      tags.join(" "),
    ]),
    classes: Object.fromEntries(Object.entries(classes).map(([name, words]) => [name, words.join(" ")])),
    table: { wordBits, buckets, largeBuckets, words, checksum: checksumOf(arrays) },
  };
  return `${JSON.stringify(json)}\n`;
}

/** Takes the file's text, or the value that it has been parsed to. */
export function fromJson(source: string | object): Contents {
  try {
    const json: Json = typeof source === "string" ? JSON.parse(source) : source;
    if (json.format === FORMAT && json.version > VERSION) {
      const message = `the homograph rules have format version ${json.version}, which is newer than this release reads (${VERSION}): upgrade ebl`;
      throw new MobError("newer-format", message);
    }
    if (json.format === FORMAT) return contentsOf(json);
  } catch (error) {
    if (error instanceof MobError) throw error;
  }
  throw new MobError(
    "bad-homograph-rules",
    "these are not whole homograph rules, such as `ebl mob homographs` writes",
  );
}

function contentsOf({ readings, classes, table }: Json): Contents {
  const arrays = [table.buckets, table.largeBuckets, table.words].map((text) => Uint8Array.fromBase64(text));
  if (checksumOf(arrays) !== table.checksum) {
    throw new MobError(
      "bad-homograph-rules",
      "the homograph rules are corrupted: their checksum does not match",
    );
  }
  const Words = table.wordBits === 16 ? Uint16Array : Uint32Array;
  return {
    readings: readings.map(([word, label, phones, tags]) => ({
      word,
      label,
      phones: split(phones),
      tags: split(tags),
    })),
    classes: Object.fromEntries(Object.entries(classes).map(([name, words]) => [name, split(words)])),
    table: {
      buckets: arrays[0],
      largeBuckets: new Uint32Array(arrays[1].buffer),
      words: new Words(arrays[2].buffer),
    },
  };
}
