import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS, type ReadOptions, readLexicon, splitPhones } from "./index.ts";

/** Each entry as "word=phones". */
const read = (text: string | Uint8Array, options?: ReadOptions) =>
  readLexicon(text, options).entries.map(({ word, phones }) => `${word}=${phones.join(" ")}`);

const pls = (body: string, alphabet = "ipa") =>
  `<?xml version="1.0"?>\n<lexicon version="1.0" alphabet="${alphabet}" xml:lang="en">\n${body}\n</lexicon>\n`;

const ARPABET = ["café=K AE0 F EY1", "US=Y UW1 EH1 S", "us=AH1 S", "read=R IY1 D", "read=R EH1 D"];
const LOWER = ARPABET.map((entry) => entry.replace(/=.*/, (phones) => phones.toLowerCase()));
const IPA = ["café=k a ˈ f eː", "US=j uː ˈ ɛ s", "us=ʌ s", "read=ɹ iː d", "read=ɹ ɛ d"];
const rows = (entries: string[], line: (word: string, phones: string) => string) =>
  entries.map((entry) => `${line(...(entry.split("=") as [string, string]))}\n`).join("");
const joined = (phones: string) => phones.replaceAll(" ", "");

const FILES: [name: string, format: string, text: string, entries: string[]][] = [
  ["TSV", "tsv", rows(ARPABET, (w, p) => `${w}\t${p}`), ARPABET],
  ["WikiPron", "tsv", rows(IPA, (w, p) => `${w}\t${p}`), IPA],
  ["TSV, run together", "tsv", rows(IPA, (w, p) => `${w}\t${joined(p)}`), IPA],
  ["TSV, phones first", "tsv", rows(ARPABET, (w, p) => `${p}\t${w}`), ARPABET],
  ["TSV, numbered and tagged", "tsv", rows(IPA, (w, p) => `17\t${w}\tnoun\t${p}\t2041`), IPA],
  ["TSV, all quoted", "tsv", rows(IPA, (w, p) => `"${w}"\t"${p}"`), IPA],
  ["CMUdict", "cmudict", rows(ARPABET, (w, p) => `${w}${p === "R EH1 D" ? "(2)" : ""} ${p}`), ARPABET],
  [
    "old CMUdict",
    "cmudict-0.7b",
    rows(ARPABET, (w, p) => `${w}${p === "R EH1 D" ? "(1)" : ""}  ${p}`),
    ARPABET,
  ],
  ["Sphinx", "cmudict", rows(ARPABET, (w, p) => `${w}${p === "R EH1 D" ? "(2)" : ""}\t${p}`), ARPABET],
  ["Kaldi", "kaldi", rows(IPA, (w, p) => `${w} ${p}`), IPA],
  ["Kaldi with ARPAbet", "kaldi", rows(ARPABET, (w, p) => `${w} ${p}`), ARPABET],
  ["tabs between phones", "kaldi", rows(IPA, (w, p) => `${w} ${p}`.replaceAll(" ", "\t")), IPA],
  ["lexiconp", "lexiconp", rows(IPA, (w, p) => `${w} 0.5\t${p}`), IPA],
  ["lexiconp, whole numbers", "lexiconp", rows(IPA, (w, p) => `${w} 1 ${p}`), IPA],
  ["lexiconp, decimal commas", "lexiconp", rows(IPA, (w, p) => `${w} 0,5 ${p}`), IPA],
  ["MFA", "mfa", rows(IPA, (w, p) => `${w}\t${w === "us" ? "" : "1\t0.2\t1.1\t1\t"}${p}`), IPA],
  ["ipa-dict", "ipa-dict", "café\t/kaˈfeː/\nUS\t/juːˈɛs/\nus\t/ʌs/\nread\t/ɹiːd/, /ɹɛd/\n", IPA],
  ["HTK", "tsv", rows(ARPABET, (w, p) => `${w}   [${w}]   ${p}`), ARPABET],
  ["colons", "tsv", rows(IPA, (w, p) => `${w}: ${p}`), IPA],
  ["hyphens between phones", "tsv", rows(ARPABET, (w, p) => `${w}\t${p.replaceAll(" ", "-")}`), ARPABET],
  ...[".", "|", "_", ", ", " - "].map((sign): (typeof FILES)[number] => [
    `"${sign}" between phones in lower case`,
    "tsv",
    rows(LOWER, (w, p) => `${w}\t${p.replaceAll(" ", sign)}`),
    LOWER,
  ]),
  ["bars between IPA's phones", "tsv", rows(IPA, (w, p) => `${w}\t${p.replaceAll(" ", "|")}`), IPA],
  [
    "a space, then bars between phones",
    "tsv",
    rows(LOWER, (w, p) => `${w} ${p.replaceAll(" ", "|")}`),
    LOWER,
  ],
  ["Python's lists", "csv", rows(ARPABET, (w, p) => `${w},"['${p.replaceAll(" ", "', '")}']"`), ARPABET],
  ["brackets", "tsv", rows(IPA, (w, p) => `${w}\t[${joined(p)}]`), IPA],
  ["CSV", "csv", rows(ARPABET, (w, p) => `${w},${p}`), ARPABET],
  ["CSV, semicolons", "csv", rows(IPA, (w, p) => `${w};${p}`), IPA],
  ["CSV, spaces before quotes", "csv", rows(IPA, (w, p) => `"${w}", "${p}"`), IPA],
  ["CSV, slashes", "csv", rows(IPA, (w, p) => `${w},/${joined(p)}/`), IPA],
  ["bars", "csv", rows(ARPABET, (w, p) => `${w}|${p}`), ARPABET],
  [
    "CSV, other order",
    "csv",
    `Word ID,IPA,Notes,Word\n${rows(IPA, (w, p) => `4,${joined(p)},"a, b",${w}`)}`,
    IPA,
  ],
  ["CSV, German", "csv", `sep=;\nWort;Aussprache\n${rows(IPA, (w, p) => `${w};${p}`)}`, IPA],
];

