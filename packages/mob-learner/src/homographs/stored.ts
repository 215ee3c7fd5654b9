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
    if (json.format === FORMAT) {
      const contents = contentsOf(json);
      // A file is checked at once. Rules that a program imports are a part of it.
      return typeof source === "string" ? { ...contents } : contents;
    }
  } catch (error) {
    if (error instanceof MobError) throw error;
  }
  throw new MobError(
    "bad-homograph-rules",
    "these are not whole homograph rules, such as `ebl mob homographs` writes",
  );
}

/** The classes and the table are unpacked when they are asked for, since many texts have no homograph. */
function contentsOf({ readings, classes, table }: Json): Contents {
  let unpacked: StoredTable | undefined;
  return {
    readings: readings.map((row) => ({
      word: row[0],
      label: row[1],
      phones: split(row[2]),
      tags: split(row[3]),
    })),
    get classes() {
      return Object.fromEntries(Object.entries(classes).map(([name, words]) => [name, split(words)]));
    },
    get table() {
      unpacked ??= tableOf(table);
      return unpacked;
    },
  };
}

function tableOf({ wordBits, checksum, ...encoded }: Json["table"]): StoredTable {
  const arrays = [encoded.buckets, encoded.largeBuckets, encoded.words].map((text) =>
    Uint8Array.fromBase64(text),
  );
  if (checksumOf(arrays) !== checksum) {
    throw new MobError(
      "bad-homograph-rules",
      "the homograph rules are corrupted: their checksum does not match",
    );
  }
  const [buckets, largeBuckets, words] = arrays;
  const Words = wordBits === 16 ? Uint16Array : Uint32Array;
  return { buckets, largeBuckets: new Uint32Array(largeBuckets.buffer), words: new Words(words.buffer) };
}
