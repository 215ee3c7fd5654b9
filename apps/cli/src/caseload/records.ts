import { closeSync, openSync, readSync } from "node:fs";
import type { RecordFile } from "@ebl/caseload/cases";
import { CommandError, fileError } from "../errors.ts";
import { noteInput } from "../files.ts";
import type { RecordFlags } from "./flags.ts";

export const nameOf = (path: string): string => (path === "-" ? "<stdin>" : path);

/** Decodes a file piece by piece. With no bytes, it ends the text. */
export function decoderFor(path: string, encoding = "utf-8"): (bytes?: Uint8Array) => string {
  if (/\.(xlsx?|ods|numbers)$/i.test(path))
    throw new CommandError(
      "wrong-format",
      `${path} is a workbook. Save the sheet as CSV, and give that file`,
    );
  noteInput(path);
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      const advice = "Name its encoding, as in --cases-encoding windows-1252 or --cases-encoding utf-16";
      throw new CommandError("wrong-encoding", `${nameOf(path)} is not valid ${decoder.encoding}. ${advice}`);
    }
  };
}

function* bytesOf(path: string): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(2 ** 16);
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    for (let count = readSync(descriptor, buffer); count > 0; count = readSync(descriptor, buffer))
      yield buffer.subarray(0, count);
  } catch (error) {
    throw fileError("read", path, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** A file whose text is read only as it is needed. */
export function recordFile(path: string, flags: Pick<RecordFlags, "casesEncoding" | "encoding">): RecordFile {
  const decode = decoderFor(path, flags.casesEncoding ?? flags.encoding);
  function* pieces(): Generator<string> {
    for (const bytes of bytesOf(path)) yield decode(bytes);
    yield decode();
  }
  return { file: nameOf(path), text: pieces() };
}

export function tableFiles(flags: RecordFlags): Record<string, RecordFile> {
  return Object.fromEntries(
    Object.entries(flags.table ?? {}).map(([name, path]) => [name, recordFile(path, flags)]),
  );
}
