import { Decoder } from "cbor-x/decode";
import { Encoder } from "cbor-x/encode";
import CRC32 from "crc-32";
import { MobError } from "../errors.ts";
import type { CaseLocale } from "../letter-case.ts";
import type { Alphabet } from "../method.ts";
import type { Entry } from "../types.ts";
import type { PackedLexicon } from "./lexicon.ts";

/** Everything in a model file. */
export interface Contents {
  /** Which code applies `rules`. */
  kind: "paper" | "weighted";
  method: string;
  alphabet: Alphabet;
  lexicon: PackedLexicon;
  aliases: Entry[];
  overrides: Entry[];
  /** The texts of lists of rules that win over `rules`, the last one first. */
  ruleLists?: string[];
  /** How the lexicon's letters change case, if not as in English. */
  locale?: CaseLocale;
  rules: unknown;
}

const FORMAT_VERSION = 4;

// A file is the magic text, three little-endian 32-bit numbers, and then the contents as CBOR.
const MAGIC = "EBL-MOB\n";
const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const CONTENTS_AT = 20;

// Plain CBOR with tagged typed arrays (RFC 8746), which reads the same in Node, browsers and other languages.
const CBOR = { useRecords: false, tagUint8Array: true, copyBuffers: true };

/** From format 3 on it takes in the version, since one changed bit would make that an earlier one. */
function checksumOf(body: Uint8Array, version: number): number {
  return CRC32.buf(body) ^ (version < 3 ? 0 : version);
}

/** The bytes of a model file. */
export function seal(contents: Contents): Uint8Array {
  const body = new Encoder(CBOR).encode(contents);
  const bytes = new Uint8Array(CONTENTS_AT + body.length);
  bytes.set(new TextEncoder().encode(MAGIC));
  bytes.set(body, CONTENTS_AT);
  const header = new DataView(bytes.buffer);
  header.setUint32(VERSION_AT, FORMAT_VERSION, true);
  header.setUint32(LENGTH_AT, bytes.length, true);
  header.setInt32(CHECKSUM_AT, checksumOf(body, FORMAT_VERSION), true);
  return bytes;
}

/** The contents of a model file, or an error that says what is wrong with it. */
export function unseal(bytes: Uint8Array): Contents {
  if (bytes.length === 0) throw new MobError("truncated-model", "the model is empty");
  if (!MAGIC.startsWith(String.fromCharCode(...bytes.subarray(0, MAGIC.length)))) {
    throw new MobError("not-a-model", "this is not a MOB model, such as `ebl mob train` writes");
  }
  if (bytes.length < CONTENTS_AT)
    throw new MobError("truncated-model", "the model is truncated: its header is incomplete");

  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const version = header.getUint32(VERSION_AT, true);
  if (version > FORMAT_VERSION) {
    throw new MobError(
      "newer-model",
      `the model has format version ${version}, which is newer than this release reads (${FORMAT_VERSION}): upgrade ebl`,
      { version },
    );
  }
  const length = header.getUint32(LENGTH_AT, true);
  if (bytes.length < length) {
    throw new MobError(
      "truncated-model",
      `the model is truncated: it has ${bytes.length} of its ${length} bytes`,
    );
  }
  const body = bytes.subarray(CONTENTS_AT);
  if (
    version === 0 ||
    bytes.length > length ||
    checksumOf(body, version) !== header.getInt32(CHECKSUM_AT, true)
  ) {
    throw new MobError(
      "corrupted-model",
      "the model is corrupted: its header and checksum do not match its contents",
    );
  }
  return new Decoder(CBOR).decode(body);
}