const CHANGES: [string, (text: string) => string][] = [
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["blank lines", (text) => `\n\n${text.replaceAll("\n", "\n \n")}`],
  ["no last newline", (text) => text.trimEnd()],
  ["stray spaces", (text) => text.replace(/^(.+)$/gm, " $1 \u00a0").replaceAll("\t", " \t ")],
  ["trailing tabs", (text) => text.replaceAll("\n", "\t\n")],
  ["NFD", (text) => text.normalize("NFD")],
  ["a title", (text) => `Pronouncing dictionary, second draft\n\n${text}`],
  ["a title of one word", (text) => `Lexicon\n${text}`],
  ["a title with a number", (text) => `Our lexicon 2024\n${text}`],
  ["a title with a version", (text) => `Lexicon v2\n${text}`],
  ["a title with a date", (text) => `LEXICON 2024-05-01\n${text}`],
  ["marks of direction", (text) => text.replace(/^(.+)$/gm, "\u200e$1\u200b")],
  ["comments", (text) => `# to be checked\n${text};;; the end\n`],
];

describe.each(FILES)("%s", (_, format, text, entries) => {
  test("is recognized and read", () => {
    expect(readLexicon(text).format).toBe(format);
    expect(read(text)).toEqual(entries);
  });
  test.each(CHANGES)("reads the same with %s", (_, change) => {
    expect(read(new TextEncoder().encode(change(text)))).toEqual(entries);
  });
});

