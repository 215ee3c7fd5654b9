import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listedForm } from "../spelling.ts";
import { Lexicon } from "./lexicon.ts";
import { PhoneCodes, packLexicon } from "./pack-lexicon.ts";

function pack(unsorted) {
  const entries = unsorted.toSorted((a, b) => Number(a.word > b.word) - Number(a.word < b.word));
  const codes = new PhoneCodes();
  const rows = entries.map(({ word, phones }) => ({ word, reading: codes.encode(phones) }));
  return { entries, lexicon: new Lexicon(packLexicon(rows, codes.phones)) };
}

test("a packed lexicon gives back exactly its entries", async () => {
  const alike = fc.string({ unit: fc.constantFrom("a", "b", "𐐨", "𐐩"), maxLength: 60, size: "max" });
  const word = fc
    .oneof(alike, fc.string({ unit: "binary" }))
    .map(listedForm)
    .filter(Boolean);
  const phones = fc.array(fc.string({ unit: "binary", maxLength: 2 }), {
    minLength: 1,
    maxLength: 50,
    size: "max",
  });
  await fc.assert(
    fc.property(fc.array(fc.record({ word, phones }, { noNullPrototype: true })), word, (unsorted, other) => {
      const { entries, lexicon } = pack(unsorted);
      expect([...lexicon.entries(() => true)]).toEqual(entries);
      for (const sought of [other, ...entries.map((entry) => entry.word)]) {
        expect(lexicon.lookUp(sought)).toEqual(entries.filter((entry) => entry.word === sought));
      }
    }),
  );
});

test("a word keeps all its readings at the edge of a block", () => {
  const words = Array.from({ length: 1500 }, (_, i) => `w${i}`);
  const { lexicon } = pack(
    words.flatMap((word) => ["C", "A", "B"].map((phone) => ({ word, phones: [phone] }))),
  );
  const readings = words.map((word) =>
    lexicon
      .lookUp(word)
      .map(({ phones }) => phones[0])
      .join(""),
  );
  expect(new Set(readings)).toEqual(new Set(["CAB"]));
});
