import { expect, test } from "vitest";
import { readTranscript } from "./index.ts";

const HEAD = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n';
const FULL = `${HEAD}xmin = 0
xmax = 2
tiers? <exists>
size = 1
item []:
    item [1]:
        class = "IntervalTier"
        name = "ana"
        xmin = 0
        xmax = 2
        intervals: size = 1
        intervals [1]:
            xmin = 0
            xmax = 2
            text = "say ""blorp"""
`;
const tier = (name, text) => `"IntervalTier"\n"${name}"\n0\n2\n1\n0\n2\n"${text}"\n`;
const SHORT = `${HEAD}0\n2\n<exists>\n3\n${tier("words", "luna")}${tier("phones", "l")}"TextTier"\n"tones"\n0\n2\n1\n1.5\n"H*"\n`;

test.each([
  ["a full TextGrid", FULL, ["say", '"blorp"']],
  [
    "a TextGrid as Praat saves one that is not ASCII",
    Buffer.from(`\ufeff${FULL}`, "utf16le").swap16(),
    ["say", '"blorp"'],
  ],
  ["a short TextGrid with tiers of phones and points", SHORT, ["luna"]],
  ["markers", "luna [sospeso] <pausa> {colpo} pane", ["luna", "pane"]],
  ["timed labels", "0 1500 luna\n1500 3000 pane\n", ["luna", "pane"]],
])("reads the words of %s", (_, source, words) => {
  expect(readTranscript(source).trim().split(/\s+/)).toEqual(words);
});

test("refuses a TextGrid that is cut short", () => {
  expect(() => readTranscript(FULL.slice(0, 260))).toThrow(
    expect.objectContaining({ code: "malformed-file" }),
  );
});