test.each([
  ["word\tphones", "\t"],
  ["Spelling\tTranscription", "\t"],
  ["Sana\tLausuminen", "\t"],
  ["WORD PRONUNCIATION", " "],
  ["word ipa", " "],
  ["Sana,Lausuminen", ","],
])("the header %s is reported, not read", (header, separator) => {
  for (const spell of [(phones: string) => phones, joined]) {
    const text = `${header}\n${rows(IPA, (w, p) => w + separator + spell(p))}`;
    expect(read(text)).toEqual(IPA);
    expect(readLexicon(text).unused).toMatchObject([{ line: 1, text: header }]);
  }
});

test.each<[string, string, string[]]>([
  ["words with spaces", "new york\tN UW Y AO R K\nno\tN OW", ["new york=N UW Y AO R K", "no=N OW"]],
  [
    "words with spaces, and no tabs",
    "new york N UW Y AO R K\nno N OW\nel paso EH L P AE S OW",
    ["new york=N UW Y AO R K", "no=N OW", "el paso=EH L P AE S OW"],
  ],
  [
    "numbers as words",
    "1\tw ʌ n\n0.5\th ɑː f\nweb 2.0\tw ɛ b t uː",
    ["1=w ʌ n", "0.5=h ɑː f", "web 2.0=w ɛ b t uː"],
  ],
  ["only numbers as words", "1\tw ʌ n\n2\tt uː", ["1=w ʌ n", "2=t uː"]],
  ["# as a word", "#\th a ʃ\n#tag\tt a g", ["#=h a ʃ", "#tag=t a g"]],
  ["# as a word, with no tabs", "hash h a S\n# h a S\n# so far", ["hash=h a S", "#=h a S"]],
  [
    "punctuation first",
    ';;; note\n;SEMI  S EH1 M IY0\n"QUOTE  K W OW1 T\n,COMMA  K AA1 M AH0\n#HASH  HH AE1 SH',
    [";SEMI=S EH1 M IY0", '"QUOTE=K W OW1 T', ",COMMA=K AA1 M AH0", "#HASH=HH AE1 SH"],
  ],
  ["# as a phone", "a la\ta # l a\nla\tl a # an article", ["a la=a # l a", "la=l a"]],
  [
    "a long, rare phone first",
    "tschau tsch a u\nmatsch m a tsch\nam a m",
    ["tschau=tsch a u", "matsch=m a tsch", "am=a m"],
  ],
  [
    "long phones of a script with no case",
    "双 shuang\n黄河 h uang h e\n你 n i",
    ["双=shuang", "黄河=h uang h e", "你=n i"],
  ],
  ["slashes and no tabs", "ice cream /aɪs kɹiːm/\na /ə/, /eɪ/", ["ice cream=a ɪ s k ɹ iː m", "a=ə", "a=e ɪ"]],
  ["digits as phones", "y 1\nyl 1 l\neu 2\nneuf n 9 f", ["y=1", "yl=1 l", "eu=2", "neuf=n 9 f"]],
  ["only digits as phones", "ab\t1 2\nba\t2 1\ncab\t13 1 2", ["ab=1 2", "ba=2 1", "cab=13 1 2"]],
  ["the phone 1 beside probabilities", "my\t0.5\tm 1\nym\t1 m\nm\tm", ["my=m 1", "ym=1 m", "m=m"]],
  ["X-SAMPA's quotes", 'red\t" r\\ E d\nabout\t@ " b aU t', ['red=" r\\ E d', 'about=@ " b aU t']],
  [
    "X-SAMPA run together",
    'thread\t"Tr\\Ed\nbutton\t"bVt_hn=\nfather\t"fA:D@`',
    ['thread=" T r\\ E d', 'button=" b V t_h n=', 'father=" f A: D @`'],
  ],
  ["syllables as phones", "中\tzhong1\n双\tshuang1", ["中=zhong1", "双=shuang1"]],
  ["long names of phones", "昂\tang2\n双\tsh uang1\n啊\ta_T5", ["昂=ang2", "双=sh uang1", "啊=a_T5"]],
  [
    "no reserved characters",
    "a|b\ta | b\nc}\tc }\nconstructor\tk\n__proto__\tp",
    ["a|b=a | b", "c}=c }", "constructor=k", "__proto__=p"],
  ],
  ["the word 'word' first", "word\tW ER D\nphone\tF OW N", ["word=W ER D", "phone=F OW N"]],
  ["a quoted word", '"so"\ts oʊ\nno\tn oʊ', ['"so"=s oʊ', "no=n oʊ"]],
  [
    "a line typed with spaces",
    "cat\tk a t\ntack t a k\nact\t\ta k t\n\tat\ta t",
    ["cat=k a t", "tack=t a k", "act=a k t", "at=a t"],
  ],
  [
    "a second reading or a note in a third cell",
    "a\tk a\ta k\nb\tb a\trarely used\nc\tk a\nd\td a\ne\te",
    ["a=k a", "a=a k", "b=b a", "c=k a", "d=d a", "e=e"],
  ],
  [
    "numbered columns",
    "word,pron 1,pron 2\nread,r i d,r e d\nred,r e d,",
    ["read=r i d", "read=r e d", "red=r e d"],
  ],
  ["a line break in a cell", 'word,phones,note\ncat,k a t,"one\ntwo"\nat,a t,', ["cat=k a t", "at=a t"]],
  ["dots between syllables", "casa\tka.za\nmela\tme.la", ["casa=k a . z a", "mela=m e . l a"]],
  ["hyphens between syllables with tones", "中国\tzhong1-guo2", ["中国=zhong1 guo2"]],
  [
    "tabs and line breaks that a spreadsheet has quoted",
    'word\tphones\tnote\ncat\t"k a t\n"\t"one\n\n""two"""\n"at\t"\ta t\n"act\ta k t"\ntack\tt a k\t"a\tb"',
    ["cat=k a t", "at=a t", "act=a k t", "tack=t a k"],
  ],
  ["quotes around two entries", '"so\ts oʊ\nno"\tn oʊ', ['"so=s oʊ', 'no"=n oʊ']],
  [
    "a reading on each line of a cell",
    'read,"r i d\nr e d"\nred,r e d',
    ["read=r i d", "read=r e d", "red=r e d"],
  ],
  [
    "readings in one cell",
    "read\tr i d, r e d\nlead\tl i d / l e d\nah, no\ta h , n o\nred\tr e d\nled\tl e d",
    ["read=r i d", "read=r e d", "lead=l i d", "lead=l e d", "ah, no=a h , n o", "red=r e d", "led=l e d"],
  ],
  [
    "what only stands in for an entry",
    "word,phones\ncat,K AE T\ndog,#N/A\n#NAME?,IH NG\nfog,TODO\nTotal,4",
    ["cat=K AE T"],
  ],
  ["a Markdown table", "| word | phones |\n| :-- | --- |\n| cat | K AE T |", ["cat=K AE T"]],
  ["a zero-width space inside a word", "a\u200bb\ta b", ["a\u200bb=a b"]],
  ["phrases in ipa-dict", "你好\t/ni˨˩˦ xɑʊ˨˩˦/", ["你好=n i ˨˩˦ x ɑ ʊ ˨˩˦"]],
  ["brackets in a word", "f(2)\tɛ f t uː\ng\td͡ʒ iː", ["f(2)=ɛ f t uː", "g=d͡ʒ iː"]],
])("%s", (_, text, entries) => {
  expect(read(text)).toEqual(entries);
});

