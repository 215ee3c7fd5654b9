import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pronounceText, transcribe } from "@ebl/mob-english/compact";
import { list_voices, phonemize } from "@ebl/mob-english/phonemizer";
import { buildSync } from "esbuild";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { root, scratch } from "../../../test/ebl.ts";

const espeak = { voice: "espeak" } as const;
const sentences = readFileSync(join(root, "bench/english/prose.txt"), "utf8").trim().split("\n");

// biome-ignore format: a table
test.each([
  ["The first bird heard a word.", "ðə fˈɜːst bˈɜːd hˈɜːd ɐ wˈɜːd.", "ðə fˈɜɹst bˈɜɹd hˈɜɹd ə wˈɜɹd."],
  ["The apple, the pear; to eat to go", "ðɪ ˈæpəl, ðə pˈɛɹ; tʊ ˈiːt tə ɡˈoʊ", "ði ˈæpᵊl, ðə pˈɛɹ; tʊ ˈit tə ɡˈO"],
  ["I can see. Yes I can!", "aɪ kæn sˈiː. jˈɛs aɪ kˈæn!", "I kæn sˈi. jˈɛs I kˈæn!"],
  ["“Butter” — (boxes)…", "bˈʌɾɚ, (bˈɑːksᵻz)...", "“bˈʌɾəɹ” — (bˈɑksᵻz)…"],
  ["one\n\ntwo\n", "wˈʌn\n\ntˈuː\n", "wˈʌn\n\ntˈu\n"],
  ["[Kokoro](/kˈOkᵊɹO/)", "kˈoʊkəɹˌoʊ", "kˈOkᵊɹO"],
])("%s", (text, forEspeak, forMisaki) => {
  expect(transcribe(text, espeak)).toBe(forEspeak);
  expect(transcribe(text, { voice: "misaki" })).toBe(forMisaki);
});

// From Piper's table of phoneme ids, and from misaki's list of its American phones.
test.each([
  ["espeak", /^[abdefhijklmnopstuvwzæðŋɐɑɔəɚɛɜɡɪɹɾʃʊʌʒʔˈˌːθᵻ !(),.:;?\n]*$/, /[ˈˌ](?![aeiouæɐɑɔəɛɜɪʊʌ])/],
  [
    "misaki",
    /^[AIOWYbdfhijklmnpstuvwzæðŋɑɔəɛɜɡɪɹɾʃʊʌʒʤʧˈˌθᵊᵻ !(),.:;?—…"“”\n]*$/,
    /[ˈˌ](?![AIOWYiuæɑɔəɛɜɪʊʌ])/,
  ],
] as const)(
  "%s gets only its own symbols, with stress before a vowel",
  async (voice, symbols, misplacedStress) => {
    const pieces = fc.constantFrom(
      ..."aeIVXtn19 .,:-–/$%'\"(&\né東",
      "the ",
      "of a",
      "St",
      "pm",
      "km",
      "May ",
      "2024",
      "’s",
    );
    const jumble = fc.array(pieces, { size: "medium" }).map((parts) => parts.join(""));
    const text = fc.oneof(
      jumble,
      fc.string({ unit: "binary" }),
      fc.stringMatching(/^[a-z]{1,14}$/),
      fc.constantFrom(...sentences),
    );
    await fc.assert(
      fc.property(text, (text) => {
        const said = transcribe(text, { voice, onUnsaid() {} }).replaceAll("n̩", "n");
        expect(said).toMatch(symbols);
        expect(said).not.toMatch(misplacedStress);
        expect(said.split("\n")).toHaveLength(text.split("\n").length);
      }),
      { numRuns: 1500, seed: 1 },
    );
  },
);

test("each token has its symbols and its place", () => {
  expect(
    pronounceText("The $2 egg!", espeak).map(({ start, end, symbols }) => [start, end, symbols]),
  ).toEqual([
    [0, 3, "ðə"],
    [4, 6, "tˈuː dˈɑːlɚz"],
    [7, 10, "ˈɛɡ"],
    [10, 11, "!"],
  ]);
});

test("what a voice cannot say is named", () => {
  const onUnsaid = vi.fn();
  expect(transcribe("go 🙂 now", { ...espeak, onUnsaid })).toBe("ɡˌoʊ nˈaʊ");
  expect(onUnsaid.mock.calls).toEqual([["🙂", 3, 5]]);
  using warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  transcribe("🙂", espeak);
  expect(warn).toHaveBeenCalledOnce();
});

test("the entry for phonemizer answers as it does", async () => {
  const peer = await import("phonemizer");
  for (const text of ["Hello, world! The cat sat.", "", "one\n\ntwo"]) {
    expect(await phonemize(text)).toEqual(await peer.phonemize(text));
  }
  expect(await list_voices("en-us")).toMatchObject([{ identifier: "gmw/en-US" }]);
  for (const language of ["fr", "en", "en-gb"]) {
    await expect(phonemize("hello", language)).rejects.toMatchObject({ code: "unknown-language" });
  }
});

test("kokoro-js takes it with one alias", async () => {
  const folder = scratch({
    "network.js": "export const [StyleTextToSpeech2Model, AutoTokenizer, Tensor, RawAudio, env] = [];",
  });
  const outfile = join(folder, "kokoro.mjs");
  buildSync({
    stdin: { contents: 'export * from "kokoro-js";', resolveDir: import.meta.dirname },
    absWorkingDir: join(import.meta.dirname, ".."),
    alias: {
      phonemizer: "@ebl/mob-english/phonemizer",
      "@huggingface/transformers": join(folder, "network.js"),
    },
    bundle: true,
    format: "esm",
    platform: "node",
    outfile,
    logLevel: "error",
  });
  const { KokoroTTS } = await import(pathToFileURL(outfile).href);
  // With these in place of the network, `generate` gives what the network would be told.
  const kokoro = new KokoroTTS(undefined, (phonemes: string) => ({ input_ids: phonemes }));
  kokoro.generate_from_ids = (phonemes: string) => phonemes;
  expect(await kokoro.generate("The wind set a record, Dr. Lee!")).toBe(
    "ðə wˈɪnd sˈɛt ɐ ɹˈɛkɚd, dˈɑːktɚ lˈiː!",
  );
  expect(await kokoro.generate("Yeah, U.S. made CDs cost $5 in the 1990s.")).toBe(
    "jˈæ, jˌuːˈɛs mˌeɪd sˌiːdˈiːz kˈɔst fˈaɪv dˈɑːlɚz ɪnðə nˈaɪntiːn nˈaɪndiz.",
  );
  await expect(kokoro.generate("Hello", { voice: "bf_emma" })).rejects.toThrow("only American English");
});
