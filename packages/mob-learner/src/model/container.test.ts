import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { loadModel, train } from "../index.ts";

const { bytes } = train(entriesOf("at\tAE T", "cat\tK AE T", "tack\tT AE K"), { method: "kd" });
const position = fc.nat(bytes.length - 1);

test("a model opens from an ArrayBuffer, or from the middle of one", () => {
  for (const file of [bytes.slice().buffer, Uint8Array.of(0, ...bytes).subarray(1)]) {
    expect(loadModel(file).pronounce("tat").readings[0].phones).toEqual(["T", "AE", "T"]);
  }
});

test("a file that is cut anywhere is refused", async () => {
  await fc.assert(
    fc.property(position, (end) => {
      expect(() => loadModel(bytes.subarray(0, end))).toThrow(end === 0 ? "empty" : "truncated");
    }),
  );
});

test("a file with any bit changed is refused", () => {
  for (let at = 0; at < bytes.length; at++) {
    const cause = at < 8 ? "not a MOB model" : at < 16 ? /corrupted|truncated|newer/ : "corrupted";
    expect(() => loadModel(bytes.with(at, bytes[at] ^ (1 << (at % 8))))).toThrow(cause);
  }
});

test.each([
  [bytes.with(8, 5), "format version 5, which is newer"],
  [Uint8Array.of(...bytes, 0), "corrupted"],
  [new TextEncoder().encode("cat\tK AE T\n"), "not a MOB model"],
])("another file is refused with the cause (%#)", (file, cause) => {
  expect(() => loadModel(file)).toThrow(cause);
});