test.each([
  ["ˈt͡ʃʰãːn̩", "ˈ t͡ʃʰ ãː n̩"],
  ["ⁿdaˌkʷʼo.ɚ", "ⁿd a ˌ kʷʼ o . ɚ"],
  ["t͡ɕ͈i k̟̚˧˨", "t͡ɕ͈ i k̟̚ ˧˨"],
  ["ma⁵⁵ə˞ri:", "m a ⁵⁵ ə˞ r i:"],
])("%s is split into %s", (ipa, phones) => {
  expect(splitPhones(ipa).join(" ")).toBe(phones);
});

test.each(["Lexicon v2", "发音词典 第二版", "Aussprache 3. Aufl."])(
  "%s above many entries is a title",
  (title) => {
    const text = `${title}\n${rows(IPA, (w, p) => `${w} ${p}`).repeat(20)}`;
    expect(readLexicon(text).unused).toEqual([{ line: 1, text: title, reason: "a title or header" }]);
  },
);

test("numbers, comments and markers are kept", () => {
  expect(readLexicon("<unk>\tspn\n[laughter]\tspn\nso\t0.9\t0.1\t1.2\t0.8\ts oʊ # quickly").entries).toEqual([
    { word: "<unk>", phones: ["spn"], line: 1, marker: true },
    { word: "[laughter]", phones: ["spn"], line: 2, marker: true },
    {
      word: "so",
      phones: ["s", "oʊ"],
      line: 3,
      probability: 0.9,
      silence: [0.1, 1.2, 0.8],
      comment: "quickly",
    },
  ]);
});

test("each unused line is listed with its number and cause", () => {
  const { unused, entries } = readLexicon(
    'word,phones\ncat,k a t\n\ndog,\n,a t\n"open,o p\nat,a t\nsee the next page\n',
  );
  expect(entries.map((entry) => entry.line)).toEqual([2, 7]);
  expect(unused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    "1 a header",
    "4 no phones",
    "5 no word",
    expect.stringMatching(/^6 a quote is not closed/),
    expect.stringMatching(/^8 no separator/),
  ]);
});

describe("PLS", () => {
  test("each grapheme has each phoneme, the preferred one first", () => {
    const text = pls(`<lexeme><grapheme>R&amp;B</grapheme><grapheme> r'n'b </grapheme>
      <phoneme>ɑːnbiː</phoneme><phoneme prefer="true" alphabet="x-sampa">A:r\\@n</phoneme></lexeme>`);
    expect(read(text)).toEqual(["R&B=ɑː ɹ ə n", "R&B=ɑː n b iː", "r'n'b=ɑː ɹ ə n", "r'n'b=ɑː n b iː"]);
  });

  test("an alias is kept, and is said as its words are if they are listed", () => {
    const text = pls(`<lexeme><grapheme>Dr</grapheme><alias>doctor</alias></lexeme>
      <lexeme><grapheme>St</grapheme><alias>saint</alias></lexeme>
      <lexeme><grapheme>doctor</grapheme><phoneme>dɒktə</phoneme></lexeme>
      <lexeme><grapheme>lonely</grapheme></lexeme>`);
    const { entries, unused } = readLexicon(text);
    expect(entries.slice(0, 2)).toEqual([
      { word: "Dr", alias: "doctor", phones: ["d", "ɒ", "k", "t", "ə"], line: 3 },
      { word: "St", alias: "saint", phones: [], line: 4 },
    ]);
    expect(unused).toMatchObject([{ line: 6 }]);
  });

  test.each(CHANGES.slice(0, 8))("reads the same with %s", (_, change) => {
    const text = pls("<lexeme><grapheme>café</grapheme><phoneme>K AE0 F EY1</phoneme></lexeme>", "x-cmu");
    expect(read(change(text))).toEqual([ARPABET[0]]);
  });
});

test.each<[string, string | Uint8Array, RegExp]>([
  ["Latin-1", Buffer.from("a\ta\ncafé\tk a f e", "latin1"), /line 2 is not valid utf-8.*`encoding` option/],
  ["UTF-16", Buffer.from("a\ta", "utf16le"), /UTF-16.*`encoding` option/],
  ["a workbook", Buffer.from("PK\x03\x04"), /Save the sheet as CSV/],
  ["JSON", '{\n "cat": "K AE T"\n}', /JSON/],
  ["two alphabets", "word,ipa,arpabet\ncat,kæt,K AE T", /"ipa" and "arpabet".*`columns` option/],
  ["two alphabets and no header", "cat\tk æ t\tK AE T\nat\tæ t\tAE T", /columns 2 and 3.*`columns` option/],
  ["broken XML", pls("<lexeme>"), /not well-formed.*line 4/],
  [
    "an outside entity",
    `<!DOCTYPE l [<!ENTITY e SYSTEM "other.xml">]><lexicon>&e;</lexicon>`,
    /not well-formed/,
  ],
  ["deep XML", pls("<a>".repeat(100_000)), /not well-formed/],
  ["too many lines", "\n".repeat(5_000_001), /limit of 5000000 lines/],
  [
    "too many entries",
    pls(`<lexeme>${"<grapheme>a</grapheme><phoneme>a</phoneme>".repeat(2300)}</lexeme>`),
    /limit of 5000000 entries/,
  ],
  ["an endless line", "a ".repeat(10_000), /line 1 is over/],
])("%s is refused with its cause", (_, source, message) => {
  expect(() => readLexicon(source)).toThrow(message);
});

test("options settle what is ambiguous", () => {
  expect(read(Buffer.from("café\tk a f e", "latin1"), { encoding: "latin1" })).toEqual(["café=k a f e"]);
  expect(read("word,ipa,arpabet\ncat,kæt,K AE T", { columns: ["word", "arpabet"] })).toEqual(["cat=K AE T"]);
  expect(read("cat\tk æ t\tK AE T", { columns: ["1", "3"] })).toEqual(["cat=K AE T"]);
  expect(read("eye\taɪ", { phones: "spaced" })).toEqual(["eye=aɪ"]);
  expect(read("y 1 l\nya 1 a", { format: "kaldi" })).toEqual(["y=1 l", "ya=1 a"]);
});

test("any text is either refused in words or has every line accounted for", async () => {
  const pieces = [..."ab1#;,|/[]()\"'\t\t  \n\n\nˈə\u0301", "0.5", "(2)", ";;;", "word", "ipa", "AH0", " # "];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  const format = fc.constantFrom(undefined, undefined, ...FORMATS.filter((name) => name !== "pls"));
  await fc.assert(
    fc.property(fc.oneof(text, text, fc.string({ unit: "binary" })), format, (text, format) => {
      let lexicon: ReturnType<typeof readLexicon>;
      try {
        lexicon = readLexicon(text, { format });
      } catch (error) {
        expect((error as Error).name).toBe("LexiconError");
        return;
      }
      for (const { word, phones } of lexicon.entries) {
        expect(word).toMatch(/^\S(.*\S)?$/s);
        expect(phones.join(" ")).toMatch(/^\S+( \S+)*$/);
      }
      // A quoted cell may run over several lines.
      if (/"[^"]*[\r\n][^"]*"/.test(text) || (lexicon.format === "csv" && text.includes('"'))) return;
      const accounted = [...lexicon.entries, ...lexicon.unused].map(({ line }) => line);
      for (const [i, line] of text
        .replaceAll("\x1a", "")
        .split(/\r{1,2}\n|\r|\n/)
        .entries()) {
        if (/[^\s,;|"]/.test(line)) expect(accounted).toContain(i + 1);
      }
    }),
    { numRuns: 3000 },
  );
});

test("damaged PLS is read or refused in words", async () => {
  const text = pls("<lexeme><grapheme>a</grapheme><phoneme>eɪ</phoneme><alias>b</alias></lexeme>");
  await fc.assert(
    fc.property(fc.nat(text.length), fc.nat(30), fc.string(), (at, length, inserted) => {
      try {
        readLexicon(text.slice(0, at) + inserted + text.slice(at + length), { format: "pls" });
      } catch (error) {
        expect((error as Error).message).toMatch(/XML/);
      }
    }),
    { numRuns: 500 },
  );
});
